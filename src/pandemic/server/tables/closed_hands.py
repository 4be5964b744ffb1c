"""Moves that name a card in another player's hand, which may be closed."""

from pandemic import Game, Move
from pandemic.engine.codes import CARD
from pandemic.engine.state import hand_of
from pandemic.server.tables.party import BOTS, Party


def card_from_another(move: Move) -> tuple[str, int] | None:
    """The card that the move takes from another player's hand, and that player's seat."""
    state = move.state
    if CARD not in state.rules.verb_of(move.code).arguments:
        return None
    named = {name for kind, name in move.targets if kind == CARD}
    for seat in range(state.players):
        for card in map(state.rules.card_name, state.entries(hand_of(seat))):
            if card in named and seat != move.seat:
                return card, seat
    return None


def moves_in_sight(game: Game, party: Party, seat: int) -> list[Move]:
    """With closed hands, what a screen that shows this seat's hand may see and play.

    A move that takes a card is its holder's to offer, since the taker cannot see it. A bot offers the card of the
    city that it stands in.
    """
    moves = []
    for move in game.legal_moves():
        taken = card_from_another(move)
        if taken is None:
            in_sight = move.seat == seat
        elif party.member_at(taken[1]) == BOTS:
            in_sight = move.seat == seat and taken[0] == game.board.places[game.state.pawn(seat)].name
        else:
            in_sight = taken[1] == seat and move.seat not in party.bots
        if in_sight:
            moves.append(move)
    return moves
