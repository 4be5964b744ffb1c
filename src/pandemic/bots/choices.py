"""Decisions other than actions, judged at a glance: discards, events in windows, and the steps of an event."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u64

from pandemic.bots.judge import LOSS, Judge
from pandemic.bots.network import SCORE_UNIT
from pandemic.bots.outlook import SURE
from pandemic.bots.sights import Sights
from pandemic.engine.chance import GUESS, below
from pandemic.engine.codes import NONE, MoveList, first_of, head_of, seat_of
from pandemic.engine.events import CONTINUE, PlayEvent, run_next_step
from pandemic.engine.hands import HAND_LIMIT
from pandemic.engine.infections import INFECTIONS, NEXT_INFECTION
from pandemic.engine.knowledge import guess
from pandemic.engine.state import DRAWN, INFECTION_DISCARD, ONGOING, State
from pandemic.engine.turn import ACTIONS, apply

# An event can mostly wait, so playing it must look better by this much.
PATIENCE: Final = SCORE_UNIT // 32
_DREAD: Final = 4 * SCORE_UNIT
_CALM: Final = SURE // 16


@mypyc_attr(acyclic=True)
class Option:
    """Some moves, the state after them, and its score."""

    def __init__(self, parent: "Option | None", move: i64, state: State) -> None:
        self.parent = parent
        self.move = move
        self.state: Final = state
        self.score: i64 = LOSS
        self.events: i64 = i64(0) if parent is None else parent.events
        self.goes_on = False  # It lets a window pass, which has yet to be done to the state.
        self.flown = False  # The present errand has used its one paid flight,
        self.landed = False  # and should go no further.

    def moves(self) -> list[int]:
        if self.parent is None:
            return []
        return [*self.parent.moves(), self.move]

    def start(self) -> State:
        return self.state if self.parent is None else self.parent.start()

    def first_move(self) -> i64:
        moves = self.moves()
        return moves[0] if moves else NONE


def rank(options: list[Option], option: Option, most: i64) -> None:
    """Keeps the best `most`, best first. Positions with the same score are the same, and the first found stays."""
    index: i64 = len(options)
    while index > 0 and options[index - 1].score <= option.score:
        if options[index - 1].score == option.score and options[index - 1].state.actions >= option.state.actions:
            return
        if options[index - 1].score == option.score:
            options.pop(index - 1)
        index -= 1
    if index < most:
        options.insert(index, option)
        if len(options) > most:
            options.pop()


def after(parent: Option, move: i64) -> Option:
    state = parent.state.copy()
    apply(state, move)
    return Option(parent, move, state)


def drift(state: State) -> None:
    """Runs on to the next turn with nobody deciding anything, not even a discard."""
    turn = state.turns_played
    while state.result == ONGOING and state.turns_played == turn:
        run_next_step(state)


def only_delays_infection(before: State, played: State) -> bool:
    """Such an event does nothing for the actions, and is better played once the draw is known."""
    if played.stored(played.turn) != before.stored(before.turn):  # It has made room to store another.
        return False
    return played.infections_to_skip != before.infections_to_skip or (
        played.size(INFECTION_DISCARD) != before.size(INFECTION_DISCARD)
    )


class Choices:
    """It works on guessed states only, so what it may see of the decks is made up."""

    def __init__(self, judge: Judge, targets: i64 = 6, peeks: i64 = 3) -> None:
        self.judge: Final = judge
        self.sights: Final = Sights(judge)
        self.seat: i64 = NONE  # If set, only this seat's events may be played.
        self.targets = targets
        self.peeks = peeks  # Guesses at what an event such as Forecast would show.
        self.completes = False  # If set, an option is a whole series of decisions, such as the order of all cards.
        self.wary = False  # If set, even events that could usually wait are tried.
        self._moves: Final = MoveList()

    def may_play(self, state: State, move: i64) -> bool:
        return self.seat == NONE or seat_of(move) == self.seat or not state.rules.verb_of(move).anytime

    def shortlist(self, state: State, moves: MoveList, events: bool) -> vec[i64]:
        """The moves worth scoring, with or without the free ones."""
        chosen = vec[i64]()
        here = state.pawn(state.turn)
        for run in range(moves.run_count):
            start = moves.run_start(run)
            if state.rules.verb_of(start).anytime and not (events and self._is_timely(state, moves, start)):
                continue
            aims = self.judge.atlas.aims_at_place[head_of(start)] != 0 and moves.size > self.targets
            for move in range(start, start + moves.run_length(run)):
                if not aims or first_of(move) == NONE or first_of(move) == here or self.sights.wants(first_of(move)):
                    chosen = append(chosen, move)
        return chosen

    def _is_timely(self, state: State, moves: MoveList, event: i64) -> bool:
        """In place of a discard, only the events of the player with too many cards are."""
        if state.is_next(HAND_LIMIT):
            return seat_of(event) == seat_of(moves.at(0)) and self._spends_a_card(state, event)
        return self.may_play(state, event)

    def _spends_a_card(self, state: State, move: i64) -> bool:
        verb = state.rules.verb_of(move)
        is_in_hand = isinstance(verb, PlayEvent) and state.stored(seat_of(move)) != verb.event.id
        return is_in_hand and self.may_play(state, move)

    def settle(self, option: Option, depth: i64, events: bool) -> Option:
        """Makes the decisions that a move has put on the agenda, above `depth`, one by one."""
        while option.state.result == ONGOING and option.state.agenda_size > depth:
            state = option.state
            moves = MoveList()
            state.rules.step_of(state.next_task()).list_moves(state, state.next_task(), moves)
            if moves.size == 0:
                run_next_step(state)
                continue
            best: Option | None = None
            for move in self.shortlist(state, moves, events):
                child = after(option, move)
                if state.rules.verb_of(move).anytime:
                    if child.state.revealed:
                        continue
                    child = self.settle(child, state.agenda_size, False)
                child.score = self._score(child.state)
                if best is None or child.score > best.score:
                    best = child
            seen = state.revealed
            option = best or after(option, moves.at(moves.size - 1))
            option.state.revealed |= seen
        return option

    def options(self, state: State, moves: MoveList, most: i64) -> list[Option]:
        """The best ways through a moment at which no action can be taken. Going on is always among them."""
        root = Option(None, NONE, state)
        waits = moves.has(CONTINUE.move(state.turn))
        root.goes_on = waits
        if waits and moves.size == 1:
            return [root]
        root.score = self._glance(state)
        danger = self.judge.danger()
        # What does not lessen the danger of this infection step can as well be played in the next turn.
        can_wait = waits and (state.is_next(INFECTIONS) or state.is_next(NEXT_INFECTION) or state.is_next(ACTIONS))
        can_wait = can_wait and not self.wary
        calm = can_wait and danger < _CALM
        if calm and not state.is_next(ACTIONS):
            return [root]
        self.sights.pick(state, self.targets)
        best: list[Option] = []
        tried: i64 = NONE
        for move in self.shortlist(state, moves, True):
            if move == CONTINUE.move(state.turn) or head_of(move) == tried:
                continue
            option = after(root, move)
            if option.state.revealed and state.rules.verb_of(move).anytime:
                tried = head_of(move)
                # Infection cards are best looked at once the draw is known, and Player cards before it.
                if state.is_next(ACTIONS) == (option.state.top_layer != state.top_layer) and can_wait:
                    continue
                option.score = self.peek(state, move)
            elif can_wait and state.is_next(ACTIONS) and not self._defers(option):
                tried = head_of(move)
                continue
            else:
                option = self.settle(option, state.agenda_size - (1 if self.completes and not waits else 0), False)
                option.score = self._glance(option.state)
                if can_wait and option.state.result == ONGOING and self.judge.danger() >= danger:
                    continue
            if waits:
                option.score -= PATIENCE
            rank(best, option, most)
        if waits or not best:
            fallback = root if waits else after(root, moves.at(0))
            fallback.score = root.score
            best = sorted([fallback, *best], key=lambda option: -option.score)
        return best

    def _defers(self, option: Option) -> bool:
        """Before the draw, only a pawn's move can matter in a way that the same event would not after it."""
        return option.state.rules.verb_of(option.move).pawn(option.move) != NONE and self.judge.outlook.epidemic_now > 2

    def _glance(self, state: State) -> i64:
        return self._score(self.judgeable(state))

    def _score(self, state: State) -> i64:
        """The network may be unsure of an end that the known cards make all but certain."""
        score = self.judge.score(state)
        if state.result == ONGOING and not state.is_scheduled(ACTIONS):
            outbreaks_left = state.rules.outbreak_limit - state.outbreaks
            if self.judge.danger() >= outbreaks_left * SURE:
                return score - _DREAD
        return score

    def judgeable(self, state: State) -> State:
        """The network knows no half-resolved draw, so that is played out first."""
        if state.size(DRAWN):
            state = state.copy()
            while state.result == ONGOING and state.size(DRAWN):
                run_next_step(state)
        return state

    def peek(self, state: State, move: i64) -> i64:
        """The score of a move that shows hidden cards, over a few guesses at them."""
        total: i64 = 0
        numbers = state.stream(GUESS, 200)
        for peek in range(self.peeks):
            guessed = Option(None, NONE, guess(state, u64(below(numbers, peek, 1 << 31)), 1))
            score = self._glance(self.settle(after(guessed, move), state.agenda_size, False).state)
            total += max(min(score, i64(8 * SCORE_UNIT)), i64(-8 * SCORE_UNIT))
        return total // self.peeks

    def wait(self, state: State) -> bool:
        """Goes on to the next decision that is worth a thought. False if the turn or the game ends first."""
        turn = state.turns_played
        moves = self._moves
        while state.result == ONGOING and state.turns_played == turn:
            moves.clear()
            task = state.next_task()
            if not state.is_next(NEXT_INFECTION):
                state.rules.step_of(task).list_moves(state, task, moves)
            if moves.size > 1 or (moves.size == 1 and head_of(moves.at(0)) != CONTINUE.id):
                return True
            run_next_step(state)
        return False

    def present_options(self, state: State, most: i64) -> list[Option]:
        """Those of the decision that `wait` has stopped at."""
        return self.options(state, self._moves, most)

    def take(self, state: State, option: Option) -> None:
        """Plays the first move of one of the `present_options`."""
        apply(state, CONTINUE.move(state.turn) if option.parent is None else option.first_move())

    def begin_turn(self, state: State) -> None:
        """Makes any decisions that come before the actions."""
        while state.result == ONGOING and not state.is_next(ACTIONS) and self.wait(state):
            if not state.is_next(ACTIONS):
                self.take(state, self.present_options(state, 1)[0])

    def finish_turn(self, state: State, before_infections: bool = True) -> None:
        """Plays on to the start of the next turn, with no more actions, and events `before_infections` or not."""
        turn = state.turns_played
        if state.result == ONGOING and state.is_next(ACTIONS):
            state.actions = 0
        while state.turns_played == turn and self.wait(state):
            if state.is_next(INFECTIONS) and not before_infections:
                run_next_step(state)
            else:
                self.take(state, self.present_options(state, 1)[0])
