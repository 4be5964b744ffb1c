"""One deal for each date, the same for everyone, with the champion's result on it to beat."""

from dataclasses import dataclass
from datetime import date
from hashlib import sha256

from pandemic import Game, bots
from pandemic.printing import counted

# Players and epidemics, from Monday on. To change these, or the seed, would change the deals of past dates too.
WEEK = ((2, 4), (3, 4), (4, 4), (2, 5), (3, 5), (4, 5), (2, 6))
SQUARES = {"blue": "🟦", "yellow": "🟨", "black": "⬛", "red": "🟥"}
NO_CURE = "⬜"


@dataclass(frozen=True)
class Score:
    won: bool
    turns: int
    outbreaks: int
    cured: list[str]  # In the order of their cures.

    def __str__(self) -> str:
        ending = "won in" if self.won else f"lost with {counted(len(self.cured), 'cure')} after"
        return f"{ending} {counted(self.turns, 'turn')}, {counted(self.outbreaks, 'outbreak')}"


def deal(day: date) -> Game:
    players, epidemics = WEEK[day.weekday()]
    seed = int.from_bytes(sha256(f"pandemic daily {day.isoformat()}".encode()).digest()[:16])
    return Game.new(players=players, epidemics=epidemics, seed=seed)


def score(game: Game) -> Score:
    cured = [str(happening.colour) for happening in game.log if happening.kind == "cured"]
    return Score(game.result == "won", game.summary().turn_number, game.view()["outbreaks"], cured)


def champion_score(day: date) -> Score:
    """Plays the deal out, which takes some seconds. The bot sees no more than a player does."""
    game = deal(day)
    while not game.result:
        game = after_champions_turn(game)
    return score(game)


def after_champions_turn(game: Game) -> Game:
    game, turn = game.copy(), game.state.turns_played
    bot = bots.load("champion", seed=0)
    while not game.result and game.state.turns_played == turn:
        game.play(bot.choose(game) or "continue")
    return game


def verdict(yours: Score, champion: Score) -> str:
    """ "ahead", "level" or "behind". A win goes by fewer turns, a loss by more cures and then more turns."""
    mine, its = _rank(yours), _rank(champion)
    return "ahead" if mine > its else "level" if mine == its else "behind"


def _rank(score: Score) -> tuple[int, ...]:
    return score.won, len(score.cured), -score.turns if score.won else score.turns, -score.outbreaks


def share_line(day: date, yours: Score, champion: Score, *, hints: bool = False) -> str:
    """It gives away no card."""
    squares = "".join(SQUARES[colour] for colour in yours.cured).ljust(len(SQUARES), NO_CURE)
    standing = {"ahead": "Ahead of", "level": "Level with", "behind": "Behind"}[verdict(yours, champion)]
    result = f"{yours}{', with hints' * hints}"
    return f"Pandemic daily {day.isoformat()} {squares} {result}. {standing} the champion ({champion})."
