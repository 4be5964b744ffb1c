"""A view lists what one seat may see. Reading one deals the rest."""

from collections import Counter
from typing import Any

from pandemic.engine import codes
from pandemic.engine import state as piles
from pandemic.engine.chance import split_seed
from pandemic.engine.codes import NONE
from pandemic.engine.knowledge import guess, hidden_cards
from pandemic.engine.state import MAX_CARDS, MAX_SEATS, State, empty_state, hand_of
from pandemic.fields import Field
from pandemic.positions.reading import MAX_HAND, read_position
from pandemic.positions.values import read_value
from pandemic.positions.writing import card_names, infection_names, write_public
from pandemic.ruleset import RuleSet, read_ruleset

_VIEW_KEYS = ("seat", "player_deck_size", "player_deck_top", "hidden_cards", "infection_deck_size", "infection_removed")


def write_view(ruleset: RuleSet, state: State, viewer: int) -> dict[str, Any]:
    rules = state.rules
    view = write_public(ruleset, state)
    for seat, player in enumerate(view["players"]):
        hand = state.entries(hand_of(seat))
        player["hand_size"] = len(hand)
        if seat == viewer or not rules.closed_hands:
            player["hand"] = card_names(state, hand)
    copies = hidden_cards(state, viewer)
    in_play = {*state.entries(piles.INFECTION_DECK), *state.entries(piles.INFECTION_DISCARD)}
    return view | {
        "seat": None if viewer == NONE else viewer,
        "player_deck_size": state.size(piles.PLAYER_DECK),
        "player_deck_top": card_names(state, state.entries(piles.PLAYER_DECK)[::-1][: state.seen_on_top]),
        "hidden_cards": {family.name: sum(copies[card] for card in family.cards) for family in rules.families},
        "removed": sorted(card_names(state, state.entries(piles.REMOVED))),
        "infection_deck_size": state.size(piles.INFECTION_DECK),
        "infection_removed": sorted(infection_names(state, set(range(len(rules.infection_cards))) - in_play)),
    }


def read_view(view: Any, seed: int) -> tuple[RuleSet, State]:
    """Completes the view to a position with the hidden cards anywhere, which the engine then deals properly."""
    data = Field(Field(view, "view").table())
    table = empty_state(read_ruleset(data.get("rules", {})).engine)
    players = data["players"].items(MAX_SEATS, 2)
    viewer = NONE if data.get("seat").value is None else data["seat"].integer(0, len(players) - 1)
    top = [field.value for field in data.get("player_deck_top", []).items()]
    hidden = _hidden_player_cards(table, data, players)

    position = {key: value for key, value in view.items() if key not in _VIEW_KEYS}
    position["players"] = [_complete_player(player, hidden) for player in players]
    position["player_deck"] = top + [name for name, _ in hidden]
    position["seen_on_top"] = len(top)
    position["infection_deck"] = _infection_deck(table, data)
    for deck in ("player_deck", "infection_deck"):
        size = data.get(f"{deck}_size", len(position[deck]))
        if size.integer(0, MAX_CARDS) != len(position[deck]):
            size.fail(f"the cards that are not accounted for make a deck of {len(position[deck])}")
    ruleset, state = read_position(position)
    for seat, player in enumerate(players):
        if seat != viewer and player.get("hand").value is not None:
            for card in state.entries(hand_of(seat)):
                state.show(card)
    return ruleset, guess(state, *split_seed(seed), viewer)


def _hidden_player_cards(table: State, data: Field, players: list[Field]) -> list[tuple[str, bool]]:
    """The right number of unseen cards of each family, each with whether a hand may hold it."""
    seen = [
        field
        for key in ("player_discard", "removed", "drawn", "player_deck_top")
        for field in data.get(key, []).items()
    ]
    seen += [entry["card"] for entry in data.get("face_up", []).items()]
    for player in players:
        seen += player.get("hand", []).items() + player.get("shown", []).items()
        seen += [player["stored"]] if player.get("stored").value is not None else []
    accounted = {read_value(table, codes.CARD, field) for field in seen}
    counts = data.get("hidden_cards", {})
    counts.allow_keys([family.name for family in table.rules.families])
    hidden = []
    for family in table.rules.families:
        cards = [card for card in family.cards if card not in accounted]
        if family.repeats:
            cards = [family.cards[0]] * counts[family.name].integer(0, MAX_CARDS)
        elif family.is_secret():
            cards = cards[: counts[family.name].integer(0, len(cards))]
        hidden += [(name, family.held) for name in card_names(table, cards)]
    return hidden


def _complete_player(player: Field, hidden: list[tuple[str, bool]]) -> dict[str, Any]:
    completed = {key: value for key, value in player.table().items() if key != "hand_size"}
    if player.get("hand").value is None:
        shown = [field.value for field in player.get("shown", []).items(MAX_HAND)]
        holdable = [card for card in hidden if card[1]]
        size = player.get("hand_size", len(shown)).integer(len(shown), min(MAX_HAND, len(shown) + len(holdable)))
        completed["hand"] = shown
        for card in holdable[: size - len(shown)]:
            hidden.remove(card)
            completed["hand"].append(card[0])
    return completed


def _infection_deck(table: State, data: Field) -> list[str]:
    deck = Counter(table.rules.infection_cards)
    for key in ("infection_discard", "infection_removed"):
        for field in data.get(key, []).items():
            deck[table.rules.infection_cards[read_value(table, codes.INFECTION_CARD, field)]] -= 1
    return list(deck.elements())
