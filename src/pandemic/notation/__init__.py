"""Moves as text: a verb, then its arguments with commas between."""

from pandemic.notation.names import NOUNS, arguments_of, fixed_names, names_of, vocabulary
from pandemic.notation.reading import read
from pandemic.notation.writing import label, named_arguments, write

__all__ = [
    "NOUNS",
    "arguments_of",
    "fixed_names",
    "label",
    "named_arguments",
    "names_of",
    "read",
    "vocabulary",
    "write",
]
