"""A player's finished games, counted. Only the records' headers are read, so no game is replayed."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from pandemic import records
from pandemic.engine import catalogue
from pandemic.options import LEVELS

NO_CHALLENGE = "No challenge"
TITLES = {module.name: module.title for module in catalogue.challenges()}


@dataclass(frozen=True, slots=True)
class Played:
    id: str
    ended: float
    result: str
    level: str
    roles: Sequence[str]
    challenges: Sequence[str]
    hints: bool


@dataclass(frozen=True)
class Tally:
    label: str
    results: dict[str, int]  # By "won" and by each cause of a loss.


@dataclass(frozen=True)
class Career:
    results: dict[str, int]
    streak: int
    best_streak: int
    by_level: list[Tally]
    by_role: list[Tally]
    by_challenge: list[Tally]


def read_played(game_id: str, ended: float, result: str, record: str, hints: bool) -> Played | None:
    """None for a game that began from a position, and so has no difficulty. Raises ValueError."""
    options = records.read(record.partition("\n\n")[0]).options
    if not options:
        return None
    challenges = [TITLES[name] for name in options.get("challenges", [])]
    return Played(game_id, ended, result, LEVELS[options["epidemics"]], options["roles"], challenges, hints)


def career(games: Sequence[Played]) -> Career:
    """The games come latest first."""
    runs = [len(list(run)) * won for won, run in groupby(game.result == "won" for game in games)]
    levels = list(LEVELS.values())
    return Career(
        results=Counter(game.result for game in games),
        streak=next(iter(runs), 0),
        best_streak=max(runs, default=0),
        by_level=sorted(_tallies(games, lambda game: [game.level]), key=lambda tally: levels.index(tally.label)),
        by_role=_tallies(games, lambda game: game.roles),
        by_challenge=_tallies(games, lambda game: game.challenges or [NO_CHALLENGE]),
    )


def _tallies(games: Sequence[Played], labels: Callable[[Played], Iterable[str]]) -> list[Tally]:
    """The most played first."""
    counts: dict[str, Counter[str]] = {}
    for game in games:
        for label in labels(game):
            counts.setdefault(label, Counter())[game.result] += 1
    return [Tally(label, counts[label]) for label in sorted(counts, key=lambda label: (-counts[label].total(), label))]
