"""Reads where each card of a position is, and what the players know of the decks."""

from collections import Counter

from pandemic.engine import codes
from pandemic.engine import state as piles
from pandemic.engine.state import MAX_CARDS, State
from pandemic.fields import Field
from pandemic.positions.values import read_value
from pandemic.ruleset import RuleSet


class CardReader:
    def __init__(self, ruleset: RuleSet, state: State) -> None:
        self.ruleset = ruleset
        self.state = state
        self.found: dict[int, str] = {}
        self.infections_found: dict[int, str] = {}
        self.count = 0

    def read(self, field: Field) -> int:
        try:
            return read_value(self.state, codes.CARD, field)
        except ValueError:
            self.ruleset.refuse_absent(field)
            raise

    def claim(self, field: Field) -> int:
        """Reads a card that must not be anywhere else."""
        card = self.read(field)
        rules = self.state.rules
        if card in self.found and not rules.family_of[card].repeats:
            field.fail(f"{rules.card_name(card)} is there twice: it is also at {self.found[card]}")
        self.found[card] = field.path
        self.count += 1
        if self.count > MAX_CARDS:
            field.fail(f"a game has room for {MAX_CARDS} Player cards")
        return card

    def claim_infection_card(self, field: Field) -> int:
        names = self.state.rules.infection_cards
        first = read_value(self.state, codes.INFECTION_CARD, field)
        for card in range(first, first + names.count(names[first])):
            if card not in self.infections_found:
                self.infections_found[card] = field.path
                return card
        field.fail(f"{names[first]} is there once too often: it is also at {self.infections_found[first]}")

    def read_piles(self, data: Field) -> None:
        state = self.state
        for field in data.get("player_discard", []).items():
            state.push(piles.PLAYER_DISCARD, self.claim(field))
        for field in data.get("drawn", []).items(4):
            card = self.claim(field)
            if state.rules.family_of[card].held:
                field.fail(f"{field.value} goes to the hand when it is drawn")
            state.push(piles.DRAWN, card)
        for card in reversed([self.claim(field) for field in data["player_deck"].items()]):
            state.push(piles.PLAYER_DECK, card)
        for field in data.get("infection_discard", []).items():
            state.push(piles.INFECTION_DISCARD, self.claim_infection_card(field))
        for card in reversed([self.claim_infection_card(field) for field in data["infection_deck"].items()]):
            state.push(piles.INFECTION_DECK, card)
        removed = {self.read(field) for field in data.get("removed", []).items()}
        for card, family in enumerate(state.rules.family_of):
            if card not in self.found and not family.repeats and (card in removed or not family.is_secret()):
                state.push(piles.REMOVED, card)


def read_piles(state: State, data: Field) -> None:
    """Knowledge that does not fit the deck's size and contents is dropped: the deck is taken as it is given."""
    rules = state.rules
    deck = state.entries(piles.PLAYER_DECK)
    state.seen_on_top = min(data.get("seen_on_top", 0).integer(0, MAX_CARDS), len(deck))
    unseen = deck[: len(deck) - state.seen_on_top]
    bits = {family.name: family.pile_bit for family in rules.families if family.pile_bit}
    known = []
    for field in data.get("player_piles", []).items(12):
        field.allow_keys(("size", "holds"))
        holds = {name.choice(bits, "kind of card") for name in field.get("holds", []).items(8)}
        known.append((field["size"].integer(max(1, len(holds)), MAX_CARDS), holds))
    due = Counter(bit for _, holds in known for bit in holds)
    present = Counter(bit for card in unseen if (bit := rules.family_of[card].pile_bit))
    if sum(size for size, _ in known) == len(unseen) and due == present:
        for size, holds in reversed(known):
            state.push(piles.PILE_SIZES, size)
            state.push(piles.PILE_DUES, sum(holds))


def read_layers(state: State, data: Field) -> None:
    names = state.rules.infection_cards
    unplaced = state.entries(piles.INFECTION_DECK)[::-1]
    layers = data.items()
    state.top_layer = len(layers)
    for depth, layer in enumerate(layers):
        for field in layer.items():
            name = names[read_value(state, codes.INFECTION_CARD, field)]
            if (card := next((card for card in unplaced if names[card] == name), None)) is not None:
                unplaced.remove(card)
                state.layers[card] = len(layers) - depth
