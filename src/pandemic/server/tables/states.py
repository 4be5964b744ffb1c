"""What each screen is told: only what its member may see, and only the moves that they may make."""

from collections.abc import Callable
from typing import TypeVar

from pandemic import IllegalMove, Move, bots
from pandemic.server import describe, protocol, scenes
from pandemic.server.scenes import Model
from pandemic.server.tables import closed_hands, moving, seating
from pandemic.server.tables.party import BOTS, HOST, NOBODY, SPECTATOR
from pandemic.server.tables.table import Table
from pandemic.server.tables.trips import Planner
from pandemic.server.tables.watcher import Watcher

Part = TypeVar("Part")


def replies(table: Table, watcher: Watcher) -> list[Model]:
    """What is due to this watcher, which then counts as told."""
    gone = isinstance(watcher.notice, protocol.Gone)
    due: list[Model] = [_state(table, watcher)] if watcher.cause and not gone else []
    due += [_trips(table, watcher, watcher.traveller)] if watcher.traveller is not None and not gone else []
    due += [watcher.notice] if watcher.notice else []
    watcher.cause, watcher.notice = None, watcher.notice if gone else None
    watcher.traveller = None
    watcher.due.clear()
    if not any(other.cause for other in table.watchers):
        table.shared.clear()
    return due


def _trips(table: Table, watcher: Watcher, pawn: int) -> protocol.Trips:
    """Only for the player on turn, since the flights show their hand."""
    ways = Planner(table.game, pawn).ways() if watcher.member == table.current else {}
    return protocol.Trips(revision=table.saved.revision, pawn=pawn, ways=ways)


def _once(table: Table, key: object, work_out: Callable[[], Part]) -> Part:
    if key not in table.shared:
        table.shared[key] = work_out()
    part: Part = table.shared[key]
    return part


def _state(table: Table, watcher: Watcher) -> protocol.State:
    game, member = table.game, watcher.member
    seats = table.party.seats_of(member)
    closed = game.rules.hands == "closed" and not game.result
    _turn_screen(watcher, seats if closed else [], _once(table, "decider", lambda: describe.decider(game)))
    looking = watcher.looking

    scene = _once(table, ("scene", looking), lambda: describe.scene(game, looking, in_hindsight=bool(game.result)))
    if closed:
        moves = [] if looking is None else closed_hands.moves_in_sight(game, table.party, looking)
    else:
        moves = [move for move in game.legal_moves() if move.seat in seats]
    offers = [_offer(move, scene, looking) for move in moves if move.verb not in describe.PROCEEDING]
    outstanding = _once(table, "outstanding", table.outstanding)
    reader = seats[0] if len(seats) == 1 else None  # A shared screen keeps its log, so it gets the public one.
    state = protocol.State(
        cause=watcher.cause or "other",
        revision=table.saved.revision,
        setup=None if watcher.has_setup else describe.setup(game),
        bots=None if watcher.has_setup else list(bots.BOTS),
        scene=scene,
        log_kept=watcher.log_told,
        log=[describe.entry(happening.seen_by(reader)) for happening in table.log[watcher.log_told :]],
        offers=offers,
        ordering=any(offer.verb == "next" for offer in offers),
        proceed=_proceed(table, member, outstanding),
        driving=outstanding == set() and _driver(table) is watcher,
        why_not=_why_not(table, scene, offers, seats),
        can_undo=bool(seats) and _once(table, "can undo", lambda: _can_undo(table)),
        hold=member in table.holds,
        pauses=table.pauses,
        hands_closed=closed,
        looking=looking,
        proof=_once(table, "proof", lambda: describe.proof(game)) if game.result else None,
        company=_company(table, member, _once(table, "awaited", lambda: table.awaited(outstanding))),
        chat=[line for line in table.chat if line.number > watcher.chat_told],
    )
    watcher.has_setup, watcher.log_told = True, len(table.log)
    watcher.chat_told = table.chat[-1].number if table.chat else 0
    return state


def _turn_screen(watcher: Watcher, seats: list[int], decider: int) -> None:
    """One closed hand is always shown to its holder. Between several, a curtain comes down as the decision passes."""
    passed = decider in seats and decider != watcher.decider and decider != watcher.looking
    if len(seats) == 1:
        watcher.looking = seats[0]
    elif passed or watcher.looking not in seats:
        watcher.looking = None
    watcher.decider = decider


def _offer(move: Move, scene: scenes.Scene, looking: int | None) -> protocol.Offer:
    offer = describe.offer(move, scene)
    if looking not in (None, move.seat) and (taken := closed_hands.card_from_another(move)):
        label = f"Offer {taken[0]} to the {scene.players[move.seat].role}"
        return offer.model_copy(update={"title": "Offer a card", "label": label})
    return offer


def _why_not(table: Table, scene: scenes.Scene, offers: list[protocol.Offer], seats: list[int]) -> dict[str, str]:
    others = [player for player in scene.players if player.seat not in seats]
    theirs = {card: f"Only the {player.role} can play this." for player in others for card in player.hand or ()}
    events = {event.name for event in table.game.rules.engine.event_cards}
    reasons = {card: reason for card, reason in theirs.items() if card in events}
    return reasons | describe.why_not(table.game, scene, {*reasons, *(offer.event for offer in offers)})


def _can_undo(table: Table) -> bool:
    if table.game.result or not table.game.can_undo:
        return False
    try:
        return table.movers[-1] not in table.party.bots or bool(moving.undone(table))
    except IllegalMove:
        return False


def _proceed(table: Table, member: int, outstanding: set[int] | None) -> protocol.Proceed | None:
    game = table.game
    if outstanding is None:
        acting = member == table.current and any(move.verb == "pass" for move in game.legal_moves())
        return protocol.Proceed(moves=["pass", "continue"], ends_turn=True, automatic=False) if acting else None
    if member in outstanding or (not outstanding and moving.may_pass_freely(table, member)):
        ends_turn = game.phase == "draw" and member == table.current and bool(outstanding)
        return protocol.Proceed(moves=["continue"], ends_turn=ends_turn, automatic=not outstanding)
    return None


def _driver(table: Table) -> Watcher | None:
    """The one screen that passes the windows that nobody wants, at the pace of its own animations."""
    able = [watcher for watcher in table.watchers if moving.may_pass_freely(table, watcher.member)]
    return max(able, key=lambda watcher: watcher.moved_at, default=None) if table.in_motion else None


def _company(table: Table, member: int, waiting: set[int]) -> protocol.Company:
    party, present, proposal = table.party, table.present, table.proposal
    question = None
    if proposal and member in (proposal.asker, *proposal.asked):  # It may name a card in a closed hand.
        asked = [party.name(each) for each in proposal.asked]
        question = protocol.Question(text=proposal.text, yours=member == proposal.asker, asked=asked)
    return protocol.Company(
        you=None if member == SPECTATOR else member,
        host=member == HOST,
        online=party.online,
        members=[
            protocol.Member(id=each, name=name, present=each in present, awaited=each in waiting)
            for each, name in party.names.items()
        ],
        seats=[
            protocol.SeatHolder(
                holder=holder,
                awaited=party.member_at(seat) in waiting & {BOTS, NOBODY},
                may_hand=seating.may_hand(table, member, seat),
                may_relieve=seating.may_relieve(table, member, seat, waiting),
            )
            for seat, holder in enumerate(party.holders)
        ],
        spectators=sum(watcher.member == SPECTATOR for watcher in table.watchers),
        consent=party.consent,
        pace=party.pace,
        aim=table.aim,
        question=question,
    )
