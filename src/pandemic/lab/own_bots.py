"""Users' own bots: any class with `choose(game)`, named as `module:Class`."""

import importlib
import inspect
import sys
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from pandemic import bots
from pandemic.bots.playout import play_out
from pandemic.engine.chance import split_seed
from pandemic.engine.codes import MoveList
from pandemic.engine.knowledge import guess
from pandemic.fields import quote, suggestion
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
        player = _shipped(bot)
        player.start_game(*split_seed(self.random.getrandbits(128)))
        state = game.state.copy()
        play_out(state, player, MoveList())
        return Game(game.rules, state, None)


_shipped = cache(bots.load)


def redeal(game: Game, seed: int) -> Game:
    """A game that the team cannot tell from this one, with all that is hidden dealt by the seed."""
    return Game(game.rules, guess(game.state, *split_seed(seed)), None)


def is_own(name: str) -> bool:
    return ":" in name


def find_class(name: str) -> type[Any]:
    """The class that `module:Class` or `folder/file.py:Class` names. Raises ValueError."""
    where, _, class_name = (part.strip() for part in name.rpartition(":"))
    folder, module_name = (Path(where).parent, Path(where).stem) if where.endswith(".py") else (Path(), where)
    if str(folder.resolve()) not in sys.path:
        sys.path.append(str(folder.resolve()))
    try:
        module = importlib.import_module(module_name)
    except Exception as error:
        raise ValueError(f"bot: {quote(where)} could not be imported: {type(error).__name__}: {error}") from error
    found = getattr(module, class_name, None)
    if not inspect.isclass(found):
        raise ValueError(f"bot: {module!r} has no class {quote(class_name)}{suggestion(class_name, vars(module))}")
    if not callable(getattr(found, "choose", None)):
        raise ValueError(f"bot: {class_name} has no method choose(self, game)")
    return found


def create(name: str, seed: int) -> Any:
    """Any bot, shipped or not, ready for the deal with this seed."""
    bot = find_class(name)() if is_own(name) else bots.load(name, seed)
    if isinstance(bot, bots.Bot):
        bot.start_game(*split_seed(seed))
    elif isinstance(bot, OwnBot):
        bot.random = Random(f"bot {seed}")
    return bot


def loose_files(*names: str) -> list[Path]:
    """The files of those bots that are one module, which can be sent to a cluster. Packages must be installed there."""
    modules = [sys.modules[find_class(name).__module__] for name in names if is_own(name)]
    return [Path(module.__file__) for module in modules if module.__file__ and not module.__package__]
