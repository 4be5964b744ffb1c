"""For whom the game waits in each of the engine's windows."""

from collections.abc import Sequence
from itertools import takewhile

from pandemic import Game, Happening
from pandemic.server.tables.party import BOTS, Party


def waits_for(
    game: Game, log: Sequence[Happening], party: Party, modes: Sequence[str], holds: set[int], present: set[int]
) -> set[int] | None:
    """The members who must all go on before `continue` is played. None if this is no window.

    Whoever has a choice to make is waited for. So is whoever wants a chance to play an event, unless they are away.
    """
    moves = game.legal_moves()
    choices = [(move.verb, move.seat) for move in moves if not move.anytime]
    if ("continue", game.turn) not in choices:
        return None
    deciding = {party.member_at(seat) for verb, seat in choices if verb != "continue" or game.phase == "draw"}
    # With closed hands, stopping only for those who hold an event would tell who does.
    able = range(len(modes)) if game.rules.hands == "closed" else {move.seat for move in moves if move.anytime}
    wanted = ("always", "key") if is_key_moment(log) else ("always",)
    wishing = {party.member_at(seat) for seat in able if modes[seat] in wanted or party.member_at(seat) == BOTS}
    return deciding | (wishing | holds) & present


def is_key_moment(log: Sequence[Happening]) -> bool:
    """From an epidemic until the next Infection card."""
    since = takewhile(lambda happening: happening.kind not in ("turn", "infection-card"), reversed(log))
    return any(happening.kind == "epidemic" for happening in since)
