"""The base class for users' own bots."""

import threading
from functools import cache
from random import Random

from pandemic import bots
from pandemic.bots.playout import play_out
from pandemic.engine.chance import split_seed
from pandemic.engine.codes import MoveList
from pandemic.engine.knowledge import guess
from pandemic.game import Game
from pandemic.move import Move


class OwnBot:
    """A base for your bot. Write `choose`, and take all chance from `self.random`.

    A simulation makes a new instance for each deal, and seeds `random` for that deal.
    """

    random = Random()

    def choose(self, game: Game) -> Move | str:
        """The team's next move, or its notation.

        `game` agrees with all that the players know, but its hidden cards are dealt anew, so it gives nothing away.
        """
        raise NotImplementedError(f"{type(self).__name__} has no choose(self, game)")

    def sample(self, game: Game) -> Game:
        """One of the futures that agree with what the players know, to play on freely."""
        return redeal(game, self.random.getrandbits(128))

    def finish(self, game: Game, bot: str = "random") -> Game:
        """The end that a shipped bot reaches from here, played in compiled code. `game` is left as it is."""
        player = _shipped(bot, threading.get_ident())
        player.start_game(*split_seed(self.random.getrandbits(128)))
        state = game.state.copy()
        play_out(state, player, MoveList())
        return Game(game.rules, state, None)


@cache
def _shipped(name: str, thread: int) -> bots.Bot:
    """A Dask worker may have several threads, and a bot plays one game at a time."""
    return bots.load(name)


def redeal(game: Game, seed: int) -> Game:
    """A game that the team cannot tell from this one, with all that is hidden dealt by the seed."""
    return Game(game.rules, guess(game.state, *split_seed(seed)), None)
