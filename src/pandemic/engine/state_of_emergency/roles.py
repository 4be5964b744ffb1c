"""The roles of State of Emergency."""

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.engine.codes import CARD, COLOUR, NONE, PLACE, MoveList, first_of, seat_of, second_of, third_of
from pandemic.engine.cubes import can_treat, remove_cubes, treat, why_untreatable
from pandemic.engine.cures import CURE, cards_to_cure, cure_cards
from pandemic.engine.decks import count_bits, spend
from pandemic.engine.events import list_events, offer_continue
from pandemic.engine.pieces import Role
from pandemic.engine.rules import Rules
from pandemic.engine.state import State, hand_of
from pandemic.engine.state_of_emergency.bonus_cards import IsolatedDiseaseSample
from pandemic.engine.state_of_emergency.quarantines import quarantines_of
from pandemic.engine.state_of_emergency.response import respond, responses
from pandemic.engine.state_of_emergency.vaccines import vaccines_of
from pandemic.engine.travel import Travel, can_move, list_hubs, why_no_city_card, why_no_hub, why_not_held
from pandemic.engine.verbs import Step, Verb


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
        self.markers.extra_markers[self.id] = 2

    def actions(self) -> list[Verb]:
        return [RemoteQuarantine()]

    def on_enter(self, state: State, pawn: i64, verb: Verb) -> None:
        here = state.pawn(pawn)
        if pawn == state.seat_of(self) and self.markers.sides.get(state, here) == 1:
            self.markers.sides.set(state, 2, here)
            state.tell("quarantined", "{seat} renews the quarantine of {place}.", pawn, place=here, count=2)


class Deploy(Travel):
    name = "deploy"
    title = "Deploy to a station"
    text = "Move from anywhere to any research station."
    label = "Deploy to {0}"
    story = "{seat} deploys to {place}."

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        if can_move(state, seat, self):
            list_hubs(state, self, seat, NONE, state.pawn(seat), moves)

    def why_no_way(self, state: State, move: i64) -> str:
        return why_no_hub(state, first_of(move))


class Respond(Verb):
    name = "respond"
    title = "Respond"
    text = "Go to the city of the epidemic and treat there, for free."
    arguments: tuple[str, ...] = (PLACE, COLOUR)
    optional_arguments = 1
    label = "Go to {0}"
    long_label = "Go to {0} and treat {1}"
    story = "{seat} rushes to {place}."
    phase = "response"
    cost: i64 = 0

    def pawn(self, move: i64) -> i64:
        return seat_of(move)

    def apply(self, state: State, move: i64) -> None:
        state.take_task()
        respond(state, seat_of(move), seat_of(move), first_of(move), second_of(move), self)


class Response(Step):
    """Its argument is the epidemic's city."""

    name = "response"
    phase = "response"
    prompt = "The First Responder may go to the epidemic and treat there."
    arguments: tuple[str, ...] = (PLACE,)

    def __init__(self, role: Role, verb: Verb) -> None:
        self.role = role
        self.verb = verb

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        seat = state.seat_of(self.role)
        if seat == NONE:
            return
        city = first_of(task)
        colours = responses(state, seat, city, self.verb)
        if colours and NONE not in colours and state.pawn(seat) != city:
            colours.append(NONE)  # Her treatment is optional.
        for colour in colours:
            moves.add(self.verb.move(seat, city, colour))
        if moves.size:
            list_events(state, moves)
            offer_continue(state, moves, False)


class FirstResponder(Role):
    name = "First Responder"
    text = (
        "As an action, move to any research station. "
        "After an epidemic, on anyone's turn, you may go to its city and treat there for free."
    )
    pawn_colour = "#e2484d"

    def install(self, rules: Rules) -> None:
        self.response = rules.add_step(Response(self, rules.add_verb(Respond())))

    def actions(self) -> list[Verb]:
        return [Deploy()]

    def after_epidemic(self, state: State, place: i64) -> None:
        state.schedule(self.response.task(NONE, place))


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

    def list_cures(self, state: State, seat: i64, moves: MoveList) -> None:
        colour = state.rules.colour_of[state.pawn(seat)]
        price = cards_to_cure(state, seat, colour)
        held = state.size(hand_of(seat))
        # A laboratory's saving comes off the cards of the cure's own colour, of which one is always needed.
        price = max(price, i64(4))
        if seat != state.seat_of(self) or state.is_cured(colour) or held < price:
            return
        cards = vec[i64]([cure_cards(state, seat, other) for other in range(4)])
        for choice in range(1 << held):
            fits = count_bits(choice) == price
            for other in range(4):
                fits = fits and count_bits(choice & cards[other]) == (price - 3 if other == colour else 1)
            if fits:
                moves.add(CURE.move(seat, colour, choice))


class RemoteTreat(Verb):
    name = "remote-treat"
    title = "Treat from afar"
    text = "Show a City card to treat in that city, wherever you are."
    arguments: tuple[str, ...] = (PLACE, COLOUR)
    label = "Treat {1} in {0}"

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for index in range(state.size(hand_of(seat))):
            card = state.at(hand_of(seat), index)
            for colour in range(state.rules.colour_count):
                if card < state.rules.city_count and can_treat(state, card, colour):
                    moves.add(self.move(seat, card, colour))

    def apply(self, state: State, move: i64) -> None:
        state.show(first_of(move))
        treat(state, seat_of(move), first_of(move), second_of(move))

    def why_not(self, state: State, move: i64) -> str:
        unpaid = why_no_city_card(state, seat_of(move), first_of(move))
        return unpaid or why_untreatable(state, first_of(move), second_of(move))


class Dispense(Verb):
    name = "dispense"
    title = "Remove one cube anywhere"
    text = "Remove one cube of a cured disease anywhere, or show a Disease Sample to remove one in its own region."
    arguments: tuple[str, ...] = (PLACE, COLOUR)
    label = "Remove a {1} cube from {0}"

    def _sample(self, state: State, seat: i64, colour: i64) -> i64:
        for index in range(state.size(hand_of(seat))):
            card = state.rules.cards[state.at(hand_of(seat), index)]
            if card.colour == colour and isinstance(card, IsolatedDiseaseSample):
                return card.id
        return NONE

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        rules = state.rules
        for colour in range(rules.colour_count):
            cured = state.is_cured(colour)
            if cured or self._sample(state, seat, colour) != NONE:
                for place in range(rules.place_count):
                    if state.cubes_at(place, colour) and (cured or rules.colour_of[place] == colour):
                        moves.add(self.move(seat, place, colour))

    def apply(self, state: State, move: i64) -> None:
        if not state.is_cured(second_of(move)):
            state.show(self._sample(state, seat_of(move), second_of(move)))
        remove_cubes(state, first_of(move), second_of(move), 1, seat_of(move))

    def why_not(self, state: State, move: i64) -> str:
        if state.cubes_at(first_of(move), second_of(move)):
            return f"The {state.rules.colours[second_of(move)]} disease is not cured"
        return why_untreatable(state, first_of(move), second_of(move))


class RemoteVaccinate(Verb):
    name = "remote-vaccinate"
    title = "Vaccinate from afar"
    text = "Show a City card and spend a dose to clear that city of purple."
    arguments: tuple[str, ...] = (PLACE,)
    label = "Distribute vaccine in {0}"

    def install(self, rules: Rules) -> None:
        self.vaccines = vaccines_of(rules)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        for index in range(state.size(hand_of(seat))):
            card = state.at(hand_of(seat), index)
            if card < state.rules.city_count and self.vaccines.can_vaccinate(state, seat, card):
                moves.add(self.move(seat, card))

    def apply(self, state: State, move: i64) -> None:
        state.show(first_of(move))
        self.vaccines.vaccinate(state, seat_of(move), first_of(move))

    def why_not(self, state: State, move: i64) -> str:
        unpaid = why_no_city_card(state, seat_of(move), first_of(move))
        return unpaid or self.vaccines.why_not_vaccinate(state, seat_of(move), first_of(move))


class Pharmacist(Role):
    name = "Pharmacist"
    text = (
        "As an action, show a City card to treat in that city, wherever you are. "
        "As an action, remove one cube of a cured disease from anywhere."
    )
    pawn_colour = "#f2a3b3"

    def __init__(self) -> None:
        super().__init__()
        self.has_vaccine = False

    def install(self, rules: Rules) -> None:
        self.has_vaccine = "superbug" in rules.options

    def actions(self) -> list[Verb]:
        verbs: list[Verb] = [RemoteTreat(), Dispense()]
        return [*verbs, RemoteVaccinate()] if self.has_vaccine else verbs


class FieldTrip(Travel):
    name = "field-trip"
    title = "Go to the Hinterlands"
    text = "Move from a research station to any Hinterlands space."
    label = "Go out to {0}"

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
