"""A run of consecutive deals with the same options."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from pandemic import boards
from pandemic.fields import Field
from pandemic.options import MAX_SEED, Setup, read_seed, read_setup
from pandemic.ruleset import KINDS

MAX_GAMES = 10**12


@dataclass(frozen=True)
class Deals:
    options: Mapping[str, Any]
    seed: int
    games: int

    @classmethod
    def checked(cls, options: Mapping[str, Any], seed: int, games: int) -> Self:
        """Raises ValueError for a wrong option."""
        given = {name: value for name, value in portable(options).items() if value is not None}
        read_setup(given)
        first = read_seed(seed)
        return cls(given, first, Field(games, "games").integer(1, min(MAX_GAMES, MAX_SEED + 1 - first)))

    @property
    def setup(self) -> Setup:
        return read_setup(self.options)

    @property
    def seeds(self) -> range:
        return range(self.seed, self.seed + self.games)

    def part(self, start: int, most: int) -> Self:
        return replace(self, seed=self.seed + start, games=min(most, self.games - start))

    def describe(self) -> dict[str, Any]:
        """The options as the game understood them, with the defaults filled in."""
        setup = self.setup
        rules = setup.rules
        return {
            "players": setup.players,
            "epidemics": setup.epidemics,
            "edition": rules.edition,
            "board": rules.board.name,
            "expansions": list(rules.expansions),
            "challenges": list(rules.challenges),
            "house_rules": list(rules.house_rules),
            "pieces": list(rules.pieces),
            "hands": rules.hands,
        }

    def to_json(self) -> dict[str, Any]:
        return {"seed": self.seed, "options": self.describe() | {"roles": self.options.get("roles")}}

    def title(self) -> str:
        """Such as "4 players, 5 epidemics, hinterlands"."""
        setup = self.setup
        roles = [role for role in self.options.get("roles", []) if role]
        return ", ".join(
            [f"{setup.players} players", f"{setup.epidemics} epidemics", *roles, *variants(self.describe())]
        )


def portable(options: Mapping[str, Any]) -> dict[str, Any]:
    """A board's file is read here, since a worker may not have it."""
    board = options.get("board")
    return {**options} if board is None or board in boards.shipped() else {**options, "board": boards.load(board)}


def variants(described: Mapping[str, Any]) -> list[str]:
    """All in which these options differ from the base game."""
    return [
        *(["first edition"] if described["edition"] == 1 else []),
        *([described["board"]] if described["board"] != "standard" else []),
        *(name for kind in (*KINDS, "pieces") for name in described[kind]),
        *(["closed hands"] if described["hands"] == "closed" else []),
    ]
