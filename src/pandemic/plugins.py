"""Users' own roles and events, which installed packages offer under the entry point group `pandemic.pieces`."""

from typing import Any

from pandemic.engine.adoption import adopt
from pandemic.engine.events import Event
from pandemic.engine.pieces import Piece, Role

GROUP = "pandemic.pieces"


def installed() -> dict[str, Any]:
    """The entry points by name. No code of theirs runs until a game names one."""
    from importlib.metadata import entry_points  # Slow to import, and most games never need it.

    return {point.name: point for point in entry_points(group=GROUP)}


def create(name: str) -> Piece:
    try:
        piece = installed()[name].load()()
    except Exception as error:
        raise ValueError(f"pieces: {name} could not be loaded: {type(error).__name__}: {error}") from error
    if not isinstance(piece, Role | Event):
        raise ValueError(f"pieces: {name} is neither a Role nor an Event")
    adopt(piece)
    if piece.name != name:
        raise ValueError(f"pieces: the entry point {name} must have the name of its piece, {piece.name!r}")
    return piece
