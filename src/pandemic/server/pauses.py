"""Which of the engine's windows are worth the players' attention."""

from collections.abc import Sequence
from itertools import takewhile

from pandemic import Game, Happening
from pandemic.server import protocol


def proceed(game: Game, log: Sequence[Happening], modes: Sequence[str], hold: bool) -> protocol.Proceed | None:
    moves = game.legal_moves()
    awaited = {move.verb for move in moves if not move.anytime}
    if "pass" in awaited:
        return protocol.Proceed(moves=["pass", "continue"], ends_turn=True, automatic=False)
    if "continue" not in awaited:
        return None
    if game.phase == "draw":
        return protocol.Proceed(moves=["continue"], ends_turn=True, automatic=False)
    # With closed hands, stopping only for those who hold an event would tell who does.
    able = range(len(modes)) if game.rules.hands == "closed" else {move.seat for move in moves if move.anytime}
    wishes = {modes[seat] for seat in able}
    wanted = hold or len(awaited) > 1 or "always" in wishes or ("key" in wishes and is_key_moment(log))
    return protocol.Proceed(moves=["continue"], ends_turn=False, automatic=not wanted)


def is_key_moment(log: Sequence[Happening]) -> bool:
    """From an epidemic until the next Infection card."""
    since = takewhile(lambda happening: happening.kind not in ("turn", "infection-card"), reversed(log))
    return any(happening.kind == "epidemic" for happening in since)
