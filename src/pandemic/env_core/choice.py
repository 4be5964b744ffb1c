"""Turns actions into a move: each one narrows the legal moves down, until one is left."""

from librt.vecs import vec
from mypy_extensions import i64, u8

from pandemic.engine.codes import CARDS, NONE, MoveList, first_of, head_of, seat_of, second_of, third_of
from pandemic.engine.state import State, hand_of
from pandemic.env_core.actions import NOTHING_MORE, ActionTable


class Choice:
    def __init__(self, table: ActionTable) -> None:
        self.table = table
        self.left = MoveList()  # The moves that agree with the actions so far, one in each run.
        self._spare = MoveList()
        self.position: i64 = 0  # Of the argument that is asked for: 0 until a move is begun.
        self.picks_cards = False  # That argument is a set of cards, which are named one at a time.
        self.agreed: i64 = 0  # The cards that all the moves left have in common, a bit for each.

    def write_mask(self, state: State, moves: MoveList, mask: vec[u8], start: i64) -> None:
        """Puts a 1 for each legal action into a mask that is all 0 from `start` on."""
        if self.position == 0:
            for run in range(moves.run_count):
                length = moves.run_length(run)
                if length:
                    end = start + self.table.opening(moves.run_start(run) + length - 1) + 1
                    for index in range(end - length, end):
                        mask[index] = 1
            return
        for run in range(self.left.run_count):
            move = self.left.run_start(run)
            mask[start + self.towards(state, move)] = 1
            if self.picks_cards:
                cards = second_of(move) & ~self.agreed
                while cards:
                    mask[start + self._lowest_card(state, move, cards)] = 1
                    cards &= cards - 1

    def towards(self, state: State, move: i64) -> i64:
        """An action that leads on to this move, which must be among those left."""
        if self.position == 0:
            return self.table.opening(move)
        if self.picks_cards:
            return self._lowest_card(state, move, second_of(move) & ~self.agreed)
        return self.table.follow_up(move, self.position, second_of(move) if self.position == 1 else third_of(move))

    def _lowest_card(self, state: State, move: i64, cards: i64) -> i64:
        if cards == 0:
            return NOTHING_MORE
        index: i64 = 0
        while cards >> index & 1 == 0:
            index += 1
        return self.table.follow_up(move, 1, state.at(hand_of(seat_of(move)), index))

    def take(self, state: State, moves: MoveList, action: i64) -> i64:
        """The move that a legal action completes, or NONE if a follow-up is needed."""
        if self.position == 0:
            self._begin(moves, action)
        else:
            self._narrow(state, action)
        self.position = self._open_position(state)
        if self.position:
            return NONE
        return self.left.run_start(0)

    def _begin(self, moves: MoveList, action: i64) -> None:
        verb = self.table.verb_of[action]
        first = action - self.table.openings[verb]
        self.left.clear()
        for run in range(moves.run_count):
            move = moves.run_start(run)
            if head_of(move) == verb:
                offset = first - first_of(move)
                if offset >= 0 and offset < moves.run_length(run):
                    self.left.add(move + offset)

    def _narrow(self, state: State, action: i64) -> None:
        kept = self._spare
        kept.clear()
        for run in range(self.left.run_count):
            move = self.left.run_start(run)
            if self._agrees(state, move, action):
                kept.add(move)
        self._spare = self.left
        self.left = kept

    def _agrees(self, state: State, move: i64, action: i64) -> bool:
        if not self.picks_cards or action == NOTHING_MORE:
            return self.towards(state, move) == action
        index = state.find(hand_of(seat_of(move)), action - self.table.follow_up(move, 1, 0))
        return index != NONE and second_of(move) >> index & 1 != 0

    def _open_position(self, state: State) -> i64:
        """The first argument in which the moves left differ, or 0 if in none."""
        one = self.left.run_start(0)
        position: i64 = 0
        self.agreed = second_of(one)
        for run in range(i64(1), self.left.run_count):
            other = self.left.run_start(run)
            self.agreed &= second_of(other)
            if second_of(other) != second_of(one):
                position = 1
            elif position == 0 and third_of(other) != third_of(one):
                position = 2
        self.picks_cards = position == 1 and state.rules.verb_of(one).arguments[1] == CARDS
        return position
