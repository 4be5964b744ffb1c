"""A bot plays whole games, with no object made for any move."""

from mypy_extensions import i64

from pandemic.bots.bot import Bot
from pandemic.engine.chance import split_seed
from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.deal import Dealer
from pandemic.engine.decks import count_bits
from pandemic.engine.listener import Fact, Listener
from pandemic.engine.state import ONGOING, RESULTS, State
from pandemic.engine.turn import advance, play


class Outcome(Listener):
    """How one game went. It listens to the game, and `finish` notes the rest."""

    def __init__(self) -> None:
        self.outbreak_places: list[str] = []
        self.roles: list[str] = []
        self.result = ""
        self.turns: i64 = 0
        self.decisions: i64 = 0
        self.cures: i64 = 0
        self.outbreaks: i64 = 0
        self.epidemics: i64 = 0

    def begin(self, state: State) -> None:
        self.roles = [state.role(seat).name for seat in range(state.players)]
        state.listener = self

    def hear(self, state: State, fact: Fact) -> None:
        if fact.kind == "outbreak":
            self.outbreak_places.append(state.rules.places[fact.place])

    def finish(self, state: State, decisions: i64) -> None:
        self.result = RESULTS[state.result] or ""
        self.turns = state.turns_played + 1
        self.decisions = decisions
        self.cures = count_bits(state.cured)
        self.outbreaks = state.outbreaks
        self.epidemics = state.epidemics


def play_out(state: State, bot: Bot, moves: MoveList) -> i64:
    """Plays the state to its end, and returns the number of decisions. `moves` is only room to work in."""
    decisions: i64 = 0
    advance(state, moves)
    while state.result == ONGOING:
        play(state, bot.pick(state, moves, NONE), moves)
        decisions += 1
    return decisions


def play_deals(
    dealer: Dealer, bot: Bot, first_seed: int, games: i64, outcomes: list[Outcome] | None = None
) -> tuple[dict[str, int], int]:
    """Plays consecutive seeds. Returns the number of games with each result, and of decisions in all.

    `outcomes`, if given, gets an entry for each game.
    """
    counts = [0] * len(RESULTS)
    decisions: i64 = 0
    moves = MoveList()
    for game in range(games):
        seed_low, seed_high = split_seed(first_seed + int(game))
        state = dealer.deal(seed_low, seed_high)
        bot.start_game(seed_low, seed_high)
        if outcomes is None:
            decisions += play_out(state, bot, moves)
        else:
            outcome = Outcome()
            outcome.begin(state)
            outcome.finish(state, play_out(state, bot, moves))
            outcomes.append(outcome)
            decisions += outcome.decisions
        counts[state.result] += 1
    return {name: counts[result] for result, name in enumerate(RESULTS) if name}, decisions
