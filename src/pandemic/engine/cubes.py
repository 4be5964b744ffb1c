"""Cubes coming and going: infection, outbreaks, treatment, eradication, and the end of the game that they bring."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from pandemic.engine.codes import NONE
from pandemic.engine.pieces import Piece
from pandemic.engine.state import COLOUR_STRIDE, LOST_CUBES, LOST_OUTBREAKS, ONGOING, WON, State

FULL: Final = 3

# What began an incident.
BY_INFECTION_CARD: Final = 0
BY_EPIDEMIC: Final = 1
BY_BOTTOM_CARD: Final = 2  # A city's card, drawn from the bottom by something other than an Epidemic.
BY_DIE: Final = 3
BY_OTHER: Final = 4


def end_game(state: State, result: i64, sentence: str, colour: i64 = NONE) -> None:
    if state.result == ONGOING:
        state.result = result
        state.tell("won" if result == WON else "lost", sentence, colour=colour)


def has_won(state: State) -> bool:
    won = state.cured == (1 << state.rules.colour_count) - 1
    for piece in state.rules.hooks.wins:
        if state.in_force(piece):
            won = piece.wins(state, won)
    return won


def check_win(state: State) -> None:
    if has_won(state):
        end_game(state, WON, "The diseases are beaten. You have won!")


def place_at_setup(state: State, place: i64, colour: i64, count: i64) -> None:
    """Nothing protects a place yet."""
    state.change_cubes(place, colour, count)
    state.tell("cubes-placed", "{place} gets {cubes}.", place=place, colour=colour, count=count)


def infect(state: State, place: i64, colour: i64, count: i64, cause: i64) -> None:
    """One whole incident: cubes on one place, and every outbreak that follows."""
    begin_incident(state, cause, place)
    for piece in state.rules.hooks.cubes_to_add:
        if state.in_force(piece):
            count = piece.cubes_to_add(state, place, colour, count)
    add_cubes(state, place, colour, count, NONE)
    run_outbreaks(state)
    for piece in state.rules.hooks.on_infect:
        if state.in_force(piece) and state.result == ONGOING:
            piece.on_infect(state, place, colour)
    end_incident(state)


def begin_incident(state: State, cause: i64, source: i64) -> None:
    state.cause = cause
    state.source = source


def end_incident(state: State) -> None:
    run_outbreaks(state)
    if len(state.chain) or len(state.sealed):
        state.chain = vec[i64]()
        state.sealed = vec[i64]()
        state.chain_done = 0
    for piece in state.rules.hooks.after_incident:
        if state.in_force(piece):
            piece.after_incident(state)


def add_cubes(state: State, place: i64, colour: i64, count: i64, origin: i64) -> None:
    """Every cube that is placed in play comes through here. An outbreak is queued for `run_outbreaks`."""
    site = place * COLOUR_STRIDE + colour
    if count == 0 or state.result != ONGOING or site in state.chain or _is_blocked(state, place, colour, origin):
        return
    fitting = min(count, FULL - state.cubes_at(place, colour))
    placed = min(fitting, state.supply(colour))
    if placed:
        state.change_cubes(place, colour, placed)
        state.tell("cubes-placed", "{place} gets {cubes}.", place=place, origin=origin, colour=colour, count=placed)
    if placed < fitting:
        end_game(state, LOST_CUBES, "A {colour} cube is needed and none is left. The game is lost.", colour)
    elif fitting < count:
        state.chain = append(state.chain, site)


def protector(state: State, place: i64, colour: i64) -> Piece | None:
    """The piece that keeps cubes of this colour out of the place, if one does."""
    for piece in state.rules.hooks.protects:
        if state.in_force(piece) and piece.protects(state, place, colour):
            return piece
    return None


def _is_blocked(state: State, place: i64, colour: i64, origin: i64) -> bool:
    if state.is_eradicated(colour):
        state.tell("cubes-blocked", "{place} is spared: {colour} is eradicated.", place=place, colour=colour)
        return True
    guard = protector(state, place, colour)
    if guard is not None:
        sentence = "The {name} keeps {colour} out of {place}."
        state.tell("cubes-blocked", sentence, place=place, origin=origin, colour=colour, name=guard.name)
        return True
    if place in state.sealed:
        return True
    for piece in state.rules.hooks.absorbs:
        if state.in_force(piece) and piece.absorbs(state, place):
            state.sealed = append(state.sealed, place)
            return True
    return False


def run_outbreaks(state: State) -> None:
    while state.chain_done < len(state.chain) and state.result == ONGOING:
        site = state.chain[state.chain_done]
        state.chain_done += 1
        _break_out(state, site // COLOUR_STRIDE, site % COLOUR_STRIDE)


def _break_out(state: State, place: i64, colour: i64) -> None:
    rules = state.rules
    for piece in rules.hooks.cancels_outbreak:
        if state.in_force(piece) and piece.cancels_outbreak(state, place):
            return
    steps: i64 = 1
    for piece in rules.hooks.outbreak_steps:
        if state.in_force(piece):
            steps = piece.outbreak_steps(state, colour, steps)
    spread: i64 = 1
    for piece in rules.hooks.outbreak_spread:
        if state.in_force(piece):
            spread = piece.outbreak_spread(state, spread)
    state.outbreaks = min(state.outbreaks + steps, rules.outbreak_limit)
    sentence = "Outbreak of {colour} in {place}! The outbreak marker is at {count}."
    state.tell("outbreak", sentence, place=place, colour=colour, count=state.outbreaks)
    if state.outbreaks == rules.outbreak_limit:
        end_game(state, LOST_OUTBREAKS, "That is one outbreak too many. The game is lost.")
        return
    for piece in rules.hooks.on_outbreak:
        if state.in_force(piece):
            piece.on_outbreak(state, place)
    for neighbour in rules.neighbours[place]:
        add_cubes(state, neighbour, colour, spread, place)


def remove_cubes(state: State, place: i64, colour: i64, count: i64, seat: i64) -> None:
    """Returns up to `count` cubes to the supply, on behalf of a seat or of NONE."""
    count = min(count, state.cubes_at(place, colour))
    if count == 0 or state.result != ONGOING:
        return
    state.change_cubes(place, colour, -count)
    sentence = "{place} loses {cubes}." if seat == NONE else "{seat} removes {cubes} from {place}."
    state.tell("cubes-removed", sentence, seat, place=place, colour=colour, count=count)
    if state.on_board(colour) == 0:
        check_eradication(state, colour)


def check_eradication(state: State, colour: i64) -> None:
    if state.is_cured(colour) and state.on_board(colour) == 0 and not state.is_eradicated(colour):
        state.eradicated |= 1 << colour
        state.tell("eradicated", "The {colour} disease is eradicated.", colour=colour)
    check_win(state)


def revive(state: State, colour: i64) -> None:
    """Lets an eradicated disease take cubes. Follow it with `settle_revival`."""
    state.eradicated &= ~(1 << colour)


def settle_revival(state: State, colour: i64) -> None:
    if state.on_board(colour) == 0:
        state.eradicated |= 1 << colour
    else:
        state.tell("revived", "The {colour} disease is back: it is cured, but no longer eradicated.", colour=colour)


def can_treat(state: State, place: i64, colour: i64) -> bool:
    return state.cubes_at(place, colour) != 0 and state.rules.untreatable >> colour & 1 == 0


def why_untreatable(state: State, place: i64, colour: i64) -> str:
    rules = state.rules
    if state.cubes_at(place, colour) == 0:
        return f"{rules.places[place]} has no {rules.colours[colour]} cubes"
    return "" if can_treat(state, place, colour) else f"Treating cannot remove {rules.colours[colour]} cubes"


def treat(state: State, seat: i64, place: i64, colour: i64) -> None:
    count: i64 = FULL if state.is_cured(colour) else 1
    for piece in state.rules.hooks.cubes_treated:
        if state.in_force(piece):
            count = piece.cubes_treated(state, seat, place, colour, count)
    remove_cubes(state, place, colour, count, seat)
    note_treatment(state, seat, place, colour)


def note_treatment(state: State, seat: i64, place: i64, colour: i64) -> None:
    for piece in state.rules.hooks.on_treat:
        if seat == state.turn and state.in_force(piece):
            piece.on_treat(state, place, colour)
