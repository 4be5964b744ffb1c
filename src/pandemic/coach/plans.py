"""A line of moves, described for people: its steps, its way across the map, and the facts behind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import hypot, sqrt

from pandemic import Game, Happening, Move, bots
from pandemic.coach.reasons import Facts

ASSUMPTION = "Chances assume expert play from here on, at the level of the quick bot."
# Sampling is not the only error: the network has its own, which is this much with the game in the balance.
NETWORK_NOISE = 0.008
STOPS = {"cubes-removed": "Treat", "cured": "Cure", "station-built": "Build", "shared": "Share"}


@dataclass(frozen=True)
class Route:
    seat: int
    places: list[str]


@dataclass(frozen=True)
class Stop:
    place: str
    label: str


@dataclass(frozen=True)
class Plan:
    moves: list[str]  # None at all, if it is to let another player go on.
    steps: list[str]  # The moves in plain words.
    chance: float  # To win afterwards, at the level of play of ASSUMPTION.
    aim: str
    reasons: list[str]
    warning: str  # The worst danger that it leaves, if there is one.
    routes: list[Route]
    stops: list[Stop]
    reveals: bool  # Its last move shows a card, and cannot be undone.


def analyst(effort: float, seed: int = 0) -> bots.Analyst:
    """It searches as the champion does, but its chances are those of `quick`, which is nearer to a person's level."""
    return bots.Analyst(effort, "quick", seed)


def margin(one: bots.Plan, other: bots.Plan) -> float:
    """Two plans whose chances are nearer than this cannot be told apart."""
    chance = (one.chance + other.chance) / 2
    balance = sqrt(4 * chance * (1 - chance))  # As for any estimate of a share, there is less error near 0 and 1.
    return 2 * hypot(one.noise(other), NETWORK_NOISE * balance)


def describe(game: Game, line: Sequence[Move | str], chance: float, aim: str, seat: int | None = None) -> Plan:
    """The line ends at its first reveal, of which nothing is told. `seat` is the reader's, if hands are closed."""
    after = game.copy()
    happenings: list[Happening] = []
    after.listen(happenings.append)
    moves: list[Move] = []
    for written in line:
        moves.append(after.parse(str(written)))
        if moves[-1].reveals:
            break
        after.play(moves[-1])
    facts = Facts(game, after, moves, happenings, seat)
    return Plan(
        moves=[str(move) for move in moves],
        steps=_steps(moves),
        chance=chance,
        aim=aim,
        reasons=facts.reasons(),
        warning=facts.warning(),
        routes=_routes(happenings),
        stops=_stops(happenings, [player["city"] for player in game.view()["players"]]),
        reveals=bool(moves) and moves[-1].reveals,
    )


def _steps(moves: list[Move]) -> list[str]:
    runs = [(label, len(list(same))) for label, same in groupby(map(_label, moves))]
    return [label if times == 1 else f"{label} ({times} times)" for label, times in runs]


def _label(move: Move) -> str:
    return f"{move.title}: {move.label}" if move.anytime and move.title not in move.label else move.label


def _routes(happenings: list[Happening]) -> list[Route]:
    places: dict[int, list[str]] = {}
    for trip in happenings:
        if trip.kind == "moved" and trip.seat is not None and trip.origin and trip.place:
            places.setdefault(trip.seat, [trip.origin]).append(trip.place)
    return [Route(seat, way) for seat, way in places.items()]


def _stops(happenings: list[Happening], pawns: list[str]) -> list[Stop]:
    deeds: dict[str, list[str]] = {}
    for happening in happenings:
        if happening.kind == "moved" and happening.seat is not None and happening.place:
            pawns[happening.seat] = happening.place
        elif happening.kind in STOPS:
            deeds.setdefault(happening.place or pawns[happening.seat or 0], []).append(STOPS[happening.kind])
    return [Stop(place, ", ".join(dict.fromkeys(labels))) for place, labels in deeds.items()]
