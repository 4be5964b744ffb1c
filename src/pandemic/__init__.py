"""Play and study Pandemic, the cooperative board game.

>>> from pandemic import Game
>>> game = Game.new(roles=["Medic", "Scientist"], seed=7)
>>> game.play("drive Chicago")
"""

from pandemic import bots
from pandemic.errors import IllegalMove
from pandemic.game import Game
from pandemic.move import Move
from pandemic.narration import Happening

__all__ = ["Game", "Happening", "IllegalMove", "Move", "bots"]
