"""Searches one turn as errands: go somewhere, then do something there.

The steps of a way look worthless one by one, so a position is scored only after a deed, or as a place to stand. A beam
is kept for each number of actions left. Every move comes from the engine's lists, so no rule is repeated here.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.bots.choices import PATIENCE, Choices, Option, after, only_delays_infection, rank
from pandemic.bots.judge import LOSS, WIN
from pandemic.bots.network import SCORE_UNIT
from pandemic.bots.outlook import SURE
from pandemic.bots.sights import NOTABLE
from pandemic.engine.codes import NONE, MoveList, first_of, head_of, second_of
from pandemic.engine.events import list_events
from pandemic.engine.state import ONGOING, State, hand_of
from pandemic.engine.turn import PASS, advance

_MOST_ACTIONS: Final = 12


class Width:
    def __init__(self, beam: i64, thorough: i64, stands: i64, targets: i64, fare: float, events: i64) -> None:
        self.beam = beam
        self.thorough = thorough  # Of each beam, so many try flights and events.
        self.stands = stands  # They try every place to stand within so many steps, and the others within one.
        self.targets = targets  # The places tried for a move that can aim anywhere.
        self.fare = i64(int(fare * SCORE_UNIT))  # A flight is not tried if its card is worth more, in log-odds.
        self.events = events  # The most that one turn plays.
        self.caution: i64 = 0  # What a sure outbreak takes off a score, beyond what the network does.


NARROW: Final = Width(2, 1, 1, 5, 0.25, 1)
MODEST: Final = Width(4, 1, 2, 7, 0.45, 2)
WIDE: Final = Width(8, 2, 3, 10, 0.8, 2)
ESCAPE: Final = Width(32, 32, 6, 128, 100.0, 3)
ESCAPE.caution = 8 * SCORE_UNIT


class Errands:
    def __init__(self, choices: Choices) -> None:
        self.choices: Final = choices
        self.judge: Final = choices.judge
        rules = self.judge.rules
        self._width = NARROW
        self._most: i64 = 1
        self._endings: list[Option] = []
        self._beams: list[list[Option]] = [[] for _ in range(_MOST_ACTIONS)]
        self._moves: Final = MoveList()
        self._price: Final = vec[i64]([0] * len(rules.cards))
        self._cheapest: i64 = NONE
        self._costly: Final = vec[i64]([0] * len(rules.verbs))  # Verbs that were seen to cost a card.
        self._idle: Final = vec[i64]([0] * len(rules.verbs))  # Events that were seen to be of no use to the actions.
        # These two hold the number of the errand in which a place was reached, or a verb was aimed at it.
        self._errand: i64 = 0
        self._reached: Final = vec[i64]([0] * rules.place_count)
        self._listed: Final = vec[i64]([0] * (len(rules.verbs) << 8))

    def search(self, state: State, width: Width, most: i64) -> list[Option]:
        """The best `most` ways to spend the actions, best first. `state` must be a guess."""
        self._width = width
        self._most = most
        state.revealed = False  # From here on it marks a move that shows a card.
        root = Option(None, NONE, state)
        root.score = self.judge.score(state)
        self._endings = [root]
        if state.result != ONGOING:
            return self._endings
        self.choices.sights.pick(state, width.targets)
        self._price_cards(root)
        for verb in range(len(self._idle)):
            self._costly[verb] = 0
            self._idle[verb] = self.judge.atlas.gives_up[verb]
        self._keep(root)
        if state.actions == 0:
            self._last_events(root)
        left: i64 = _MOST_ACTIONS - 1
        while left > 0:
            beam = self._beams[left]
            if not beam:
                left -= 1
                continue
            self._beams[left] = []
            for place in range(len(beam)):
                if self._endings[0].score < WIN:
                    self._go_on(beam[place], place < width.thorough)
            left = _MOST_ACTIONS - 1  # An event may have given more actions.
        return self._endings

    def _price_cards(self, root: Option) -> None:
        state = root.state
        hand = hand_of(state.turn)
        self._cheapest = NONE
        for card in range(len(self._price)):
            self._price[card] = 0
        for index in range(state.size(hand)):
            card = state.at(hand, index)
            if card < state.rules.city_count:
                without = state.copy()
                without.take_from_hand(state.turn, card)
                self._price[card] = root.score - self.judge.score_nearby(without)
                if self._cheapest == NONE or self._price[card] < self._price[self._cheapest]:
                    self._cheapest = card

    def _go_on(self, start: Option, thorough: bool) -> None:
        if thorough and start.events < self._width.events:
            for option in self._events(start):
                self._note(option)
                if option.state.actions > start.state.actions:
                    self._keep(option)
                elif option.state.result == ONGOING and not option.state.revealed:
                    self._go_on(option, option.events < self._width.events - 1)
        self._run_errands(start, thorough)

    def _events(self, start: Option) -> list[Option]:
        """The best use of each free move. It goes on whatever its score, as the actions after it show its worth."""
        state = start.state
        moves = MoveList()
        list_events(state, moves)
        chosen: list[Option] = []
        last: i64 = NONE
        for move in self.choices.shortlist(state, moves, True):
            verb = state.rules.verb_of(move)
            if self._idle[verb.id] or verb.pawn(move) == state.turn:
                continue
            option = after(start, move)
            if option.state.revealed or only_delays_infection(state, option.state):
                self._idle[verb.id] = 1
                continue
            if option.state.actions > state.actions and start.parent is not None:
                self._idle[verb.id] = 1
                continue
            option.events += 1
            option = self._score(option, state.agenda_size)
            if verb.id != last:
                last = verb.id
                chosen.append(option)
            elif option.score > chosen[-1].score:
                chosen[-1] = option
        return chosen

    def _last_events(self, start: Option) -> None:
        """Events that give actions or follow up a cure cannot wait for the next turn."""
        for option in self._events(start):
            if option.state.actions > start.state.actions or _cubes(option.state) < _cubes(start.state):
                self._keep(self._note(option))

    def _run_errands(self, start: Option, thorough: bool) -> None:
        """Tries every deed within reach of `start`."""
        self._errand += 1
        self._reached[start.state.pawn(start.state.turn)] = self._errand
        travellers = [start]
        may_airlift = thorough and start.events < self._width.events
        index: i64 = 0
        while index < len(travellers):
            traveller = travellers[index]
            index += 1
            state = traveller.state
            moves = self._moves
            advance(state, moves)
            for run in range(moves.run_count):
                move = moves.run_start(run)
                verb = state.rules.verb_of(move)
                length = moves.run_length(run)
                if length == 0 or verb is PASS:
                    continue
                if verb.pawn(move) != state.turn:
                    if verb.cost:
                        self._do(start, traveller, move, length, thorough)
                elif verb.travel or (may_airlift and self.choices.may_play(state, move)):
                    self._travel(start, traveller, move, length, thorough, travellers)

    def _is_new(self, start: Option, traveller: Option, move: i64) -> bool:
        """False for a move that could have been made before setting out."""
        key = head_of(move) << 8 | first_of(move) & 255
        if traveller is start:
            self._listed[key] = self._errand
            return True
        return self._listed[key] != self._errand

    def _do(self, start: Option, traveller: Option, first: i64, length: i64, thorough: bool) -> None:
        state = traveller.state
        verb = state.rules.verb_of(first)
        atlas = self.judge.atlas
        here = state.pawn(state.turn)
        if verb.travel:  # Another pawn's step counts as a deed.
            if traveller is not start and (length > 1 or first_of(first) != here):
                return
            if self._costly[verb.id] and not thorough:
                return
        elif atlas.aims[verb.id] and not self._is_new(start, traveller, first):
            return
        if self._wastes_a_card(state, first) or (length > 1 and not thorough and atlas.aims_at_place[verb.id]):
            return
        picky = length > 1 and (verb.travel or atlas.aims_at_place[verb.id] != 0)
        for move in range(first, first + length):
            if not picky or self.choices.sights.wants(first_of(move)):
                option = after(traveller, move)
                if verb.travel and self._fare(state, option.state, verb.id) > self._width.fare:
                    return
                if not option.state.revealed:
                    option = self._scored(option, state.agenda_size)
                    self._keep(option)
                    if option.state.cured != state.cured and option.state.result == ONGOING and thorough:
                        self._last_events(option)

    def _wastes_a_card(self, state: State, move: i64) -> bool:
        """Where any card would pay, only the least useful is tried."""
        if self.judge.atlas.names_fare[head_of(move)] == 0 or self._cheapest == NONE:
            return False
        if state.holder(self._cheapest) != state.turn or second_of(move) == NONE:
            return False
        return second_of(move) != self._cheapest

    def _fare(self, before: State, arrived: State, verb: i64) -> i64:
        """What the cards spent on a trip are worth beyond the least useful one, or NONE if it was free."""
        hand = hand_of(before.turn)
        if arrived.size(hand) == before.size(hand):
            return NONE
        self._costly[verb] = 1
        for index in range(before.size(hand)):
            card = before.at(hand, index)
            if arrived.holder(card) == NONE and card != self._cheapest:
                return max(self._price[card], i64(0))
        return 0

    def _travel(
        self, start: Option, traveller: Option, first: i64, length: i64, thorough: bool, travellers: list[Option]
    ) -> None:
        state = traveller.state
        verb = state.rules.verb_of(first)
        sights = self.choices.sights
        anywhere = length > 1
        has_flown = traveller is not start and traveller.flown
        if has_flown and traveller.landed and self._width.targets < state.rules.place_count:
            return
        if anywhere or self._costly[verb.id]:
            if not thorough or has_flown or self._wastes_a_card(state, first):
                return
            if not self._is_new(start, traveller, first) or (verb.anytime and traveller is not start):
                return
        home = start.state.pawn(state.turn)
        steps = start.state.actions - state.actions + verb.cost
        for move in range(first, first + length):
            place = first_of(move)
            if self._reached[place] == self._errand or (anywhere and not sights.wants(place)):
                continue
            is_near = self.judge.atlas.way(home, place) <= steps
            if is_near and (anywhere or has_flown):
                continue
            is_close = steps < 2 or (thorough and steps <= self._width.stands)
            stands = sights.wants(place) or (not has_flown and (is_close or sights.interest[place] >= NOTABLE))
            if not stands and (state.actions == verb.cost or (has_flown and sights.interest[place] < NOTABLE)):
                continue
            option = after(traveller, move)
            fare = self._fare(state, option.state, verb.id)
            if fare > self._width.fare or option.state.revealed:
                return
            if fare != NONE and (is_near or has_flown or not thorough):
                continue
            option.flown = has_flown or anywhere or fare != NONE
            if not option.flown:
                self._reached[place] = self._errand
            elif fare != NONE:
                self._is_new(start, traveller, first)
            if verb.anytime:
                option.events += 1
            if option.state.agenda_size != state.agenda_size or _cubes(option.state) != _cubes(state):
                self._keep(self._scored(option, state.agenda_size))  # Arriving was a deed in itself.
                continue
            if stands and not (verb.anytime or (option.flown and sights.interest[place] < NOTABLE)):
                self._scored(option, state.agenda_size)
            if option.state.actions:
                option.landed = anywhere or has_flown
                travellers.append(option)

    def _scored(self, option: Option, depth: i64) -> Option:
        return self._note(self._score(option, depth))

    def _score(self, option: Option, depth: i64) -> Option:
        if option.state.agenda_size > depth:
            option = self.choices.settle(option, depth, True)
            if option.state.revealed:
                return option
        option.score = self.judge.score_nearby(option.state)
        if LOSS // 2 < option.score < WIN:
            option.score -= option.events * PATIENCE + self._width.caution * self.judge.danger() // SURE
        return option

    def _note(self, option: Option) -> Option:
        """The turn could end here."""
        if option.state.revealed:
            return option
        if len(self._endings) < self._most or option.score >= self._endings[-1].score:
            rank(self._endings, option, self._most)
        return option

    def _keep(self, option: Option) -> None:
        state = option.state
        if state.actions > 0 and state.result == ONGOING and not state.revealed:
            rank(self._beams[min(state.actions, i64(_MOST_ACTIONS - 1))], option, self._width.beam)


def _cubes(state: State) -> i64:
    total: i64 = 0
    for colour in range(state.rules.colour_count):
        total += state.on_board(colour)
    return total
