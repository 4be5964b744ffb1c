"""The Hinterlands challenge: spaces where diseases pass from animals to people."""

from typing import Any, Final

from mypy_extensions import i64

from pandemic.board import Board
from pandemic.boards.schema import read_hinterlands, write_hinterlands
from pandemic.engine.chance import DIE, below
from pandemic.engine.cubes import BY_DIE, infect, place_at_setup
from pandemic.engine.events import Window
from pandemic.engine.pieces import Module
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import State
from pandemic.fields import Field

BLANK_FACES: Final = 2


class AfterDie(Window):
    name = "after-die"
    phase = "infect"
    prompt = "The die is rolled, and the first Infection card is next. Events may be played first."


class Hinterlands(Module):
    name = "hinterlands"
    title = "Hinterlands"
    text = (
        "Each disease has a rural space, which a die may infect before every infection step. "
        "There, players may share any card of that colour."
    )

    def __init__(self) -> None:
        self.rolls = Slot("die_rolls_this_turn", most=9, each_turn=True)
        self.after_die = AfterDie()

    def default_settings(self, board: Board) -> dict[str, Any]:
        return {"spaces": write_hinterlands(board)}

    def configure(self, board: Board, settings: Field) -> Board:
        spaces = read_hinterlands(settings["spaces"], board.diseases, board.places)
        if not spaces:
            raise ValueError(f"challenges: hinterlands needs a board that gives its links, and {board.name} does not")
        return board._replace(
            places=board.places + tuple(space.place for space in spaces),
            links=board.links + tuple((space.place.name, city) for space in spaces for city in space.links),
        )

    def install(self, rules: Rules) -> None:
        rules.add_slot(self.rolls)
        rules.add_step(self.after_die)

    def on_deal(self, state: State) -> None:
        for place in range(state.rules.city_count, state.rules.place_count):
            place_at_setup(state, place, state.rules.colour_of[place], 1)

    def may_share(self, state: State, giver: i64, card: i64) -> bool:
        here = state.pawn(giver)
        return here >= state.rules.city_count and state.rules.cure_colour[card] == state.rules.colour_of[here]

    def on_infections(self, state: State) -> None:
        rules = state.rules
        faces = rules.place_count - rules.city_count + BLANK_FACES
        # A roll belongs to its turn, so skipping one leaves the later ones as they were.
        place = rules.city_count + below(state.stream(DIE, state.turns_played), self.rolls.get(state), faces)
        self.rolls.add(state, 1)
        state.revealed = True
        state.schedule(self.after_die.task())
        if place >= rules.place_count:
            state.tell("die", "The Hinterlands die shows a blank.")
            return
        state.tell("die", "The Hinterlands die shows {colour}.", place=place, colour=rules.colour_of[place])
        infect(state, place, rules.colour_of[place], 1, BY_DIE)
