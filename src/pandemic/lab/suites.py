"""Named sets of deals, so that results from different papers compare."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from pandemic import boards
from pandemic.engine.pieces import Role
from pandemic.fields import Field
from pandemic.lab.deals import Deals
from pandemic.ruleset import KINDS

SUITE_GAMES = 1000  # For each set-up.
GRID = [{"players": players, "epidemics": epidemics} for players, epidemics in product((2, 3, 4), (4, 5, 6))]
_CHALLENGES = ("quarantines", "emergency-events", "hinterlands", "superbug", "virulent-strain", "mutation")

# A suite never changes: a change is a new version. Its seeds lie far above those that anyone trains on by default.
SUITES: dict[str, tuple[int, list[dict[str, Any]]]] = {
    "classic-v1": (10**12, GRID),
    "challenges-v1": (2 * 10**12, [{"players": 3, "epidemics": 5, "challenges": [name]} for name in _CHALLENGES]),
}


def suite(name: str, games: int | None = None) -> list[Deals]:
    """With `games`, only the first so many deals of each set-up. Raises ValueError."""
    first_seed, setups = Field(name, "suite").choice(SUITES, "suite")
    count = SUITE_GAMES if games is None else Field(games, "games").integer(1, SUITE_GAMES)
    return [Deals.checked(options, first_seed + n * SUITE_GAMES, count) for n, options in enumerate(setups)]


def survey(games: int, seed: int = 0) -> list[Deals]:
    """The base game, and each expansion, challenge, house rule and board alone, at 2 to 4 players and 4 to 6 epidemics.

    Each set-up gets `games` deals of its own, so that all games are independent. It grows with the game's options.
    """
    setups = [variant | cell for variant in _variants() for cell in GRID]
    return [Deals.checked(options, seed + n * games, games) for n, options in enumerate(setups)]


def _variants() -> Iterator[dict[str, Any]]:
    yield {}
    for kind, modules in KINDS.items():
        yield from ({kind: [module.name]} for module in modules())
    # Some roles are dealt only with both their expansion and a challenge.
    roles = [piece for box in KINDS["expansions"]() for piece in box.contents() if isinstance(piece, Role)]
    needed = {name for role in roles for name in role.needs}
    yield {
        "expansions": [box.name for box in KINDS["expansions"]()],
        "challenges": [module.name for module in KINDS["challenges"]() if module.name in needed],
    }
    yield from ({"board": name} for name in boards.shipped()[1:])
