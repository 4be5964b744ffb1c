"""Rushing to an epidemic's city, as the First Responder and Emergency Response both do."""

from mypy_extensions import i64

from pandemic.engine.codes import NONE
from pandemic.engine.cubes import can_treat, treat, why_untreatable
from pandemic.engine.state import State
from pandemic.engine.travel import can_move, move_pawn, why_stuck
from pandemic.engine.verbs import Verb


def responses(state: State, pawn: i64, city: i64, verb: Verb) -> list[int]:
    """The colours that this pawn could go and treat there, and NONE if it could go without treating."""
    away = state.pawn(pawn) != city
    if away and not can_move(state, pawn, verb):
        return []
    colours: list[int] = [colour for colour in range(state.rules.colour_count) if can_treat(state, city, colour)]
    return colours or ([NONE] if away else [])


def respond(state: State, seat: i64, pawn: i64, city: i64, colour: i64, verb: Verb) -> None:
    if state.pawn(pawn) != city:
        move_pawn(state, seat, pawn, city, verb)
    if colour != NONE:
        treat(state, pawn, city, colour)


def why_no_response(state: State, pawn: i64, city: i64, colour: i64, verb: Verb) -> str:
    name = state.rules.places[city]
    if state.pawn(pawn) != city and not can_move(state, pawn, verb):
        return why_stuck(state, pawn, city, verb)
    if colour != NONE:
        return why_untreatable(state, city, colour)
    if responses(state, pawn, city, verb):
        return f"Name the colour to treat in {name}"
    return f"{state.who(pawn)} is already in {name}, and has nothing to treat"
