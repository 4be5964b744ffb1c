"""The public figures that follow from a position, so that no interface has to know a rule."""

from dataclasses import dataclass

from pandemic.engine.codes import NONE
from pandemic.engine.cures import cards_to_cure
from pandemic.engine.draw import cards_to_draw
from pandemic.engine.hands import hand_limit
from pandemic.engine.infections import infection_rate
from pandemic.engine.state import FACE_UP, ONGOING, PLAYER_DECK, STATIONS, TABLE, State
from pandemic.epidemic_odds import epidemic_chance, epidemics_from_top


@dataclass(frozen=True)
class Status:
    """Something that a piece shows: on a place, beside a seat, on a colour, or else on the table.

    `key` tells its kind, for an icon: "effect" for a standing effect, or a piece's own, such as "quarantine".
    """

    key: str
    title: str
    text: str
    value: int | None = None
    place: str | None = None
    seat: int | None = None
    colour: str | None = None
    lasts: str = ""


@dataclass(frozen=True)
class Summary:
    prompt: str  # What the game waits for. Empty once it is over.
    turn_number: int
    turns_left: int  # Turns whose actions can still be played, this one included until it has drawn.
    epidemic_chance: float  # At the next draw, from what the players know.
    epidemics_left: int
    infection_rate: int
    rate_marker: int
    infections_left: int  # In the infection step under way.
    supply: dict[str, int]
    stations_left: int
    hand_limits: list[int]
    cards_to_cure: list[dict[str, int]]  # For each seat and colour.
    statuses: list[Status]


def summarise(state: State) -> Summary:
    rules = state.rules
    seats = range(state.players)
    colours = list(enumerate(rules.colours))
    ongoing = state.result == ONGOING
    return Summary(
        prompt=rules.step_of(state.next_task()).prompt_now(state) if ongoing else "",
        turn_number=state.turns_played + 1,
        turns_left=state.size(PLAYER_DECK) // cards_to_draw(state) + 1 if ongoing else 0,
        epidemic_chance=epidemic_chance(state) if ongoing else 0.0,
        epidemics_left=sum(epidemics_from_top(state)),
        infection_rate=infection_rate(state),
        rate_marker=state.rate_marker,
        infections_left=state.infections_left,
        supply={name: state.supply(colour) for colour, name in colours},
        stations_left=state.station_limit - state.size(STATIONS),
        hand_limits=[hand_limit(state, seat) for seat in seats],
        cards_to_cure=[{name: cards_to_cure(state, seat, colour) for colour, name in colours} for seat in seats],
        statuses=_statuses(state),
    )


def _statuses(state: State) -> list[Status]:
    rules = state.rules
    statuses = []
    for card in (rules.cards[card] for card in state.entries(FACE_UP)):
        seat = None if state.seat_of(card) == TABLE else state.seat_of(card)
        statuses.append(Status("effect", card.name, card.text, seat=seat, lasts=card.lasts))
    for shown in (shown for piece in rules.pieces for shown in piece.statuses(state)):
        place = None if shown.place == NONE else rules.places[shown.place]
        colour = None if shown.colour == NONE else rules.colours[shown.colour]
        seat = None if shown.seat == NONE else shown.seat
        statuses.append(Status(shown.key, shown.title, shown.text, shown.value, place, seat, colour, shown.lasts))
    return statuses
