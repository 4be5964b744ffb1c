"""Puts the core, the options and users' own pieces together as one set of rules."""

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.board import Board
from pandemic.engine.cures import CURE, TREAT
from pandemic.engine.draw import BETWEEN_CARDS, DRAW, INTENSIFY, RESOLVE_DRAWN, RESOLVE_FIRST, Epidemic
from pandemic.engine.events import CONTINUE, Event, PlayEvent
from pandemic.engine.hands import DISCARD, GIVE, HAND_LIMIT, TAKE
from pandemic.engine.hooks import Hooks
from pandemic.engine.infections import FIRST_INFECTION, INFECTIONS, NEXT_INFECTION
from pandemic.engine.pieces import BEFORE_HANDS, Card, Family, Module, Piece, Role
from pandemic.engine.rules import Rules
from pandemic.engine.stations import BUILD
from pandemic.engine.travel import CHARTER, DIRECT, DRIVE, SHUTTLE
from pandemic.engine.turn import ACTIONS, END_TURN, PASS
from pandemic.engine.verbs import Step, Verb
from pandemic.fields import fold


def assemble(board: Board, modules: list[Module], own_pieces: list[Piece], closed_hands: bool) -> Rules:
    """`board` is as the modules configured it. Raises ValueError if the parts do not fit together."""
    rules = Rules(board, [module.name for module in modules], closed_hands)
    _add_core(rules)
    for module in modules:
        rules.add_piece(module)

    boxed = [piece for module in modules for piece in module.contents()]
    replaced = [alias for piece in boxed for alias in piece.aliases]
    for piece in boxed:
        if piece.name not in replaced and rules.admits(piece):
            _add_to_pool(rules, piece, rules.events)
    # Users' events are always in the deck, however few of the boxed ones are.
    own_events = rules.add_family(Family("own event", BEFORE_HANDS, held=True)) if own_pieces else rules.events
    for piece in own_pieces:
        if not rules.admits(piece):
            raise ValueError(f"pieces: {piece.name} {rules.unusable[piece.name]}")
        _add_to_pool(rules, piece, own_events)
    if len(rules.epidemics.cards) == 0:
        rules.epidemics.repeats = True
        rules.add_card(Epidemic(), rules.epidemics)

    _refuse_twins(rules, "card", [card.name for card in rules.cards])
    _refuse_twins(
        rules, "Infection card", list(dict.fromkeys(rules.infection_cards[rules.city_count :])) + rules.places
    )
    _refuse_twins(rules, "role", [role.name for role in rules.roles])
    rules.turn_tasks = vec[i64]([step.task() for step in reversed(rules.turn)])
    rules.event_ids = vec[i64]([event.id for event in rules.event_cards])
    bits = {event.id: 1 << index for index, event in enumerate(rules.event_cards)}
    rules.event_bit = vec[i64]([bits.get(card.id, 0) for card in rules.cards])
    rules.hooks = Hooks(rules.pieces)
    if len(rules.hooks.hand_limit) == 0:
        rules.safe_hand = min([role.cards_in_hand for role in rules.roles])
    return rules


def _add_core(rules: Rules) -> None:
    # All rules share these objects, so they come first and get the same numbers in each.
    verbs: list[Verb] = [DRIVE, DIRECT, CHARTER, SHUTTLE, BUILD, TREAT, GIVE, TAKE, CURE, PASS]
    verbs += [DISCARD, CONTINUE, RESOLVE_FIRST]
    for verb in verbs:
        rules.add_verb(verb)
    rules.turn = [ACTIONS, DRAW, HAND_LIMIT, INFECTIONS, END_TURN]
    others: list[Step] = [RESOLVE_DRAWN, BETWEEN_CARDS, INTENSIFY, FIRST_INFECTION, NEXT_INFECTION]
    for step in rules.turn + others:
        rules.add_step(step)
    for city in range(rules.city_count):
        card = Card()
        card.name = rules.places[city]
        card.colour = rules.colour_of[city]
        card.counts_for_cure = True
        rules.add_card(card, rules.cities)


def _add_to_pool(rules: Rules, piece: Piece, events: Family) -> None:
    if isinstance(piece, Role):
        rules.add_role(piece)
    elif isinstance(piece, Event):
        rules.add_verb(PlayEvent(piece))
        rules.add_card(piece, events)
        rules.event_cards.append(piece)
    else:
        raise ValueError(f"pieces: {piece.name} is neither a Role nor an Event")


def _refuse_twins(rules: Rules, what: str, names: list[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if fold(name) in seen:
            source = "board" if fold(name) in map(fold, rules.places) else "pieces"
            raise ValueError(f"{source}: the name {name} is taken: this game has another {what} that is typed alike")
        seen.add(fold(name))
