"""What a worker does: one bot plays some deals."""

import sys
import time
import traceback
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import dataclass
from random import Random

from pandemic import bots
from pandemic.bots.playout import Outcome, play_deals
from pandemic.engine.codes import MoveList
from pandemic.engine.state import State
from pandemic.engine.turn import play
from pandemic.errors import IllegalMove
from pandemic.fields import quote
from pandemic.game import Game
from pandemic.lab import own_bots
from pandemic.lab.deals import Deals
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


def check_bot(name: str) -> None:
    """Raises ValueError if there is no such bot."""
    with redirect_stdout(sys.stderr):
        if own_bots.is_own(name):
            own_bots.find_class(name)
        else:
            bots.load(name)


def play_all(bot: str, deals: Deals, outcomes: list[Outcome] | None = None) -> Tally:
    """`outcomes`, if given, gets an entry for each game. Raises BotError."""
    player = _play_own if own_bots.is_own(bot) else _play_shipped
    started = time.thread_time()  # A Dask worker may run several tasks in one process.
    results, decisions = player(bot, deals, outcomes)
    return Tally(results["won"], {cause: results[cause] for cause in CAUSES}, decisions, time.thread_time() - started)


def _play_shipped(bot: str, deals: Deals, outcomes: list[Outcome] | None) -> tuple[dict[str, int], int]:
    try:
        return play_deals(deals.setup.dealer, bots.load(bot, 0), deals.seed, deals.games, outcomes)
    except Exception:
        for seed in deals.seeds:  # The fast loop keeps no record, so find the failure again with one.
            play_game(bot, deals, seed)
        raise


def _play_own(bot: str, deals: Deals, outcomes: list[Outcome] | None) -> tuple[dict[str, int], int]:
    results: Counter[str] = Counter()
    decisions = 0
    for seed in deals.seeds:
        with redirect_stdout(sys.stderr):  # A bot's prints must not spoil `--json`.
            game = play_game(bot, deals, seed)
        results[str(game.result)] += 1
        decisions += game.move_count
        if outcomes is not None:
            outcomes.append(_outcome(game))
    return results, decisions


def play_game(name: str, deals: Deals, seed: int) -> Game:
    """One deal, through the front door. The bot is never shown the true game."""
    game = Game.new(seed=seed, **deals.options)
    disguises = Random(f"disguise {seed}")
    try:
        bot = own_bots.create(name, seed)
        while game.result is None:
            shown = own_bots.redeal(game, disguises.getrandbits(128))
            _play_choice(game, shown.state, bot.choose(shown))
    except (Exception, SystemExit) as error:
        details = "".join(f"# {line}\n" for line in traceback.format_exc().splitlines())
        raise BotError(name, seed, _one_line(error), f"{game.record()}\n{details}") from error
    return game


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
