"""A logistic regression of wins on the terms of `pandemic.difficulty`."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import sqrt
from pathlib import Path
from typing import Any

from pandemic import boards
from pandemic.difficulty import Model, is_shipped, terms
from pandemic.extras import needing
from pandemic.fields import Field
from pandemic.lab import rows
from pandemic.lab.statistics import Estimate, Z
from pandemic.options import Setup, read_setup

with needing("difficulty", "Measuring the difficulty"):
    import numpy as np

PRIOR_SPREAD = 3.0  # In log-odds. It keeps a term finite when all its games are lost, and hardly moves any other.
NEWTON_STEPS = 25


class Fit:
    """Reads files of one bot's rows, in which the roles were dealt. Raises ValueError or OSError."""

    def __init__(self, paths: Iterable[Path]) -> None:
        games = [game for path in paths for game in _read(path)]
        bots = sorted({bot for bot, *_ in games})
        if len(bots) != 1:
            raise ValueError(f"The rows must be one bot's games, and these have {' and '.join(bots) or 'none'}")
        self.bot = bots[0]
        self.games = len(games)
        self.games_with = Counter(name for _, setup, roles, _ in games for name in {*roles, *_options_in(setup)})
        present = [terms(setup, roles) for _, setup, roles, _ in games]
        self.names = sorted({name for game in present for name in game})
        amounts = np.array([self._vector(game) for game in present])
        won = np.array([won for *_, won in games], float)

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


def _options_in(setup: Setup) -> set[str]:
    return terms(setup).keys() - {role.name for role in setup.rules.engine.roles}


def _read(path: Path) -> list[tuple[str, Setup, list[str], bool]]:
    games = []
    try:
        for number, (bot, roles, won, *options) in rows.read(path, ("bot", "roles", "won", *rows.SETUP)):
            try:
                setup = _setup(*options)
                team = [setup.rules.read_role(Field(name, "roles")).name for name in rows.names_in(roles)]
                games.append((rows.text_in(bot), setup, team, Field(won, "won").choice({"0": False, "1": True}, "won")))
            except ValueError as error:
                raise ValueError(f"row {number}: {error}") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    return games


@lru_cache(maxsize=4096)
def _setup(*cells: str) -> Setup:
    given = dict(zip(rows.SETUP, cells, strict=True))
    options: dict[str, Any] = {key: rows.names_in(cell) for key, cell in given.items()}
    options |= {key: rows.number_in(key, given[key]) for key in ("players", "epidemics", "edition")}
    board = Field(given["board"], "board").choice({name: name for name in boards.shipped()}, "shipped board")
    setup = read_setup(options | {"board": board, "hands": given["hands"]})
    if not is_shipped(setup):
        raise ValueError("the model has no terms for pieces of your own")
    return setup
