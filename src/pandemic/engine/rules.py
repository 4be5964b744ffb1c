"""What is fixed for a whole game: the board as numbers, and every piece, verb and step in play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, TypeVar

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from pandemic.board import Board
from pandemic.engine.adoption import adopt
from pandemic.engine.codes import COLOUR, NONE, PLACE, SEAT, head_of
from pandemic.engine.hooks import Hooks
from pandemic.engine.pieces import BEFORE_HANDS, ONE_PER_PILE, Card, Family, InfectionCard, Piece, Role
from pandemic.engine.slots import Slot
from pandemic.engine.state import MAX_CARDS, MAX_PIECES, MAX_SEATS
from pandemic.engine.verbs import Step, Verb
from pandemic.fields import fold

if TYPE_CHECKING:
    from pandemic.engine.events import Event

V = TypeVar("V", bound=Verb)
S = TypeVar("S", bound=Step)


class Rules:
    """`pandemic.engine.assembly` fills it in. After that it never changes, and games share it."""

    def __init__(self, board: Board, options: list[str], closed_hands: bool) -> None:
        self.board = board
        self.options = options
        self.closed_hands = closed_hands

        self.places = [place.name for place in board.places]
        self.colours = [disease.name for disease in board.diseases]
        self.place_count: i64 = len(self.places)
        self.colour_count: i64 = len(self.colours)
        self.city_count: i64 = sum(place.is_city for place in board.places)
        self.colour_of: Final = vec[i64]([self.colours.index(place.disease) for place in board.places])
        self.population = vec[i64]([place.population for place in board.places])
        self.neighbours: Final = vec[vec[i64]]([_neighbours(board, self.places, name) for name in self.places])
        self._linked: Final = vec[u8]([0] * (self.place_count * self.place_count))
        for place in range(self.place_count):
            for neighbour in self.neighbours[place]:
                self._linked[place * self.place_count + neighbour] = 1
        self.start: i64 = self.places.index(board.start)
        self.rates: Final = vec[i64](board.rates)
        self.setup_infections = vec[i64](board.setup_infections)
        self.outbreak_limit: i64 = board.outbreak_limit
        self.cards_to_cure: i64 = board.cards_to_cure
        # Colours from here on have no cities: cards of any colours cure them.
        self.city_colours: i64 = len({place.disease for place in board.places})
        self.untreatable: i64 = 0  # A bit for each colour.
        self.lottery_for_first_player = False
        self.discards_epidemics = False
        self.safe_hand: i64 = 0  # So many cards are within every hand limit of this game.

        self.pieces: list[Piece] = []
        self.unusable: dict[str, str] = {}  # Why a piece of a box in play was left out.
        self.roles = vec[Role]()
        self.cards = vec[Card]()
        self.families = vec[Family]()
        self.family_of = vec[Family]()
        self.cure_colour = vec[i64]()  # For each card, the colour that it counts as in a cure, or NONE.
        self.event_cards: list[Event] = []
        self.event_ids = vec[i64]()
        self.event_bit = vec[i64]()  # For each card: its bit in `State.events_held`, or 0.
        self.infection_cards = self.places[: self.city_count]
        self.special_infection_cards: list[InfectionCard] = []
        self.verbs = vec[Verb]()
        self.common_actions = vec[Verb]()  # Those that options add for every role.
        self.steps = vec[Step]()
        self.turn: list[Step] = []
        self.turn_tasks = vec[i64]()
        self.slots: list[Slot] = []
        self.turn_slots = vec[Slot]()
        self.hooks = Hooks([])

        self.cities = self.add_family(Family("city", BEFORE_HANDS, held=True))
        self.events = self.add_family(Family("event", BEFORE_HANDS, held=True))
        self.epidemics = self.add_family(Family("epidemic", ONE_PER_PILE, held=False))
        self.epidemics.rank = 100
        self.epidemics.player_orders = False

    def add_piece(self, piece: Piece) -> None:
        if len(self.pieces) == MAX_PIECES:
            raise ValueError(f"a game has room for {MAX_PIECES} pieces")
        piece.index = len(self.pieces)
        self.pieces.append(piece)
        piece.install(self)

    def admits(self, piece: Piece) -> bool:
        """Whether the piece has what it needs. If not, the reason is kept for whoever asks for it."""
        missing = [option for option in piece.needs if option not in self.options]
        reason = "needs " + " and ".join(missing) if missing else piece.why_unusable(self)
        if reason:
            self.unusable[piece.name] = reason
        return not reason

    def piece(self, name: str) -> Piece:
        for piece in self.pieces:
            if piece.name == name:
                return piece
        raise KeyError(name)

    def add_role(self, role: Role) -> None:
        role.id = len(self.roles)
        self.roles = append(self.roles, role)
        self.add_piece(role)
        for verb in role.actions():
            role.verbs = append(role.verbs, self.add_verb(verb))

    def add_family(self, family: Family) -> Family:
        family.id = len(self.families)
        # A card that is drawn into a closed hand goes unseen, so the players cannot follow its family.
        if family.dealing == ONE_PER_PILE and not (family.held and self.closed_hands):
            family.pile_bit = 1 << sum(other.pile_bit != 0 for other in self.families)
        self.families = append(self.families, family)
        return family

    def add_card(self, card: Card, family: Family) -> None:
        if len(self.cards) == MAX_CARDS:
            raise ValueError(f"a game has room for {MAX_CARDS} Player cards")
        card.id = len(self.cards)
        self.cards = append(self.cards, card)
        self.family_of = append(self.family_of, family)
        self.cure_colour = append(self.cure_colour, card.colour if card.counts_for_cure else i64(NONE))
        family.add(card.id)
        if family is not self.cities:
            self.add_piece(card)

    def add_infection_card(self, card: InfectionCard) -> None:
        card.id = len(self.infection_cards)
        self.infection_cards.append(card.name)
        self.special_infection_cards.append(card)
        self.add_piece(card)

    def add_verb(self, verb: V) -> V:
        adopt(verb)
        verb.id = len(self.verbs)
        self.verbs = append(self.verbs, verb)
        verb.install(self)
        return verb

    def add_action(self, verb: Verb) -> None:
        """Adds an action that every role may take."""
        self.common_actions = append(self.common_actions, self.add_verb(verb))

    def add_step(self, step: S) -> S:
        adopt(step)
        step.id = len(self.steps)
        step.may_wait = type(step).list_moves is not Step.list_moves
        self.steps = append(self.steps, step)
        return step

    def add_to_turn(self, step: Step, before: Step) -> None:
        self.turn.insert(self.turn.index(before), self.add_step(step))

    def add_slot(self, slot: Slot) -> Slot:
        lengths = {PLACE: self.place_count, SEAT: i64(MAX_SEATS), COLOUR: self.colour_count}
        slot.length = lengths.get(slot.per, 1)
        slot.offset = sum(other.length for other in self.slots)
        self.slots.append(slot)
        if slot.each_turn:
            self.turn_slots = append(self.turn_slots, slot)
        return slot

    def verb_of(self, move: i64) -> Verb:
        return self.verbs[head_of(move)]

    def step_of(self, task: i64) -> Step:
        return self.steps[head_of(task)]

    def are_linked(self, one: i64, other: i64) -> bool:
        return self._linked[one * self.place_count + other] != 0

    def card_name(self, card: i64) -> str:
        return self.cards[card].name


def _neighbours(board: Board, places: list[str], name: str) -> vec[i64]:
    """In alphabetical order, which is the order of a chain of outbreaks."""
    linked = [link[1] if link[0] == name else link[0] for link in board.links if name in link]
    return vec[i64]([places.index(other) for other in sorted(linked, key=fold)])
