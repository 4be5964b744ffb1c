"""A bot plays whole games, with no object made for any move."""

from mypy_extensions import i64

from pandemic.bots.bot import Bot
from pandemic.engine.chance import split_seed
from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.deal import Dealer
from pandemic.engine.state import ONGOING, RESULTS, State
from pandemic.engine.turn import advance, play


def play_out(state: State, bot: Bot, moves: MoveList) -> i64:
    """Plays the state to its end, and returns the number of decisions. `moves` is only room to work in."""
    decisions: i64 = 0
    advance(state, moves)
    while state.result == ONGOING:
        play(state, bot.pick(state, moves, NONE), moves)
        decisions += 1
    return decisions


def play_deals(dealer: Dealer, bot: Bot, first_seed: int, games: i64) -> tuple[dict[str, int], int]:
    """Plays consecutive seeds. Returns the number of games with each result, and of decisions in all."""
    counts = [0] * len(RESULTS)
    decisions: i64 = 0
    moves = MoveList()
    for game in range(games):
        seed_low, seed_high = split_seed(first_seed + int(game))
        state = dealer.deal(seed_low, seed_high)
        bot.start_game(seed_low, seed_high)
        decisions += play_out(state, bot, moves)
        counts[state.result] += 1
    return {name: counts[result] for result, name in enumerate(RESULTS) if name}, decisions
