"""Users' own roles and events, which installed packages offer under the entry point group `pandemic.pieces`."""

from typing import Any

from pandemic.engine.events import Event
from pandemic.engine.pieces import Piece, Role
from pandemic.errors import FaultyPiece
from pandemic.fields import fold

GROUP = "pandemic.pieces"


def installed() -> dict[str, Any]:
    """The entry points by name. Listing them runs none of their code."""
    from importlib.metadata import entry_points  # Slow to import, and most games never need it.

    return {point.name: point for point in entry_points(group=GROUP)}


def create(name: str) -> Piece:
    """Raises FaultyPiece with the cause."""
    from pandemic.plugins.guards import describe, guard

    point = installed()[name]
    try:
        piece = point.load()()
    except Exception as error:
        raise FaultyPiece(f"pieces: {name} could not be loaded from {point.value}: {describe(error)}") from error
    if not isinstance(piece, Role | Event):
        raise FaultyPiece(f"pieces: {name} is neither a Role nor an Event")
    guard(piece)
    if fold(piece.name) != fold(name):
        raise FaultyPiece(f"pieces: the entry point {name} must have the name of its piece, {piece.name!r}")
    return piece


def previews() -> dict[str, Piece]:
    """Every installed piece, for a form to describe. A faulty one has its fault for a text."""
    pieces = {}
    for name in installed():
        try:
            pieces[name] = create(name)
        except FaultyPiece as fault:
            pieces[name] = Piece()
            pieces[name].name, pieces[name].text = name, str(fault)
    return pieces
