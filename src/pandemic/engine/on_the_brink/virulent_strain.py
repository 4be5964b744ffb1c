"""The Virulent Strain challenge: every Epidemic makes one disease worse in a way of its own."""

from typing import Final

from mypy_extensions import i64

from pandemic.engine.chance import TIE_BREAK, below
from pandemic.engine.codes import COLOUR, FLAG, NONE, PLACE
from pandemic.engine.cubes import BY_DIE, BY_INFECTION_CARD, BY_OTHER, infect, revive, settle_revival
from pandemic.engine.decks import lay_face_up
from pandemic.engine.draw import Epidemic
from pandemic.engine.pieces import Module, Piece, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import INFECTION_DISCARD, ONGOING, PLAYER_DISCARD, REMOVED, TABLE, State
from pandemic.engine.verbs import Verb

FOR_GOOD: Final = "for the rest of the game"


class VirulentStrain(Module):
    name = "virulent-strain"
    title = "Virulent Strain"
    text = "The commonest disease at the first epidemic becomes virulent, and each epidemic makes it worse."

    def __init__(self) -> None:
        self.strain = Slot("virulent_strain", COLOUR)

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.strain)
        cards: list[VirulentEpidemic] = [
            ChronicEffect(self.strain),
            ComplexMolecularStructure(self.strain),
            GovernmentInterference(self.strain),
            HiddenPocket(self.strain),
            RateEffect(self.strain),
            SlipperySlope(self.strain),
            UnacceptableLoss(self.strain),
            UncountedPopulations(self.strain),
        ]
        for card in cards:
            rules.add_card(card, rules.epidemics)

    def on_load(self, state: State) -> None:
        for card in state.rules.epidemics.cards:
            if self.strain.get(state) == NONE and state.in_force(state.rules.cards[card]):
                raise ValueError("virulent_strain: a colour is needed once one of its cards is face up")

    def statuses(self, state: State) -> list[Status]:
        if self.strain.get(state) == NONE:
            return []
        return [Status("virulent", self.title, "Each epidemic makes it worse.", colour=self.strain.get(state))]


class VirulentEpidemic(Epidemic):
    """With a `lasts` its effect begins once its epidemic is over. Otherwise it strikes before Intensify."""

    def __init__(self, strain: Slot) -> None:
        self.strain = strain

    def resolve(self, state: State) -> None:
        super().resolve(state)
        if state.result == ONGOING:
            self._decide_strain(state)

    def _decide_strain(self, state: State) -> None:
        if self.strain.get(state) != NONE:
            return
        rules = state.rules
        # Of the purple diseases, only the untreatable Superbug can be the strain.
        colours = [c for c in range(rules.colour_count) if c < rules.city_colours or rules.untreatable >> c & 1]
        most = max([state.on_board(colour) for colour in colours])
        tied = [colour for colour in colours if state.on_board(colour) == most]
        self.strain.set(state, tied[below(state.stream(TIE_BREAK, 0), 0, len(tied))])
        state.revealed = True
        state.tell("strain", "The {colour} disease becomes the Virulent Strain.", colour=self.strain.get(state))

    def before_intensify(self, state: State) -> None:
        self._decide_strain(state)
        state.tell("emergency", "{card}: {name}", card=self.id, name=self.text)
        self.strike(state, self.strain.get(state))

    def strike(self, state: State, strain: i64) -> None:
        pass

    def put_away(self, state: State) -> None:
        if self.lasts:
            lay_face_up(state, self, TABLE)
        else:
            state.push(PLAYER_DISCARD if state.rules.discards_epidemics else REMOVED, self.id)


class LastingEpidemic(VirulentEpidemic):
    lasts = FOR_GOOD


class ChronicEffect(LastingEpidemic):
    name = "Chronic Effect"
    text = "In the infection step, a city of the strain that has none of its cubes gets two."

    def cubes_to_add(self, state: State, place: i64, colour: i64, count: i64) -> i64:
        routine = state.cause in (BY_INFECTION_CARD, BY_DIE)
        if count == 0 or not routine or colour != self.strain.get(state) or state.cubes_at(place, colour):
            return count
        if not state.is_eradicated(colour):
            state.tell("effect", "{card} doubles the infection of {place}.", place=place, card=self.id)
        return 2


class ComplexMolecularStructure(LastingEpidemic):
    name = "Complex Molecular Structure"
    text = "The strain's cure takes one more card."

    def cards_to_cure(self, state: State, seat: i64, colour: i64, count: i64) -> i64:
        return count + 1 if colour == self.strain.get(state) else count

    def cards_showing_cubes(self, state: State, colour: i64, count: i64) -> i64:
        return count + 1 if colour == self.strain.get(state) and colour >= state.rules.city_colours else count


class GovernmentInterference(LastingEpidemic):
    name = "Government Interference"
    text = "A pawn cannot leave a city with cubes of the strain until one has been treated there this turn."

    def install(self, rules: Rules) -> None:
        self.treated = rules.add_slot(Slot("colours_treated", per=PLACE, most=255))  # A bit for each colour.
        rules.add_piece(Treatments(self.treated))
        self.quarantines = next((slot for slot in rules.slots if slot.key == "quarantines"), None)

    def grounds(self, state: State, pawn: i64, verb: Verb) -> bool:
        here = state.pawn(pawn)
        strain = self.strain.get(state)
        if state.cubes_at(here, strain) == 0 or self.treated.get(state, here) >> strain & 1:
            return False
        return self.quarantines is None or self.quarantines.get(state, here) == 0


class Treatments(Piece):
    """Keeps count from the start of the turn, since Government Interference, and the strain, may come later in it."""

    always_in_force = True

    def __init__(self, treated: Slot) -> None:
        self.treated = treated
        self.any_treated = Slot("", FLAG)  # Spares clearing every place on every turn.

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.any_treated)

    def on_load(self, state: State) -> None:
        self.any_treated.set(state, min(self.treated.total(state), i64(1)))

    def on_turn_end(self, state: State) -> None:
        if self.any_treated.get(state):
            self.any_treated.clear(state)
            self.treated.clear(state)

    def on_treat(self, state: State, place: i64, colour: i64) -> None:
        self.any_treated.set(state, 1)
        self.treated.set(state, self.treated.get(state, place) | 1 << colour, place)


class HiddenPocket(VirulentEpidemic):
    name = "Hidden Pocket"
    text = "If the strain is eradicated, it returns: each of its cities in the Infection discard pile gets a cube."

    def strike(self, state: State, strain: i64) -> None:
        if not state.is_eradicated(strain):
            return
        revive(state, strain)
        for card in state.entries(INFECTION_DISCARD):
            if card < state.rules.city_count and state.rules.colour_of[card] == strain:
                infect(state, card, strain, 1, BY_OTHER)
        settle_revival(state, strain)


class RateEffect(LastingEpidemic):
    name = "Rate Effect"
    text = "An infection step that turns over a city of the strain turns over one more card."

    def install(self, rules: Rules) -> None:
        self.stage = rules.add_slot(Slot("rate_effect", most=2, each_turn=True))  # 1: triggered, 2: used.

    def on_infections(self, state: State) -> None:
        self.stage.clear(state)

    def on_infect(self, state: State, place: i64, colour: i64) -> None:
        own_city = state.rules.colour_of[place] == self.strain.get(state)
        if state.cause == BY_INFECTION_CARD and (own_city or colour == self.strain.get(state)):
            self.stage.set(state, max(self.stage.get(state), i64(1)))

    def after_infection_card(self, state: State) -> None:
        if state.infections_left or self.stage.get(state) != 1 or state.is_eradicated(self.strain.get(state)):
            return
        self.stage.set(state, 2)
        state.infections_left = 1
        if state.result == ONGOING:
            state.tell("extra-infection", "{card} turns over one more card.", card=self.id)


class SlipperySlope(LastingEpidemic):
    name = "Slippery Slope"
    text = "Each outbreak of the strain moves the outbreak marker two spaces."

    def outbreak_steps(self, state: State, colour: i64, steps: i64) -> i64:
        if colour != self.strain.get(state):
            return steps
        state.tell("effect", "{card} makes this outbreak count one more.", card=self.id)
        return steps + 1


class UnacceptableLoss(VirulentEpidemic):
    name = "Unacceptable Loss"
    text = "Four cubes of the strain leave the supply for good."

    def install(self, rules: Rules) -> None:
        self.lost = rules.add_slot(Slot("cubes_lost", most=8))

    def on_load(self, state: State) -> None:
        if lost := self.lost.get(state):
            strain = self.strain.get(state)
            if strain == NONE or state.supply(strain) < lost:
                raise ValueError("cubes_lost: the supply of the virulent_strain did not have so many")
            state.change_supply(strain, -lost)

    def strike(self, state: State, strain: i64) -> None:
        lost = min(state.supply(strain), i64(4))
        self.lost.add(state, lost)
        state.change_supply(strain, -lost)
        state.tell("cubes-lost", "The supply loses {cubes} for good.", colour=strain, count=lost)

    def statuses(self, state: State) -> list[Status]:
        lost = self.lost.get(state)
        text = "So many cubes of the strain have left the supply."
        return [Status("effect", self.name, text, lost, lasts=FOR_GOOD)] if lost else []


class UncountedPopulations(VirulentEpidemic):
    name = "Uncounted Populations"
    text = "Every city with exactly one cube of the strain gets a second."

    def strike(self, state: State, strain: i64) -> None:
        for place in range(state.rules.place_count):
            if state.cubes_at(place, strain) == 1:
                infect(state, place, strain, 1, BY_OTHER)
