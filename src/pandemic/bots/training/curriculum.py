"""Which games are played in training, and what a worker makes of them. Workers need NumPy, but not JAX."""

import random
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pandemic import boards
from pandemic.bots.atlas import ROOM, names_in
from pandemic.bots.errands import MODEST, NARROW
from pandemic.bots.network import Names, Network
from pandemic.bots.selfplay import SIBLINGS, Lessons, SelfPlay
from pandemic.engine import catalogue
from pandemic.engine.state import WON
from pandemic.options import read_setup

FIRST_DEAL = 2**100  # Far from any seed that a person or a benchmark picks.
BASE_SHARE = 0.6
SUPERBUG_SHARE = 0.4  # Of the other games. It is the hardest challenge, and the least like the rest.
# The Superbug is won by a long chain of steps, which play does not stumble on unless some cures are given.
HEAD_START_SHARE = 0.3


def every_option() -> list[dict[str, Any]]:
    boxes = [module.name for module in catalogue.expansions()]
    return [
        {"expansions": boxes, "house_rules": [module.name for module in catalogue.house_rules()]},
        *({"expansions": boxes, "challenges": [module.name]} for module in catalogue.challenges()),
        *({"board": name} for name in boards.shipped()),
    ]


def learn_names(names: Names) -> Names:
    """Adds the roles, cards, slots and places that training can meet. Known names keep their numbers."""
    met = [names_in(read_setup(options).rules.engine) for options in every_option()]
    return {
        kind: list(dict.fromkeys(name for some in [names, *met] for name in some.get(kind, [])))[: room - 1]
        for kind, room in ROOM.items()
    }


def draw_options(dice: random.Random, base_share: float) -> dict[str, Any]:
    """The base game's harder set-ups come up more often, as easy games teach little."""
    if dice.random() < base_share:
        return {"players": dice.choice([2, 3, 3, 4, 4]), "epidemics": dice.choice([4, 5, 5, 6, 6, 6])}
    if dice.random() < SUPERBUG_SHARE:
        return {"players": dice.choice([2, 3, 4]), "epidemics": 4, "challenges": ["superbug"]}
    challenges = [module.name for module in catalogue.challenges()]
    options: dict[str, Any] = {
        "players": dice.choice([2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 6]),
        "epidemics": dice.choice([4, 4, 4, 5, 5, 5, 6, 7]),
        "expansions": [module.name for module in catalogue.expansions() if dice.random() < 0.45],
        "challenges": [dice.choice(challenges)] if dice.random() < 0.75 else [],
        "house_rules": [module.name for module in catalogue.house_rules() if dice.random() < 0.06],
    }
    if "superbug" in options["challenges"]:
        options["epidemics"] = 4
    elif dice.random() < 0.1:
        options["challenges"] = sorted({*options["challenges"], dice.choice(challenges)})
    elif dice.random() < 0.15:
        options["board"] = dice.choice(sorted(boards.shipped()))
    try:
        read_setup(options)
    except ValueError:  # These do not go together.
        return draw_options(dice, base_share)
    return options


@dataclass(frozen=True)
class Task:
    weights: bytes
    deals: range
    hinting: float
    base_share: float
    narrow: bool = True


@dataclass(frozen=True)
class Played:
    groups: list[NDArray[np.int32]]  # The rows of each group's positions, one position after the other.
    sizes: NDArray[np.int32]  # For each group and sibling.
    targets: NDArray[np.float32]
    outcomes: list[tuple[str, bool]]  # Each game's kind, and whether it was won.


_network = lru_cache(maxsize=1)(Network)


def play(task: Task) -> Played:
    lessons = Lessons()
    outcomes = []
    width = NARROW if task.narrow else MODEST
    for deal in task.deals:
        dice = random.Random(deal)
        options = draw_options(dice, task.base_share)
        game = SelfPlay(_network(task.weights), read_setup(options).dealer, deal, width, task.hinting, lessons)
        kind = _kind(options)
        if kind == "superbug" and dice.random() < HEAD_START_SHARE:
            kind = "superbug with a head start"
            for colour in dice.sample(range(4), dice.choice([1, 1, 2, 2, 3])):
                game.start.cured |= 1 << colour
        outcomes.append((kind, game.play() == WON))
    sizes = np.array(lessons.sizes, np.int32).reshape(-1, SIBLINGS)
    groups = np.split(np.array(lessons.rows, np.int32), sizes.sum(axis=1).cumsum())[:-1]
    return Played(groups, sizes, np.array(lessons.targets, np.float32).reshape(-1, SIBLINGS), outcomes)


KINDS = ("4 epidemics", "5 epidemics", "6 epidemics", "superbug", "superbug with a head start", "other options")


def _kind(options: dict[str, Any]) -> str:
    if "challenges" not in options:
        return f"{options['epidemics']} epidemics"
    return "superbug" if "superbug" in options["challenges"] else "other options"
