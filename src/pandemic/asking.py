"""Whom to ask first when several seats could move."""

from collections.abc import Iterable

from pandemic.game import Game


def in_asking_order(game: Game, seats: Iterable[int]) -> list[int]:
    """Seats for which nobody waits come first, since their moment for an event passes once the others have moved."""
    awaited = game.awaited
    return sorted(seats, key=lambda seat: awaited.index(seat) if seat in awaited else -1)
