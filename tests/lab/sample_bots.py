"""Bots as users would write them."""

import os
from pathlib import Path

from pandemic import Game
from pandemic.lab import OwnBot

WON = Game.from_record((Path(__file__).parents[1] / "records/won.txt").read_text())
WINNING_MOVES = [str(move) for move in WON.history()]


def name(bot):
    return f"{bot.__module__}:{bot.__name__}"


class Passer:
    """It has no base class."""

    def choose(self, game):
        print("thinking")
        moves = game.legal_moves()
        return "pass" if game.phase == "actions" else "continue" if "continue" in moves else moves[0]


class Dicer(OwnBot):
    def choose(self, game):
        return self.random.choice(game.legal_moves())


class OneTrick(Passer):
    """It knows how to win one deal."""

    script = None

    def choose(self, game):
        if self.script is None:
            self.script = WINNING_MOVES.copy() if game.view(0) == WON.after(0).view(0) else []
        return self.script.pop(0) if self.script else super().choose(game)


class Clumsy(Passer):
    def choose(self, game):
        if game.view()["turns_played"] == 2 and "Medic" in game.roles:
            return 1 / 0
        return super().choose(game)


class Lost:
    def choose(self, game):
        return "drive Tokyo"


class Silent:
    def choose(self, game):
        pass


class Fatal:
    def choose(self, game):
        os._exit(3)
