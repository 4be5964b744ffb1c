"""The Superbug's Bonus cards. Their mix and the Regional Response Team's effect are stand-ins: see the docs."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.codes import CARD, PLACE, MoveList, first_of, seat_of, second_of
from pandemic.engine.decks import spend
from pandemic.engine.pieces import ONE_PER_PILE, Card, Family
from pandemic.engine.rules import Rules
from pandemic.engine.state import State, hand_of
from pandemic.engine.travel import Travel, can_move

SAMPLE: Final = "Isolated Disease Sample"
TEAM: Final = "Regional Response Team"


class IsolatedDiseaseSample(Card):
    text = "Counts as a City card of its colour in a cure, and can be shared in any city of its colour."
    counts_for_cure = True


class RegionalResponseTeam(Card):
    text = "As an action, discard it to move to any city of its colour."


def add_bonus_cards(rules: Rules, mix: list[tuple[str, str]]) -> None:
    """`mix` has the title and the colour of each card."""
    family = rules.add_family(Family("bonus", ONE_PER_PILE, held=True))
    for index, (title, colour) in enumerate(mix):
        card: Card = IsolatedDiseaseSample() if title == SAMPLE else RegionalResponseTeam()
        copy = mix[: index + 1].count((title, colour))
        card.name = f"{colour.capitalize()} {title}" + (f" {copy}" if copy > 1 else "")
        card.colour = rules.colours.index(colour)
        rules.add_card(card, family)
    rules.add_action(RegionalResponse())


class RegionalResponse(Travel):
    name = "regional-response"
    title = TEAM
    text = "Discard a Regional Response Team to move to any city of its colour."
    arguments: tuple[str, ...] = (PLACE, CARD)
    label = "Go to {0}, spending the {1}"
    story = "{seat} joins a response team in {place}."

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        rules = state.rules
        for index in range(state.size(hand_of(seat))):
            card = state.at(hand_of(seat), index)
            if card >= rules.city_count and isinstance(rules.cards[card], RegionalResponseTeam):
                self._list_region(state, seat, card, moves)

    def _list_region(self, state: State, seat: i64, card: i64, moves: MoveList) -> None:
        colour = state.rules.cards[card].colour
        if can_move(state, seat, self):
            for place in range(state.rules.place_count):
                if state.rules.colour_of[place] == colour and place != state.pawn(seat):
                    moves.add(self.move(seat, place, card))

    def pay(self, state: State, move: i64) -> None:
        spend(state, seat_of(move), second_of(move))

    def why_no_way(self, state: State, move: i64) -> str:
        card = state.rules.cards[second_of(move)]
        if not isinstance(card, RegionalResponseTeam) or state.holder(card.id) != seat_of(move):
            return f"That takes a {TEAM} from your hand"
        return f"{state.rules.places[first_of(move)]} is not {state.rules.colours[card.colour]}"
