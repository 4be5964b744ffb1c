"""The options of `Game.new`."""

from pandemic.options.declaring import Choice, Option, declare, describe_board, pool
from pandemic.options.reading import LEVELS, MAX_SEED, Options, Setup, read_seed, read_setup

__all__ = [
    "LEVELS",
    "MAX_SEED",
    "Choice",
    "Option",
    "Options",
    "Setup",
    "declare",
    "describe_board",
    "pool",
    "read_seed",
    "read_setup",
]
