"""A logistic regression of wins on the terms of `pandemic.difficulty`."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import sqrt
from pathlib import Path
from typing import Any, NamedTuple

from pandemic import boards
from pandemic.difficulty import Model, is_shipped, terms
from pandemic.extras import needing
from pandemic.fields import Field
from pandemic.lab import reading, rows
from pandemic.lab.statistics import Estimate, Z
from pandemic.options import Setup, read_setup

with needing("difficulty", "Measuring the difficulty"):
    import numpy as np

PRIOR_SPREAD = 3.0  # In log-odds. It keeps a term finite when all its games are lost, and hardly moves any other.
NEWTON_STEPS = 25


class _Game(NamedTuple):
    bot: str
    names: tuple[str, ...]  # Of its roles and options.
    terms: tuple[str, ...]
    amounts: Any  # Of each term.
    won: bool


class Fit:
    """Reads files of one bot's rows, in which the roles were dealt. Raises ValueError or OSError."""

    def __init__(self, paths: Iterable[Path]) -> None:
        games: list[_Game] = []
        reading.read(paths, ("bot", "roles", "won", *rows.SETUP), lambda *cells: games.append(_game(*cells)))
        bots = sorted({game.bot for game in games})
        if len(bots) != 1:
            raise ValueError(f"The rows must be one bot's games, and these have {' and '.join(bots) or 'none'}")
        self.bot = bots[0]
        self.games = len(games)
        self.games_with = Counter(name for game in games for name in game.names)
        self.names = sorted({name for game in games for name in game.terms})
        columns = {name: column for column, name in enumerate(self.names)}
        amounts = np.zeros((len(games), len(columns)))
        for row, game in zip(amounts, games, strict=True):
            row[[columns[name] for name in game.terms]] = game.amounts
        won = np.array([game.won for game in games], float)

        prior = np.eye(len(self.names)) / PRIOR_SPREAD**2
        self._log_odds = np.zeros(len(self.names))
        for _ in range(NEWTON_STEPS):
            chances = 1 / (1 + np.exp(-amounts @ self._log_odds))
            self._covariance = np.linalg.inv((amounts.T * chances * (1 - chances)) @ amounts + prior)
            self._log_odds += self._covariance @ (amounts.T @ (won - chances) - prior @ self._log_odds)

    def _vector(self, present: Mapping[str, float]) -> Any:
        return np.array([present.get(name, 0.0) for name in self.names])

    def log_odds(self, present: Mapping[str, float]) -> Estimate:
        """The sum of so much of each term, with its 95% interval."""
        amounts = self._vector(present)
        value, margin = float(amounts @ self._log_odds), Z * sqrt(amounts @ self._covariance @ amounts)
        return Estimate(value, value - margin, value + margin)

    @property
    def model(self) -> Model:
        rounded = {name: round(float(value), 3) for name, value in zip(self.names, self._log_odds, strict=True)}
        return Model(self.bot, self.games, rounded)

    def write(self, path: Path) -> None:
        path.write_text(json.dumps(self.model._asdict(), indent=2) + "\n", encoding="utf-8")


def _game(bot: str, roles: str, won: str, *cells: str) -> _Game:
    setup = _setup(*cells)
    team = [setup.rules.read_role(Field(name, "roles")).name for name in reading.names_in(roles)]
    present = terms(setup, team)
    options = present.keys() - {role.name for role in setup.rules.engine.roles}
    is_won = Field(won, "won").choice({"0": False, "1": True}, "won")
    return _Game(reading.name_in(bot), (*team, *options), tuple(present), np.array([*present.values()], float), is_won)


@lru_cache(maxsize=256)
def _setup(*cells: str) -> Setup:
    options = reading.options_in(cells)
    board = Field(options["board"], "board").choice({name: name for name in boards.shipped()}, "shipped board")
    setup = read_setup(options | {"board": board})
    if not is_shipped(setup):
        raise ValueError("the model has no terms for pieces of your own")
    return setup
