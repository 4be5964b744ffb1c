"""Bots: `bots.load("random", seed=1).choose(game)`."""

from typing import SupportsIndex

from pandemic.bots.bot import Bot, RandomBot
from pandemic.fields import Field
from pandemic.options import read_seed

__all__ = ["BOTS", "Bot", "load"]

BOTS: dict[str, type[Bot]] = {"random": RandomBot}


def load(name: str, seed: SupportsIndex | None = None) -> Bot:
    """With the same seed and the same knowledge, a bot makes the same moves. Raises ValueError for an unknown name."""
    return Field(name, "bot").choice(BOTS, "bot")(read_seed(seed))
