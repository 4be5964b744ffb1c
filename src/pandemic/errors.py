"""The errors that a user's input can cause."""


class IllegalMove(ValueError):
    """A move or an undo was refused. The message says why, and the game is unchanged."""


class FaultyPiece(IllegalMove):
    """A user's own role or event is wrongly written. Whatever ran into it is refused, and the game is unchanged."""
