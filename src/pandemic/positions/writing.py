"""A state as a position: the public facts, and then the secrets."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from pandemic.engine import state as piles
from pandemic.engine.codes import NONE
from pandemic.engine.state import RESULTS, TABLE, State, hand_of
from pandemic.engine.turn import phase
from pandemic.positions.agenda import write_agenda
from pandemic.positions.values import write_slot
from pandemic.ruleset import RuleSet


def seed_of(state: State) -> int:
    return state.seed_high << 64 | state.seed_low


def card_names(state: State, cards: Iterable[int]) -> list[str]:
    return [state.rules.card_name(card) for card in cards]


def infection_names(state: State, cards: Iterable[int]) -> list[str]:
    return [state.rules.infection_cards[card] for card in cards]


def write_position(ruleset: RuleSet, state: State) -> dict[str, Any]:
    position: dict[str, Any] = {"rules": None, "seed": seed_of(state)} | write_public(ruleset, state)
    for seat, player in enumerate(position["players"]):
        player["hand"] = card_names(state, state.entries(hand_of(seat)))
    # Any other card that is listed nowhere is known to be out of the game.
    removed = [card for card in state.entries(piles.REMOVED) if state.rules.family_of[card].is_secret()]
    return position | {
        "player_deck": card_names(state, reversed(state.entries(piles.PLAYER_DECK))),
        "infection_deck": infection_names(state, reversed(state.entries(piles.INFECTION_DECK))),
        "seen_on_top": state.seen_on_top,
        "removed": sorted(card_names(state, removed)),
    }


def write_public(ruleset: RuleSet, state: State) -> dict[str, Any]:
    """Only what everyone at the table knows. Views are built on this."""
    rules = state.rules
    colours = list(enumerate(rules.colours))
    cubes = {
        name: held
        for place, name in enumerate(rules.places)
        if (held := {word: count for colour, word in colours if (count := state.cubes_at(place, colour))})
    }
    return {
        "rules": ruleset.write(),
        "players": [_write_player(state, seat) for seat in range(state.players)],
        "turn": state.turn,
        "phase": phase(state),
        "actions": state.actions,
        "cubes": cubes,
        "stations": [rules.places[place] for place in state.entries(piles.STATIONS)],
        "cured": [name for colour, name in colours if state.is_cured(colour)],
        "eradicated": [name for colour, name in colours if state.is_eradicated(colour)],
        "outbreaks": state.outbreaks,
        "epidemics_drawn": state.epidemics,
        "player_discard": card_names(state, state.entries(piles.PLAYER_DISCARD)),
        "infection_discard": infection_names(state, state.entries(piles.INFECTION_DISCARD)),
        "quarantines": {},
        "result": RESULTS[state.result],
        "turns_played": state.turns_played,
        "rate_marker": None if state.rate_marker == min(state.epidemics, len(rules.rates) - 1) else state.rate_marker,
        "agenda": write_agenda(state),
        "drawn": card_names(state, state.entries(piles.DRAWN)),
        "face_up": [_write_face_up(state, card) for card in state.entries(piles.FACE_UP)],
        "infections_left": state.infections_left,
        "infections_to_skip": state.infections_to_skip,
        "shuffles": state.shuffles,
        "player_piles": _write_piles(state),
        "infection_layers": _write_layers(state),
    } | {slot.key: write_slot(state, slot) for slot in rules.slots if slot.key}


def _write_player(state: State, seat: int) -> dict[str, Any]:
    role = state.role(seat)
    player: dict[str, Any] = {"role": role.name, "city": state.rules.places[state.pawn(seat)], "hand": None}
    if role.stores_card:
        player["stored"] = None if state.stored(seat) == NONE else state.rules.card_name(state.stored(seat))
    if state.rules.closed_hands:
        player["shown"] = sorted(card_names(state, filter(state.is_shown, state.entries(hand_of(seat)))))
    return player


def _write_face_up(state: State, card: int) -> dict[str, Any]:
    seat = state.seat_of(state.rules.cards[card])
    return {
        "card": state.rules.card_name(card),
        "seat": None if seat == TABLE else seat,
        "last_use": state.has(piles.LAST_USE, card),
    }


def _write_piles(state: State) -> list[dict[str, Any]]:
    known = zip(state.entries(piles.PILE_SIZES), state.entries(piles.PILE_DUES), strict=True)
    return [
        {"size": size, "holds": [family.name for family in state.rules.families if due & family.pile_bit]}
        for size, due in known
    ][::-1]


def _write_layers(state: State) -> list[list[str]]:
    layer_of = state.layers.__getitem__
    cards = sorted(filter(layer_of, state.entries(piles.INFECTION_DECK)), key=layer_of, reverse=True)
    return [sorted(infection_names(state, layer)) for _, layer in groupby(cards, layer_of)]
