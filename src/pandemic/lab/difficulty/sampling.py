"""Games with options mixed at random, so that every game tells something about each option."""

from random import Random
from typing import Any

from pandemic import boards
from pandemic.lab.deals import Deals
from pandemic.options import LEVELS, read_setup
from pandemic.ruleset import KINDS

DEALS_PER_SETUP = 5  # Putting the rules together takes time too.
PLAYERS = (2, 2, 3, 3, 4, 4, 5, 6)
SHARES = {"expansions": 0.35, "challenges": 0.14, "house_rules": 0.16}
RARE = {"superbug": 0.06}  # Nearly always lost, so it hides what the other options do.
FIRST_EDITION_SHARE = 0.1
OTHER_BOARD_SHARE = 0.4


def sample(games: int, seed: int = 0) -> list[Deals]:
    """The deals `seed`, `seed` + 1 and so on. Raises ValueError."""
    whole = Deals.checked({}, seed, games)
    parts = (whole.part(start, DEALS_PER_SETUP) for start in range(0, games, DEALS_PER_SETUP))
    return [Deals(_options(Random(part.seed)), part.seed, part.games) for part in parts]


def _options(dice: Random) -> dict[str, Any]:
    options: dict[str, Any] = {
        "players": dice.choice(PLAYERS),
        "epidemics": dice.choices(list(LEVELS), weights=(3, 3, 3, 1))[0],
        "edition": 1 if dice.random() < FIRST_EDITION_SHARE else 2,
        "board": dice.choice(boards.shipped()[1:]) if dice.random() < OTHER_BOARD_SHARE else "standard",
    }
    for kind, modules in KINDS.items():
        options[kind] = [module.name for module in modules() if dice.random() < RARE.get(module.name, SHARES[kind])]
    try:
        read_setup(options)
    except ValueError:  # These do not go together.
        return _options(dice)
    return options
