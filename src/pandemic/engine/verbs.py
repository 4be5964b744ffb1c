"""Verbs are what players do, and steps are what the game does or waits for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64, mypyc_attr

from pandemic.engine.codes import NONE, MoveList, encode

if TYPE_CHECKING:
    from pandemic.engine.rules import Rules
    from pandemic.engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Verb:
    """A kind of move. Only the moves that get listed are legal, so `apply` checks nothing."""

    name = ""  # In the notation.
    title = ""  # On a button.
    text = ""
    arguments: tuple[str, ...] = ()
    optional_arguments = 0  # So many of the last ones may be NONE.
    words: tuple[str, ...] = ()
    word_texts: tuple[str, ...] = ()  # What each of them does, if it needs saying.
    label = ""  # For one move, with {0}, {1} and {2} for its arguments.
    long_label = ""  # The same, when the optional arguments are there.
    story = ""  # For the log, when the verb moves a pawn.
    phase = "actions"  # Where it belongs, for the reason of a refusal. Empty for any.
    cost: i64 = 1
    travel = False  # It only moves a pawn, and its first argument is where to.
    flight = False
    anytime = False  # Nobody waits for it, as with an event.
    id: i64 = 0

    def install(self, rules: Rules) -> None:
        """Adds the verb's slots and steps to the rules."""

    def move(self, seat: i64, first: i64 = NONE, second: i64 = NONE, third: i64 = NONE) -> i64:
        return encode(self.id, seat, first, second, third)

    def list_moves(self, state: State, seat: i64, moves: MoveList) -> None:
        """Adds every way in which this seat may use the verb now."""

    def apply(self, state: State, move: i64) -> None:
        raise NotImplementedError

    def pawn(self, move: i64) -> i64:
        """The seat whose pawn the move takes somewhere, or NONE."""
        return NONE

    def tidy(self, move: i64) -> i64:
        """The listed form of a move that was typed with more than it needs."""
        return move

    def why_not(self, state: State, move: i64) -> str:
        """The reason, in the player's words, why this move was not listed. Empty if there is no special one."""
        return ""


@mypyc_attr(allow_interpreted_subclasses=True)
class Step:
    """A part of a turn. A *task* is a step on the agenda, with its seat and its arguments.

    The game waits at a step for as long as it lists moves. It runs the step when it lists none, or on `continue`.
    """

    name = ""
    phase = ""
    prompt = ""  # What is awaited, for the player.
    arguments: tuple[str, ...] = ()
    optional_arguments = 0
    has_seat = False
    always_next = False  # No other step can come before it once it is on the agenda.
    may_wait = True  # Worked out as it is added to the rules: whether it has a `list_moves` of its own.
    id: i64 = 0

    def task(self, seat: i64 = NONE, first: i64 = NONE, second: i64 = NONE, third: i64 = NONE) -> i64:
        return encode(self.id, seat, first, second, third)

    def phase_now(self, state: State) -> str:
        return self.phase

    def prompt_now(self, state: State) -> str:
        return self.prompt

    def list_moves(self, state: State, task: i64, moves: MoveList) -> None:
        """Adds the team's moves."""

    def run(self, state: State, task: i64) -> None:
        """Carries out the step, which has just left the agenda."""

    def is_possible(self, state: State, task: i64) -> bool:
        """Whether a position that someone wrote can have this task on its agenda."""
        return True
