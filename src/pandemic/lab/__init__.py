"""Many games at once: `simulate` and `compare`, with shipped bots or your own. See docs/research.md."""

from pandemic.lab.comparison import Comparison, Side, compare
from pandemic.lab.own_bots import OwnBot
from pandemic.lab.playing import BotError
from pandemic.lab.simulation import simulate
from pandemic.lab.tally import Tally

__all__ = ["BotError", "Comparison", "OwnBot", "Side", "Tally", "compare", "simulate"]
