"""What a worker does: one bot plays some deals."""

import sys
import time
import traceback
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import dataclass
from random import Random

from pandemic.bots.playout import Outcome, play_deals
from pandemic.engine.chance import split_seed
from pandemic.engine.codes import MoveList
from pandemic.engine.state import State
from pandemic.engine.turn import play
from pandemic.errors import IllegalMove
from pandemic.fields import quote
from pandemic.game import Game
from pandemic.lab.deals import Deals
from pandemic.lab.naming import NamedBot
from pandemic.lab.own_bots import redeal
from pandemic.lab.tally import CAUSES, Tally
from pandemic.move import Move


@dataclass
class BotError(Exception):
    """A bot raised an error, or chose what is not a legal move."""

    bot: str
    seed: int
    problem: str
    record: str  # The game up to that moment, with the traceback as comments.

    def __str__(self) -> str:
        return f"The bot {self.bot} failed on deal {self.seed}: {self.problem}"

    def __reduce__(self) -> tuple[type["BotError"], tuple[str, int, str, str]]:
        return BotError, (self.bot, self.seed, self.problem, self.record)


def play_all(name: str, deals: Deals, outcomes: list[Outcome] | None = None) -> Tally:
    """`outcomes`, if given, gets an entry for each game. Raises BotError."""
    bot = NamedBot.find(name)
    player = _play_own if bot.own_class else _play_shipped
    started = time.thread_time()  # A Dask worker may run several tasks in one process.
    results, decisions = player(bot, deals, outcomes)
    return Tally(results["won"], {cause: results[cause] for cause in CAUSES}, decisions, time.thread_time() - started)


def _play_shipped(bot: NamedBot, deals: Deals, outcomes: list[Outcome] | None) -> tuple[dict[str, int], int]:
    player = bot.create(0)
    try:
        return play_deals(deals.setup.dealer, player, deals.seed, deals.games, outcomes)
    except Exception:
        _play_own(bot, deals, None)  # The fast loop keeps no record, so find the failure again with one.
        raise


def _play_own(bot: NamedBot, deals: Deals, outcomes: list[Outcome] | None) -> tuple[dict[str, int], int]:
    results: Counter[str] = Counter()
    decisions = 0
    setup = deals.setup
    for seed in deals.seeds:
        game = Game(setup.rules, setup.dealer.deal(*split_seed(seed)), setup)
        with redirect_stdout(sys.stderr):  # A bot's prints must not spoil `--json`.
            _play_game(bot, game, seed)
        results[str(game.result)] += 1
        decisions += game.move_count
        if outcomes is not None:
            outcomes.append(_outcome(game))
    return results, decisions


def _play_game(bot: NamedBot, game: Game, seed: int) -> None:
    """Through the front door. The bot is never shown the true game."""
    disguises = Random(f"disguise {seed}")
    try:
        player = bot.create(seed)
        while game.result is None:
            shown = redeal(game, disguises.getrandbits(128))
            _play_choice(game, shown.state, player.choose(shown))
    except (Exception, SystemExit) as error:
        details = "".join(f"# {line}\n" for line in traceback.format_exc().splitlines())
        raise BotError(str(bot), seed, _one_line(error), f"{game.record()}\n{details}") from error


def _play_choice(game: Game, shown: State, choice: object) -> None:
    if not isinstance(choice, Move | str):
        raise TypeError(f"choose returned {quote(choice)}, which is neither a move nor its notation")
    if isinstance(choice, Move) and choice.state is shown and game.legal_moves().codes.has(choice.code):
        choice = Move(game.state, choice.code)  # Quicker than by way of its notation.
    try:
        game.play(choice)
    except IllegalMove as refusal:
        raise IllegalMove(f"{quote(str(choice))} cannot be played: {refusal}") from None


def _one_line(error: BaseException) -> str:
    problem = " ".join(f"{type(error).__name__}: {error}".split())
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return problem if frame.filename == __file__ else f"{problem} ({frame.filename}, line {frame.lineno})"


def _outcome(game: Game) -> Outcome:
    outcome = Outcome()
    state = game.after(0).state.copy()
    outcome.begin(state)
    scratch = MoveList()
    for move in game.history():
        play(state, move.code, scratch)
    outcome.finish(state, game.move_count)
    return outcome
