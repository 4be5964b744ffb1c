"""The Colonel, the Gene Splicer and the Veterinarian."""

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.engine.codes import CARD, NONE, PLACE, MoveList, first_of, seat_of, second_of, third_of
from pandemic.engine.cures import CURE, cards_to_cure, cure_cards
from pandemic.engine.decks import count_bits, spend
from pandemic.engine.pieces import Role
from pandemic.engine.rules import Rules
from pandemic.engine.state import State, hand_of
from pandemic.engine.state_of_emergency.quarantines import quarantines_of
from pandemic.engine.travel import Travel, can_move, why_no_hub, why_not_held
from pandemic.engine.verbs import Verb


class RemoteQuarantine(Verb):
    name = "remote-quarantine"
    title = "Quarantine any city"
    text = "Spend any City card to put a quarantine marker anywhere."
    arguments: tuple[str, ...] = (PLACE, CARD, PLACE)
    optional_arguments = 1
    label = "Quarantine {0}, spending {1}"
    long_label = "Move the quarantine of {2} to {0}, spending {1}"

    def install(self, rules: Rules) -> None:
        self.markers = quarantines_of(rules)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for source in self.markers.sources(state):
            for index in range(state.size(hand_of(seat))):
                card = state.at(hand_of(seat), index)
                if card < state.rules.city_count:
                    self.markers.list_sites(state, self.move(seat, 0, card, source), moves)

    def apply(self, state: State, move: i64) -> None:
        self.markers.impose(state, seat_of(move), first_of(move), third_of(move))
        spend(state, seat_of(move), second_of(move))

    def why_not(self, state: State, move: i64) -> str:
        unpaid = why_not_held(state, seat_of(move), second_of(move))
        return unpaid or self.markers.why_not(state, first_of(move), third_of(move))


class Colonel(Role):
    name = "Colonel"
    text = (
        "There are two more quarantine markers, and a worn one is renewed when you enter its city. "
        "As an action, spend any City card to quarantine any city."
    )
    needs: tuple[str, ...] = ("quarantines",)
    pawn_colour = "#8a9440"

    def install(self, rules: Rules) -> None:
        self.markers = quarantines_of(rules)
        self.markers.extra_markers.append((self, 2))

    def actions(self) -> list[Verb]:
        return [RemoteQuarantine()]

    def on_enter(self, state: State, pawn: i64, verb: Verb) -> None:
        here = state.pawn(pawn)
        if pawn == state.seat_of(self) and self.markers.sides.get(state, here) == 1:
            self.markers.sides.set(state, 2, here)
            state.tell("quarantined", "{seat} renews the quarantine of {place}.", pawn, place=here, count=2)


class GeneSplicer(Role):
    name = "Gene Splicer"
    text = (
        "At a research station you may also cure that city's own disease "
        "with two cards of its colour and one of each of the three others."
    )
    pawn_colour = "#7b6cf0"

    def why_unusable(self, rules: Rules) -> str:
        usual = rules.city_colours == 4 and rules.cards_to_cure == 5
        return "" if usual else "needs a board with four diseases and cures of five cards"

    def price(self, state: State, seat: i64, colour: i64) -> i64:
        """A laboratory's saving comes off the cards of the cure's own colour, of which one is always needed."""
        return max(cards_to_cure(state, seat, colour), i64(4))

    def list_cures(self, state: State, seat: i64, moves: MoveList) -> None:
        colour = state.rules.colour_of[state.pawn(seat)]
        price = self.price(state, seat, colour)
        held = state.size(hand_of(seat))
        if seat != state.seat_of(self) or state.is_cured(colour) or held < price:
            return
        cards = vec[i64]([cure_cards(state, seat, other) for other in range(4)])
        for choice in range(1 << held):
            fits = count_bits(choice) == price
            for other in range(4):
                fits = fits and count_bits(choice & cards[other]) == (price - 3 if other == colour else 1)
            if fits:
                moves.add(CURE.move(seat, colour, choice))

    def why_no_cure(self, state: State, move: i64) -> str:
        seat = seat_of(move)
        colour = first_of(move)
        is_mixed = second_of(move) != NONE and second_of(move) & ~cure_cards(state, seat, colour) != 0
        if seat != state.seat_of(self) or colour >= state.rules.city_colours or not is_mixed:
            return ""
        name = state.rules.colours[colour]
        if colour != state.rules.colour_of[state.pawn(seat)]:
            return f"The mixed cure of {name} needs a station in a {name} city"
        return f"The mixed cure takes exactly {self.price(state, seat, colour) - 3} {name} and 1 of each other colour"


class FieldTrip(Travel):
    name = "field-trip"
    title = "Go to the Hinterlands"
    text = "Move from a research station to any Hinterlands space."
    label = "Go out to {0}"
    story = "{seat} makes a field trip to {place}."

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        here = state.pawn(seat)
        if state.is_hub(here) and can_move(state, seat, self):
            for place in range(state.rules.city_count, state.rules.place_count):
                if place != here:
                    moves.add(self.move(seat, place))

    def why_no_way(self, state: State, move: i64) -> str:
        not_rural = f"{state.rules.places[first_of(move)]} is not a Hinterlands space"
        return why_no_hub(state, state.pawn(seat_of(move))) or not_rural


class Veterinarian(Role):
    name = "Veterinarian"
    text = "As an action, move from a research station to any Hinterlands space. There, you treat two cubes at once."
    needs: tuple[str, ...] = ("hinterlands",)
    pawn_colour = "#d9b98a"

    def actions(self) -> list[Verb]:
        return [FieldTrip()]

    def cubes_treated(self, state: State, seat: i64, place: i64, colour: i64, count: i64) -> i64:
        return max(count, i64(2)) if seat == state.seat_of(self) and place >= state.rules.city_count else count
