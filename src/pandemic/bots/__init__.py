"""Bots: `bots.load("champion", seed=1).choose(game)`."""

from os import PathLike
from pathlib import Path
from typing import SupportsIndex

from pandemic.bots.analysis import Analyst, Plan, Undecided, winning_moves
from pandemic.bots.bot import Bot, RandomBot
from pandemic.bots.network import Network
from pandemic.bots.player import Champion, Quick
from pandemic.fields import Field
from pandemic.options import read_seed

__all__ = ["BOTS", "Analyst", "Bot", "Plan", "Undecided", "load", "winning_moves"]

BOTS: dict[str, type[Bot]] = {"random": RandomBot, "quick": Quick, "champion": Champion}


def load(
    name: str,
    seed: SupportsIndex | None = None,
    *,
    effort: float | None = None,
    weights: str | PathLike[str] | None = None,
) -> Bot:
    """With the same seed and the same knowledge, a bot makes the same moves. Raises ValueError for a wrong argument.

    `effort` multiplies the champion's look ahead. `weights` is a file from `pandemic train`.
    """
    kind = Field(name, "bot").choice(BOTS, "bot")
    if effort is not None and kind is not Champion:
        raise ValueError("effort: only the champion's can be set")
    if not issubclass(kind, Champion):
        if weights is not None:
            raise ValueError(f"weights: the {name} bot has none")
        return kind(read_seed(seed))
    network = None if weights is None else Network(Path(weights).read_bytes())
    return kind(read_seed(seed), network=network) if effort is None else kind(read_seed(seed), float(effort), network)
