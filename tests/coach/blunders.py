"""Plants one blunder in a bot's game."""

from random import Random

from pandemic import Game, bots
from pandemic.odds import risks

KINDS = ("a cure in hand not made", "a sure outbreak ignored")


def planted(game: Game, kind: str, bot: bots.Bot, seed: int) -> int | None:
    """Plays the game out. At the first chance of such a blunder, the player wanders about instead.

    Returns that turn's number, or None if no chance came.
    """
    blunder = turn = None
    while not game.result:
        if blunder is None and game.phase == "actions" and game.state.turns_played != turn:
            turn = game.state.turns_played
            if wandered := _wandering(game, kind, Random(seed)):
                blunder = turn + 1
                for move in wandered:
                    game.play(move)
                continue
        game.play(bot.choose(game))
    return blunder


def _wandering(game: Game, kind: str, random: Random) -> list[str] | None:
    good, bad = game.copy(), game.copy()
    for move in bots.Analyst(0).plans(game, 1)[0].moves:
        if move.reveals:
            return None
        good.play(str(move))
    while bad.phase == "actions" and not bad.result:
        bad.play(random.choice([move for move in bad.legal_moves() if move.verb == "drive" and move.pawn == move.seat]))
    if kind == KINDS[0]:
        cures = [move for move in good.history()[game.move_count :] if move.verb == "cure"]
        is_blunder = any(set(cure.spends) <= set(game.view()["players"][game.turn]["hand"]) for cure in cures)
    else:
        prevented, ignored = risks(good, 100), risks(bad, 100)
        is_blunder = any(ignored[place].outbreak >= 0.95 and prevented[place].outbreak <= 0.05 for place in ignored)
    return [*map(str, bad.history()[game.move_count :]), "continue"] if is_blunder else None
