"""The purple disease, which has no cities of its own. Two challenges use it."""

from mypy_extensions import i64

from pandemic.board import MAX_DISEASES, Board, Disease
from pandemic.boards.schema import SHAPES
from pandemic.engine.codes import NONE
from pandemic.engine.cubes import add_cubes
from pandemic.engine.state import State
from pandemic.fields import fold


def with_purple(board: Board, challenge: str, cubes: int) -> Board:
    if len(board.diseases) == MAX_DISEASES:
        raise ValueError(f"challenges: {challenge} adds a disease, and this board already has {MAX_DISEASES}")
    if any(fold(disease.name) == "purple" for disease in board.diseases):
        raise ValueError(f"challenges: {challenge} adds a purple disease, and this board already has one")
    taken = [disease.shape for disease in board.diseases]
    shape = next(shape for shape in ("star", *SHAPES) if shape not in taken)
    return board._replace(diseases=(*board.diseases, Disease("purple", "#b06cf0", shape, cubes)))


def purple_of(state: State) -> i64:
    return state.rules.colour_count - 1


def add_purple_where_present(state: State, place: i64, colour: i64) -> None:
    """A place that has purple, and is being infected with its own colour, gets purple too."""
    if colour != purple_of(state) and state.cubes_at(place, purple_of(state)):
        add_cubes(state, place, purple_of(state), 1, NONE)
