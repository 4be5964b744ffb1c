"""What the rest of this turn may bring to each city, from what the players know."""

from typing import NamedTuple

from mypy_extensions import i64, u64

from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.events import CONTINUE
from pandemic.engine.knowledge import guess
from pandemic.engine.listener import Fact, Listener
from pandemic.engine.state import ONGOING, State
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
    for sample in range(samples):
        future = guess(state, u64(sample), 0, NONE if seat is None else seat)
        future.listener = tally
        advance(future, moves)
        while future.result == ONGOING and future.turns_played == state.turns_played:
            play(future, idle_move(future, moves), moves)
        tally.next_sample()
    places = enumerate(state.rules.places)
    return {name: Risk(tally.drawn[place] / samples, tally.outbreaks[place] / samples) for place, name in places}


def idle_move(state: State, moves: MoveList) -> i64:
    """The move that does least: `pass` or `continue`, or else the first of a choice that must be made."""
    if moves.has(PASS.move(state.turn)):
        return PASS.move(state.turn)
    return CONTINUE.move(state.turn) if moves.has(CONTINUE.move(state.turn)) else moves.at(0)


class _Tally(Listener):
    def __init__(self, places: int) -> None:
        self.drawn = [0] * places
        self.outbreaks = [0] * places
        self._drawn_now: set[int] = set()
        self._outbreaks_now: set[int] = set()

    def hear(self, state: State, fact: Fact) -> None:
        if fact.kind == "outbreak":
            self._outbreaks_now.add(fact.place)
        elif fact.kind in ("infection-card", "epidemic", "die") and fact.place != NONE:
            self._drawn_now.add(fact.place)

    def next_sample(self) -> None:
        while self._drawn_now:
            self.drawn[self._drawn_now.pop()] += 1
        while self._outbreaks_now:
            self.outbreaks[self._outbreaks_now.pop()] += 1
