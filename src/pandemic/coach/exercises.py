"""A position with goals, which is what lessons and puzzles both are. Progress follows from a game's log alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pandemic import Game, Happening, IllegalMove


@dataclass(frozen=True)
class Step:
    text: str
    until: Mapping[str, str | int]  # The fields of the happening that ends the step, such as {"kind": "won"}.
    moves: Sequence[str]  # One way to get there, from where the earlier steps' moves end.
    times: int = 1  # How many such happenings it takes.
    point: Sequence[str] = ()  # Places to mark on the map.

    def counts(self, happening: Happening) -> bool:
        return all(getattr(happening, field) == value for field, value in self.until.items())


@dataclass(frozen=True)
class Exercise:
    key: str  # Its shelf and its name, such as "lesson/curing".
    title: str
    position: Mapping[str, Any]
    steps: Sequence[Step]
    intro: str = ""
    outro: str = ""
    next: str | None = None

    def start(self, step: int = 0) -> Game:
        """The game as this step begins, if the earlier ones went by the book."""
        game = Game.from_position(dict(self.position))
        for move in (move for earlier in self.steps[:step] for move in earlier.moves):
            game.play(move)
        return game


class Progress(NamedTuple):
    state: Literal["going", "stuck", "solved"]
    step: int
    show: Sequence[str] = ()  # Moves that end this step from here, if the book has any.


def progress(exercise: Exercise, game: Game) -> Progress:
    step = _steps_done(exercise, game)
    if step == len(exercise.steps):
        return Progress("solved", step - 1)
    moves = exercise.steps[step].moves
    for rest in (moves[first:] for first in range(len(moves))):
        if (after := _played(game, rest)) and _steps_done(exercise, after) > step:
            return Progress("going", step, rest)
    return Progress("stuck" if _is_too_late(exercise, step, game) else "going", step)


def _steps_done(exercise: Exercise, game: Game) -> int:
    done = seen = 0
    for happening in game.log:
        if done < len(exercise.steps) and exercise.steps[done].counts(happening):
            seen += 1
            if seen == exercise.steps[done].times:
                done, seen = done + 1, 0
    return done


def _played(game: Game, moves: Sequence[str]) -> Game | None:
    after = game.copy()
    try:
        for move in moves:
            after.play(move)
    except IllegalMove:
        return None
    return after


def _is_too_late(exercise: Exercise, step: int, game: Game) -> bool:
    """A step is due in the turn in which the book ends it."""
    last = exercise.start(step + 1).history()[-1]
    due, now = last.state.turns_played, game.state.turns_played
    return bool(game.result) or now > due or (now == due and last.cost > game.state.actions)
