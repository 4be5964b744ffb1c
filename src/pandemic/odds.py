"""What the rest of this turn may bring to each city, from what the players know."""

from typing import NamedTuple

from mypy_extensions import i64, u64

from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.events import CONTINUE
from pandemic.engine.knowledge import guess
from pandemic.engine.listener import Fact, Listener
from pandemic.engine.state import INFECTION_DECK, INFECTION_DISCARD, LOST_CUBES, LOST_OUTBREAKS, ONGOING, State
from pandemic.engine.turn import PASS, advance, play
from pandemic.game import Game


class Risk(NamedTuple):
    drawn: float  # Its Infection card comes up, by an Epidemic too, or the die names it.
    outbreak: float


def risks(game: Game, samples: int = 2000, seat: int | None = None) -> dict[str, Risk]:
    """Each place's chances if the players did nothing more this turn, as `seat` or a spectator can work them out.

    The engine plays out sampled futures, so the figures are true under every option. 2,000 samples give a standard
    error of about one point at most, and the same knowledge always gives the same figures.
    """
    state = game.state
    tally = _Tally(state.rules.place_count)
    moves = MoveList()
    cut_short = 0
    for sample in range(samples):
        future = guess(state, u64(sample), 0, NONE if seat is None else seat)
        future.listener = tally
        advance(future, moves)
        while future.result == ONGOING and future.turns_played == state.turns_played:
            play(future, idle_move(future, moves), moves)
        tally.next_sample()
        cut_short += future.result in (LOST_OUTBREAKS, LOST_CUBES)
    drawn = [count / samples for count in tally.drawn]
    # Cards that the players cannot tell apart are equally likely, unless what one of them does changes the draw.
    if cut_short * 100 < samples and len(state.rules.hooks.after_infection_card) == 0:
        for cities in _alike(state):
            chance = sum([drawn[city] for city in cities]) / len(cities)
            for city in cities:
                drawn[city] = chance
    places = enumerate(state.rules.places)
    return {name: Risk(drawn[place], tally.outbreak_chance(place, drawn[place])) for place, name in places}


def _alike(state: State) -> list[list[int]]:
    """The cities of each layer of the Infection deck, and those of its discard pile."""
    groups: dict[int, list[int]] = {}
    for pile in (INFECTION_DECK, INFECTION_DISCARD):
        for card in state.entries(pile):
            if card < state.rules.city_count:
                groups.setdefault(state.layers[card] if pile == INFECTION_DECK else NONE, []).append(card)
    return list(groups.values())


def idle_move(state: State, moves: MoveList) -> i64:
    """The move that does least: `pass` or `continue`, or else the first of a choice that must be made."""
    if moves.has(PASS.move(state.turn)):
        return PASS.move(state.turn)
    return CONTINUE.move(state.turn) if moves.has(CONTINUE.move(state.turn)) else moves.at(0)


class _Tally(Listener):
    def __init__(self, places: int) -> None:
        self.samples = 0
        self.drawn = [0] * places
        self.outbreaks = [0] * places
        self.both = [0] * places
        self._drawn_now: set[int] = set()
        self._outbreaks_now: set[int] = set()

    def hear(self, state: State, fact: Fact) -> None:
        if fact.kind == "outbreak":
            self._outbreaks_now.add(fact.place)
        elif fact.kind in ("infection-card", "epidemic", "die") and fact.place != NONE:
            self._drawn_now.add(fact.place)

    def next_sample(self) -> None:
        self.samples += 1
        while self._outbreaks_now:
            place = self._outbreaks_now.pop()
            self.outbreaks[place] += 1
            self.both[place] += place in self._drawn_now
        while self._drawn_now:
            self.drawn[self._drawn_now.pop()] += 1

    def outbreak_chance(self, place: int, drawn: float) -> float:
        """The samples in which the place was drawn, and the others, weighed by the chance that it is."""
        times = self.drawn[place]
        if times in (0, self.samples):
            return self.outbreaks[place] / self.samples
        if_drawn = self.both[place] / times
        otherwise = (self.outbreaks[place] - self.both[place]) / (self.samples - times)
        return otherwise + drawn * (if_drawn - otherwise)
