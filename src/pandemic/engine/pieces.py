"""Roles, cards, challenges and house rules are all pieces: a name, a text and the hooks that they override."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from pandemic.board import Board
from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.verbs import Verb
from pandemic.fields import Field

if TYPE_CHECKING:
    from pandemic.engine.rules import Rules
    from pandemic.engine.state import State

# How the cards of a family enter the Player deck.
BEFORE_HANDS: Final = 0
TWO_PER_PLAYER: Final = 1
AFTER_HANDS: Final = 2
ONE_PER_PILE: Final = 3


class Status:
    """Something for the interfaces to show: on a place, beside a seat, on a colour, or else on the table."""

    def __init__(
        self,
        key: str,
        title: str,
        text: str,
        value: int | None = None,
        place: i64 = NONE,
        seat: i64 = NONE,
        colour: i64 = NONE,
        lasts: str = "",
    ) -> None:
        self.key = key
        self.title = title
        self.text = text
        self.value = value
        self.place = place
        self.seat = seat
        self.colour = colour
        self.lasts = lasts


@mypyc_attr(allow_interpreted_subclasses=True)
class Piece:
    """A hook is called only while its piece is in force. Every game with the same options shares the piece,
    so what changes in a game belongs in a `Slot`. A hook that is given a value returns it, changed or not."""

    name = ""
    text = ""
    aliases: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()  # Options without which the piece has no meaning.
    always_in_force = False  # Otherwise a role is while someone has it, and a card while it lies face up.
    priority = 0  # Lower goes first, where several pieces use one hook.
    index: i64 = 0

    def why_unusable(self, rules: Rules) -> str:
        """What the piece lacks on this board, if anything."""
        return ""

    def install(self, rules: Rules) -> None:
        """Adds the piece's slots, verbs, steps and further pieces to the rules."""

    def on_load(self, state: State) -> None:
        """Completes a state that was read from a position, in force or not. Raises ValueError if it is impossible."""

    def statuses(self, state: State) -> list[Status]:
        """What the players should see of the piece's slots, in force or not."""
        return []

    # The turn

    def on_deal(self, state: State) -> None:
        """The set-up is complete."""

    def on_turn_start(self, state: State) -> None:
        pass

    def on_turn_end(self, state: State) -> None:
        pass

    def before_move(self, state: State, move: i64) -> None:
        pass

    def list_free_moves(self, state: State, moves: MoveList) -> None:
        """Adds moves that cost no action, wherever any event may be played."""

    def seems_to_have_free_move(self, state: State) -> bool:
        """For free moves that depend on a closed hand: whether there may be one, as far as everyone can tell."""
        return False

    def wins(self, state: State, won: bool) -> bool:
        """`won` is whether every disease is cured."""
        return won

    # Pawns and stations

    def commanded(self, state: State, seat: i64, pawns: i64) -> i64:
        """The pawns that this seat may move as its own, a bit for each."""
        return pawns

    def grounds(self, state: State, pawn: i64, verb: Verb) -> bool:
        """Whether this pawn is kept from moving in this way."""
        return False

    def keeps_flight_card(self, state: State, seat: i64) -> bool:
        return False

    def on_enter(self, state: State, pawn: i64, verb: Verb) -> None:
        pass

    def builds_free(self, state: State, seat: i64) -> bool:
        return False

    def on_station_removed(self, state: State, place: i64) -> None:
        pass

    # Cards and cures

    def may_share(self, state: State, giver: i64, card: i64) -> bool:
        """Whether the card may be shared here although it is not this city's."""
        return False

    def hand_limit(self, state: State, limit: i64) -> i64:
        return limit

    def cards_to_draw(self, state: State, count: i64) -> i64:
        return count

    def cards_to_cure(self, state: State, seat: i64, colour: i64, count: i64) -> i64:
        return count

    def cards_showing_cubes(self, state: State, colour: i64, count: i64) -> i64:
        """How many cards of a cure must be of cities that have cubes of its colour."""
        return count

    def list_cures(self, state: State, seat: i64, moves: MoveList) -> None:
        """Adds other sets of cards with which this seat, which is at a station, may `cure`."""

    def why_no_cure(self, state: State, move: i64) -> str:
        """Beside `list_cures`: the reason for refusing a cure, if it was an attempt at one of those."""
        return ""

    def on_cure(self, state: State, seat: i64, colour: i64) -> None:
        pass

    # Cubes

    def cubes_treated(self, state: State, seat: i64, place: i64, colour: i64, count: i64) -> i64:
        return count

    def on_treat(self, state: State, place: i64, colour: i64) -> None:
        pass

    def cubes_to_add(self, state: State, place: i64, colour: i64, count: i64) -> i64:
        """For the place where an incident begins. `state.cause` says what began it."""
        return count

    def on_infect(self, state: State, place: i64, colour: i64) -> None:
        """An incident's own cubes and outbreaks are done. Cubes added now are still part of it."""

    def protects(self, state: State, place: i64, colour: i64) -> bool:
        return False

    def absorbs(self, state: State, place: i64) -> bool:
        """Asked of cubes that nothing protects against. True seals the place for the rest of the incident."""
        return False

    def cancels_outbreak(self, state: State, place: i64) -> bool:
        return False

    def outbreak_steps(self, state: State, colour: i64, steps: i64) -> i64:
        return steps

    def outbreak_spread(self, state: State, cubes: i64) -> i64:
        return cubes

    def on_outbreak(self, state: State, place: i64) -> None:
        pass

    def after_incident(self, state: State) -> None:
        pass

    def after_epidemic(self, state: State, place: i64) -> None:
        pass

    def on_infections(self, state: State) -> None:
        """An infection step begins, and its first card is next."""

    def on_infections_skipped(self, state: State) -> None:
        pass

    def infection_rate(self, state: State, rate: i64) -> i64:
        return rate

    def infection_cards(self, state: State, count: i64) -> i64:
        """How many cards the step turns over. Asked once, so it may use something up."""
        return count

    def after_infection_card(self, state: State) -> None:
        pass


@mypyc_attr(allow_interpreted_subclasses=True)
class Role(Piece):
    pawn_colour = "#9aa5b1"
    cards_in_hand: i64 = 7
    actions_per_turn: i64 = 4
    stores_card = False
    id: i64 = 0

    def __init__(self) -> None:
        self.verbs = vec[Verb]()

    def actions(self) -> list[Verb]:
        """The role's own actions, offered on its turn."""
        return []

    def on_arrival(self, state: State, seat: i64) -> None:
        """The role has come into force in mid-game."""

    def on_leaving(self, state: State, seat: i64) -> None:
        """The player is giving up the role."""


class Family:
    """Player cards that are dealt alike, such as the events."""

    def __init__(self, name: str, dealing: i64, held: bool) -> None:
        self.name = name
        self.dealing = dealing
        self.held = held  # Its cards go to the hand. The others are resolved when drawn.
        self.rank: i64 = 0  # Of cards drawn together, lower ranks are resolved first.
        self.player_orders = True  # Whether the drawing player chooses the order of two of its cards.
        self.repeats = False  # It has one card, in any number of copies.
        self.pile_bit: i64 = 0  # Set where the players can tell which piles still hold their card of this family.
        self.cards = vec[i64]()
        self.id: i64 = 0

    def add(self, card: i64) -> None:
        self.cards = append(self.cards, card)

    def is_secret(self) -> bool:
        """Whether the players cannot know which of its cards are in the game."""
        return self.dealing in (TWO_PER_PLAYER, ONE_PER_PILE) and not self.repeats


@mypyc_attr(allow_interpreted_subclasses=True)
class Card(Piece):
    """A Player card."""

    colour: i64 = NONE
    counts_for_cure = False
    draws_one_more = False  # Resolving it draws another Player card, which the odds must allow for.
    lasts = ""  # For a card that stays face up: until when.
    id: i64 = 0

    def resolve(self, state: State) -> None:
        """Carries out a card that does not go to the hand, and takes it out of DRAWN."""


@mypyc_attr(allow_interpreted_subclasses=True)
class InfectionCard(Piece):
    """An Infection card that names no city."""

    id: i64 = 0

    def resolve(self, state: State) -> None:
        """Carries out the card, just taken from the top of the deck, and puts it where it belongs."""


class Module(Piece):
    """An option of the game: an edition, an expansion, a challenge or a house rule."""

    title = ""
    always_in_force = True
    brings: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    why_excluded = ""

    def contents(self) -> list[Piece]:
        """The roles and events that it puts in the pool. One with an alias takes the place of that piece."""
        return []

    def default_settings(self, board: Board) -> dict[str, Any]:
        """Data that may later be corrected or tuned. Records and positions carry it."""
        return {}

    def configure(self, board: Board, settings: Field) -> Board:
        """Reads the settings, and returns the board as this option needs it. Raises ValueError."""
        return board
