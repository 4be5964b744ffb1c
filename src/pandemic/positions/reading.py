"""A position as a state, with every check that keeps the engine from an impossible one."""

from typing import Any

from pandemic.engine import codes
from pandemic.engine import state as piles
from pandemic.engine.chance import split_seed
from pandemic.engine.cubes import FULL, has_won
from pandemic.engine.state import MAX_SEATS, ONGOING, RESULTS, TABLE, WON, State, empty_state
from pandemic.fields import Field
from pandemic.options import read_seed
from pandemic.positions.agenda import read_agenda
from pandemic.positions.cards import CardReader, read_layers, read_piles
from pandemic.positions.values import read_slot, read_value
from pandemic.ruleset import RuleSet, read_ruleset

MAX_HAND = 14
KEYS = (
    *("rules", "seed", "players", "turn", "phase", "actions", "cubes", "stations", "cured", "eradicated", "outbreaks"),
    *("epidemics_drawn", "player_deck", "player_discard", "infection_deck", "infection_discard", "quarantines"),
    *("result", "turns_played", "rate_marker", "agenda", "drawn", "face_up", "infections_left", "infections_to_skip"),
    *("shuffles", "player_piles", "infection_layers", "seen_on_top", "removed"),
)


def read_position(position: Any) -> tuple[RuleSet, State]:
    data = Field(Field(position, "position").table())
    ruleset = read_ruleset(data.get("rules", {}))
    state = empty_state(ruleset.engine)
    slots = [slot.key for slot in state.rules.slots if slot.key]
    data.allow_keys([*KEYS, *slots])
    if data.get("quarantines").value and "quarantines" not in slots:
        data["quarantines"].fail("this game is played without the challenge quarantines")

    cards = CardReader(ruleset, state)
    _read_players(state, data["players"], ruleset, cards)
    _read_counters(state, data, 12 if ruleset.expansions or ruleset.pieces else 4)
    _read_cubes(state, data.get("cubes", {}))
    _read_cures(state, data)
    _read_stations(state, data.get("stations", [state.rules.board.start]))
    _read_face_up(state, data.get("face_up", []), cards)
    cards.read_piles(data)
    read_piles(state, data)
    read_layers(state, data.get("infection_layers", []))
    for slot in state.rules.slots:
        read_slot(state, slot, data.get(slot.key))
    for piece in state.rules.pieces:
        piece.on_load(state)
    if state.size(piles.STATIONS) > state.station_limit:
        data.get("stations").fail(f"this game has only {state.station_limit} research stations")
    if state.result == ONGOING and has_won(state):
        data.get("result").fail("with these cures the game is won")
    if state.result == WON and not has_won(state):
        data["result"].fail("these cures do not win the game")
    read_agenda(state, data)
    return ruleset, state


def _read_players(state: State, data: Field, ruleset: RuleSet, cards: CardReader) -> None:
    players = data.items(MAX_SEATS, 2)
    state.players = len(players)
    for seat, player in enumerate(players):
        player.allow_keys(("role", "city", "hand", "stored", "shown"))
        role = ruleset.read_role(player["role"])
        if state.in_force(role):
            player["role"].fail(f"only one player can be the {role.name}")
        state.set_role(seat, role)
        state.set_pawn(seat, read_value(state, codes.PLACE, player.get("city", state.rules.board.start)))
        for field in player.get("hand", []).items(MAX_HAND):
            card = cards.claim(field)
            if not state.rules.family_of[card].held:
                field.fail(f"{state.rules.card_name(card)} is never in a hand")
            state.add_to_hand(seat, card)
        for field in player.get("shown", []).items(MAX_HAND):
            if state.holder(card := cards.read(field)) == seat:
                state.show(card)
        if player.get("stored").value is not None:
            card = cards.claim(player["stored"])
            if not role.stores_card:
                player["stored"].fail(f"the {role.name} cannot store a card")
            if card not in state.rules.event_ids:
                player["stored"].fail(f"{state.rules.card_name(card)} is not an event")
            state.store(seat, card)


def _read_counters(state: State, data: Field, most_actions: int) -> None:
    rules = state.rules
    state.seed_low, state.seed_high = split_seed(read_seed(data.get("seed", 0).value))
    if data.get("result").value is not None:
        state.result = data["result"].choice({name: n for n, name in enumerate(RESULTS) if name}, "result")
    state.turn = data.get("turn", 0).integer(0, state.players - 1)
    state.turns_played = data.get("turns_played", 0).integer(0, 1000)
    state.actions = data.get("actions", 4).integer(0, most_actions)
    state.outbreaks = data.get("outbreaks", 0).integer(0, rules.outbreak_limit - (state.result == ONGOING))
    state.epidemics = data.get("epidemics_drawn", 0).integer(0, 1000)
    last_space = len(rules.rates) - 1
    state.rate_marker = data.get("rate_marker", min(state.epidemics, last_space)).integer(0, last_space)
    state.infections_left = data.get("infections_left", 0).integer(0, 12)
    state.infections_to_skip = data.get("infections_to_skip", 0).integer(0, 1)
    state.shuffles = data.get("shuffles", 0).integer(0, 10_000)


def _read_cubes(state: State, data: Field) -> None:
    for name, held in data.entries():
        place = read_value(state, codes.PLACE, name)
        for word, count in held.entries():
            colour = read_value(state, codes.COLOUR, word)
            if state.cubes_at(place, colour):
                count.fail("these cubes are listed twice")
            state.change_cubes(place, colour, count.integer(0, FULL))
    for colour, disease in enumerate(state.rules.board.diseases):
        if state.supply(colour) < 0:
            data.fail(f"{state.on_board(colour)} {disease.name} cubes are placed, but there are only {disease.cubes}")


def _read_cures(state: State, data: Field) -> None:
    for field in data.get("cured", []).items():
        state.cured |= 1 << read_value(state, codes.COLOUR, field)
    for field in data.get("eradicated", []).items():
        colour = read_value(state, codes.COLOUR, field)
        if not state.is_cured(colour):
            field.fail(f"{field.value} must be in cured too")
        if state.on_board(colour):
            field.fail(f"{field.value} still has cubes on the board")
        state.eradicated |= 1 << colour
    for colour in range(state.rules.colour_count):
        if state.result == ONGOING and state.is_cured(colour) and not state.on_board(colour):
            state.eradicated |= 1 << colour


def _read_stations(state: State, data: Field) -> None:
    for field in data.items(state.station_limit):
        place = read_value(state, codes.PLACE, field)
        if state.has_station(place):
            field.fail(f"{field.value} is there twice")
        state.add_station(place)


def _read_face_up(state: State, data: Field, cards: CardReader) -> None:
    for field in data.items(24):
        field.allow_keys(("card", "seat", "last_use"))
        card = state.rules.cards[cards.claim(field["card"])]
        if not card.lasts:
            field["card"].fail(f"{card.name} never lies face up")
        state.push(piles.FACE_UP, card.id)
        state.switch_on(
            card, read_value(state, codes.SEAT, field["seat"]) if card.id in state.rules.event_ids else TABLE
        )
        if field.get("last_use", False).flag():
            state.push(piles.LAST_USE, card.id)
