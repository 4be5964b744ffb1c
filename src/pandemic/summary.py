"""The public figures that follow from a position, so that no interface has to know a rule."""

from dataclasses import dataclass
from math import comb

from pandemic.engine.codes import NONE
from pandemic.engine.cures import cards_to_cure
from pandemic.engine.draw import cards_to_draw
from pandemic.engine.hands import hand_limit
from pandemic.engine.infections import infection_rate
from pandemic.engine.knowledge import is_unseen
from pandemic.engine.state import FACE_UP, ONGOING, PILE_DUES, PILE_SIZES, PLAYER_DECK, STATIONS, TABLE, State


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
        epidemics_left=sum(_epidemics_from_top(state)),
        infection_rate=infection_rate(state),
        rate_marker=state.rate_marker,
        infections_left=state.infections_left,
        supply={name: state.supply(colour) for colour, name in colours},
        stations_left=state.station_limit - state.size(STATIONS),
        hand_limits=[hand_limit(state, seat) for seat in seats],
        cards_to_cure=[{name: cards_to_cure(state, seat, colour) for colour, name in colours} for seat in seats],
        statuses=_statuses(state),
    )


def _epidemics_from_top(state: State) -> list[bool]:
    rules = state.rules
    return [rules.family_of[card] is rules.epidemics for card in reversed(state.entries(PLAYER_DECK))]


def epidemic_chance(state: State) -> float:
    """The chance that the cards of the next draw include an Epidemic."""
    count = cards_to_draw(state)
    deck = _epidemics_from_top(state)
    if len(deck) < count:
        return 0.0
    seen, unseen = deck[: state.seen_on_top], deck[state.seen_on_top :]
    bit = state.rules.epidemics.pile_bit
    piles = list(zip(state.entries(PILE_SIZES), (int(due & bit > 0) for due in state.entries(PILE_DUES)), strict=True))
    groups = [(1, int(card)) for card in seen] + (piles[::-1] or [(len(unseen), sum(unseen))])
    clear = _chance_of_none(groups, count)
    return 1 - clear + (clear - _chance_of_none(groups, count + 1)) * _chance_of_extra_card(state, groups, count)


def _chance_of_none(groups: list[tuple[int, int]], count: int) -> float:
    """`groups` are the size and the Epidemics of each shuffled part of the deck, from the top."""
    clear = 1.0
    for size, epidemics in groups:
        drawn = min(count, size)
        clear *= comb(size - epidemics, drawn) / comb(size, drawn)
        count -= drawn
    return clear


def _chance_of_extra_card(state: State, groups: list[tuple[int, int]], count: int) -> float:
    """That a draw with no Epidemic holds a card which draws one more."""
    chance = 0.0
    for card in (card.id for card in state.rules.cards if card.draws_one_more):
        left = count
        for (size, epidemics), is_there in zip(groups, _whereabouts(state, card), strict=False):
            drawn = min(left, size)
            chance += is_there * drawn / max(size - epidemics, 1)
            left -= drawn
    return chance


def _whereabouts(state: State, card: int) -> list[float]:
    """For each group, the chance that it holds this card of a family that is dealt by piles."""
    family = state.rules.family_of[card]
    deck = state.entries(PLAYER_DECK)[::-1]
    seen, unseen = deck[: state.seen_on_top], deck[state.seen_on_top :]
    copies = [int(due & family.pile_bit > 0) for due in reversed(state.entries(PILE_DUES))]
    copies = copies or [sum(state.rules.family_of[other] is family for other in unseen)]
    candidates = [other for other in family.cards if is_unseen(state, other, NONE)]
    each = 1 / len(candidates) if card in candidates else 0.0
    return [float(other == card) for other in seen] + [number * each for number in copies]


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
