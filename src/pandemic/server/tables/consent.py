"""Moves and undos that wait for other people to agree."""

from pandemic import IllegalMove, Move
from pandemic.server import describe, protocol
from pandemic.server.tables.closed_hands import card_from_another
from pandemic.server.tables.party import BOTS, NOBODY, Proposal
from pandemic.server.tables.table import Table


def needed_from(table: Table, moves: list[Move], member: int) -> set[int]:
    """Bots and open seats agree to everything. A card that its holder offers is always the taker's to refuse."""
    seats = {move.seat for move in moves if move.verb != "continue"}
    if table.party.consent:
        seats.update(*(_concerned(move, table.game.roles) for move in moves))
    return set(map(table.party.member_at, seats)) - {member, BOTS, NOBODY}


def _concerned(move: Move, roles: list[str]) -> set[int]:
    """The seats whose pawn, cards or role the move touches, besides its owner's."""
    seats = {roles.index(name) for kind, name in move.targets if kind == "seat" and name in roles}
    if move.pawn is not None:
        seats.add(move.pawn)
    if taken := card_from_another(move):
        seats.add(taken[1])
    return seats - {move.seat}


def ask(table: Table, member: int, asked: set[int], moves: list[Move]) -> None:
    """With no moves, it asks for an undo."""
    if (waiting := table.proposal) and waiting.asker != member:
        raise IllegalMove(f"{table.party.name(waiting.asker)} has asked something first, and waits for the answer.")
    if any(move.verb == "continue" for move in moves):
        raise IllegalMove("That needs another player's agreement before the game goes on.")
    with table.changing_party() as party:
        party.proposal = Proposal(
            revision=table.saved.revision,
            asker=member,
            asked=sorted(asked),
            moves=[str(move) for move in moves],
            text=_wish(table, moves, member),
        )


def _wish(table: Table, moves: list[Move], member: int) -> str:
    name = table.party.name(member)
    if not moves:
        return f"{name} asks to take back your last move."
    last = moves[-1]
    if table.party.member_at(last.seat) != member:
        return f"{name} offers you a card: {last.label}."
    who = f"The {table.game.roles[last.seat]} (a bot)" if member == BOTS else name
    labels = [move.label for move in moves if move.verb not in describe.PROCEEDING]
    return f"{who} asks: {', then '.join(labels)}?"


def hear(table: Table, member: int, answer: protocol.Answer) -> Proposal | None:
    """From someone who was asked, or from the asker, who may withdraw. Returns the proposal once all have agreed."""
    proposal = table.proposal
    # The text stands for the question, so that a yes never lands on a later one.
    if not proposal or (answer.revision, answer.text) != (proposal.revision, proposal.text):
        raise IllegalMove("That question is no longer open.")
    if member not in proposal.asked and (answer.agree or member != proposal.asker):
        raise IllegalMove("That question is not for you.")
    others = [other for other in proposal.asked if other != member]
    if answer.agree and not others:
        return proposal
    with table.changing_party() as party:
        party.proposal = proposal.model_copy(update={"asked": others}) if answer.agree else None
        if not answer.agree and member != proposal.asker and party.online:
            table.say(None, f"{party.name(member)} said no.")
    if not answer.agree and proposal.asker == BOTS:
        table.declined.update(proposal.moves)
    return None
