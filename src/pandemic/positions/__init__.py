"""Positions and views: one moment of a game as JSON. docs/formats.md describes every key."""

from pandemic.positions.reading import read_position
from pandemic.positions.views import read_view, write_view
from pandemic.positions.writing import seed_of, write_position

__all__ = ["read_position", "read_view", "seed_of", "write_position", "write_view"]
