"""How hard a game is before it is dealt: a bot's chance, from a model that `pandemic difficulty` fits.

Each option and role adds its own term to the log-odds of a win. See docs/difficulty.md.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from pathlib import Path
from typing import NamedTuple

from pandemic import boards
from pandemic.engine.codes import NONE
from pandemic.fields import Field
from pandemic.options import Setup
from pandemic.ruleset import KINDS, read_ruleset

FILE = Path(__file__).with_name("difficulty.json")
USUAL_PLAYERS = 3
USUAL_EPIDEMICS = 5


class Model(NamedTuple):
    bot: str
    games: int
    log_odds: Mapping[str, float]

    def chance(self, setup: Setup) -> float | None:
        """None for a game with anything that was not measured, such as a board or a role of one's own."""
        if not is_shipped(setup):
            return None
        roles = [setup.rules.engine.roles[role].name for role in setup.dealer.roles if role != NONE]
        present = terms(setup, roles)
        if not present.keys() <= self.log_odds.keys():
            return None
        return chance_of(sum(self.log_odds[name] * amount for name, amount in present.items()))


@cache
def shipped() -> Model:
    return Model(**json.loads(FILE.read_text(encoding="utf-8")))


def chance_of(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def is_shipped(setup: Setup) -> bool:
    """Whether the board, the pieces and the settings are all as they come. A board's name alone proves nothing."""
    rules = setup.rules
    if rules.pieces or rules.board not in map(boards.load, boards.shipped()):
        return False
    usual = read_ruleset(Field({kind: list(getattr(rules, kind)) for kind in KINDS}), rules.board)
    return rules.settings == usual.settings


def terms(setup: Setup, roles: Sequence[str] = ()) -> dict[str, float]:
    """How much of each term a game has. Seats beyond `roles` are still to be dealt."""
    rules = setup.rules
    more_players = setup.players - USUAL_PLAYERS
    present: dict[str, float] = {"game": 1, f"{setup.players} players": 1, f"{setup.epidemics} epidemics": 1}
    present |= {name: 1 for kind in KINDS for name in getattr(rules, kind)}
    if rules.edition == 1:
        present["first edition"] = 1
    if rules.expansions:  # With any of them, each player brings two events.
        present["events, per player"] = more_players
    if (board := rules.board.name) != "standard":
        present[board] = 1
        present[f"{board}, per player"] = more_players
        present[f"{board}, per epidemic"] = setup.epidemics - USUAL_EPIDEMICS
    return present | _role_terms([role.name for role in rules.engine.roles], setup.players, roles)


def _role_terms(pool: list[str], players: int, roles: Sequence[str]) -> dict[str, float]:
    """Each role's chance of being in the team, less its chance in a team that is dealt at random."""
    dealt = (players - len(roles)) / max(1, len(pool) - len(roles))
    return {name: (1 if name in roles else dealt) - players / len(pool) for name in pool}
