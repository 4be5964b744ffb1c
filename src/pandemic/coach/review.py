"""Goes through a game turn by turn, and tells what the choices did to the chance to win from what the cards did.

A choice is judged on what the players knew when they made it, never on how it turned out.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from pandemic import Game, Happening, Move, bots
from pandemic.coach.plans import Plan, analyst, describe, margin

EFFORT = 0.25
COSTLIEST = 3
LEAST_DOUBTFUL_COST = 0.005  # A smaller difference that may be noise is not worth a look.
MAX_TURNS = 200


@dataclass(frozen=True)
class Decision:
    """A turn's actions, or a later decision such as a discard, beside the best that the bot finds."""

    step: int  # The number of moves played before it.
    phase: str
    played: Plan
    best: Plan
    cost: float  # In chance to win.
    noise: float
    within_noise: bool


@dataclass(frozen=True)
class Moment:
    kind: str  # cured, epidemic or outbreak
    text: str


@dataclass(frozen=True)
class Turn:
    number: int
    seat: int
    role: str
    moves: list[str]
    win_chance: float  # After the actions played.
    best_chance: float
    best_moves: list[str]  # From the turn's start.
    cost: float  # Of all its choices.
    luck: float  # All other change up to the next turn.
    within_noise: bool  # None of its choices is surely worse than the best.
    choices: list[Decision]  # The costliest first.
    moments: list[Moment]


@dataclass(frozen=True)
class Review:
    """`start - cost + luck` is `end`."""

    start: float
    cost: float
    luck: float
    end: float  # 1 or 0, once the game is over.
    result: str | None
    costliest: list[int]  # Turns, by number. Those within the noise come last.
    turns: list[Turn]


@dataclass(frozen=True)
class Stretch:
    """Moves that were chosen on the same knowledge."""

    step: int
    position: dict[str, Any]
    moves: list[str]
    acting: bool
    interrupted: bool  # By a reveal or a question, with actions still to come.


@dataclass(frozen=True)
class Task:
    """One turn's work, for any process."""

    stretches: list[Stretch]
    effort: float


Mapper = Callable[[Callable[[Task], list[Decision]], list[Task]], Iterable[list[Decision]]]


def review(game: Game, *, effort: float = EFFORT, mapper: Mapper = map) -> Review:
    """`mapper` may be an executor's `map`, or one that shows progress. Actions still under way are left out."""
    return assemble(game, list(mapper(judge_turn, tasks(game, effort))))


def tasks(game: Game, effort: float = EFFORT) -> list[Task]:
    """Raises ValueError for a game of more than MAX_TURNS turns."""
    turns = [list(turn) for _, turn in groupby(_stretches(game), lambda pair: pair[0])]
    if len(turns) > MAX_TURNS:
        raise ValueError(f"a review takes at most {MAX_TURNS} turns, and this game has {len(turns)}")
    return [Task([stretch for _, stretch in turn], effort) for turn in turns if any(each.acting for _, each in turn)]


def _stretches(game: Game) -> Iterator[tuple[int, Stretch]]:
    """Each with its turn. Windows in which nothing but `continue` could be played are left out."""
    replay = game.after(0)
    start = replay.copy()
    moves: list[str] = []
    for move in game.history():
        turn = replay.state.turns_played
        replay.play(str(move))
        moves.append(str(move))
        acting, acts_next = _is_acting(start), _is_acting(replay) and replay.state.turns_played == turn
        broken = move.verb == "continue" or not replay.can_undo or replay.state.turns_played != turn
        last = replay.move_count == game.move_count and replay.phase == "draw"
        if broken or replay.result or last or (acts_next and not acting):
            if acting or len(start.legal_moves()) > 1:
                interrupted = acting and broken and move.state.actions > move.cost and move.verb != "pass"
                yield turn, Stretch(start.move_count, start.position(), moves, acting, interrupted)
            start, moves = replay.copy(), []


def _is_acting(game: Game) -> bool:
    return game.phase == "actions"


def judge_turn(task: Task) -> list[Decision]:
    """Every stretch of actions, and those other decisions that surely cost something."""
    choices = [(stretch, _judge(stretch, task.effort)) for stretch in task.stretches]
    return [choice for stretch, choice in choices if choice and (stretch.acting or not choice.within_noise)]


def _judge(stretch: Stretch, effort: float) -> Decision | None:
    game = Game.from_position(stretch.position)
    finder = analyst(effort)
    found = [str(move) for move in finder.plans(game, 1)[0].moves]
    if not stretch.acting and found == stretch.moves[: len(found)]:
        return None
    on_trial = stretch.moves[:-1] if stretch.interrupted else stretch.moves
    played, best = weigh(game, *(_carried_on(game, line, finder) for line in (on_trial, found)), effort=effort)
    noise = margin(best, played)
    told = describe(game, _without_going_on(stretch.moves), played.chance, played.aim)
    better = describe(game, found, best.chance, best.aim) if best.chance > played.chance else told
    cost = better.chance - told.chance
    return Decision(stretch.step, game.phase, told, better, cost, noise, cost <= noise)


def weigh(game: Game, *lines: list[str], effort: float = EFFORT) -> list[bots.Plan]:
    """Gives every chance of a review. A search favours a plan that was lucky in its samples, so these are fresh."""
    return analyst(effort, seed=1).judge(game, *lines)


def _carried_on(game: Game, line: list[str], finder: bots.Analyst) -> list[str]:
    """Actions that a line leaves for later, as around a Forecast, count as well spent."""
    after = game.copy()
    for move in line:
        after.play(move)
        # To plan the next turn for only one of the two lines would favour it.
        if move == "continue" or not after.can_undo or after.state.turns_played != game.state.turns_played:
            return line
    return line + [str(move) for move in finder.plans(after, 1)[0].moves] if _is_acting(after) else line


def _without_going_on(moves: list[str]) -> list[str]:
    return moves[:-1] if len(moves) > 1 and moves[-1] == "continue" else moves


def assemble(game: Game, judged: list[list[Decision]]) -> Review:
    """`judged` has what `judge_turn` gave for each of the game's `tasks`."""
    history, log = game.history(), game.log
    steps: dict[int, list[int]] = {}
    for step, move in enumerate(history):
        steps.setdefault(move.state.turns_played, []).append(step)
    end = analyst(0).win_chance(game)
    turns = [_turn(choices, history, log, steps[history[choices[0].step].state.turns_played]) for choices in judged]
    starts = [turn.best_chance for turn in turns] + [end]
    turns = [
        replace(turn, luck=following - (turn.best_chance - turn.cost))
        for turn, following in zip(turns, starts[1:], strict=True)
    ]
    return Review(
        start=starts[0],
        cost=sum(turn.cost for turn in turns),
        luck=sum(turn.luck for turn in turns),
        end=end,
        result=game.result,
        costliest=[turn.number for turn in _costliest(turns)],
        turns=turns,
    )


def _costliest(turns: list[Turn]) -> list[Turn]:
    """Sure mistakes come first, even those that cost little because the game was nearly decided."""
    notable = [turn for turn in turns if not turn.within_noise or turn.cost >= LEAST_DOUBTFUL_COST]
    return sorted(notable, key=lambda turn: (turn.within_noise, -turn.cost))[:COSTLIEST]


def _turn(choices: list[Decision], history: list[Move], log: list[Happening], steps: list[int]) -> Turn:
    actions = [choice for choice in choices if choice.phase == "actions"]
    last = actions[-1]
    worst = max(reversed(actions), key=lambda choice: choice.cost)
    state = history[last.step].state
    moves = [str(history[step]) for step in steps]
    return Turn(
        number=state.turns_played + 1,
        seat=state.turn,
        role=state.role(state.turn).name,
        moves=moves,
        win_chance=last.played.chance,
        best_chance=min(1.0, last.played.chance + worst.cost),
        best_moves=moves[: worst.step - steps[0]] + worst.best.moves,
        cost=sum(choice.cost for choice in choices),
        luck=0.0,
        within_noise=all(choice.within_noise for choice in choices),
        choices=sorted(choices, key=lambda choice: -choice.cost),
        moments=_moments([happening for happening in log if steps[0] < happening.move <= steps[-1] + 1]),
    )


def _moments(happenings: list[Happening]) -> list[Moment]:
    moments = [Moment("cured", f"Cured {each.colour}") for each in happenings if each.kind == "cured"]
    moments += [Moment("epidemic", f"Epidemic in {each.place}") for each in happenings if each.kind == "epidemic"]
    if places := [str(each.place) for each in happenings if each.kind == "outbreak"]:
        moments.append(Moment("outbreak", f"Outbreak{'s' * (len(places) > 1)} in {', '.join(places)}"))
    return moments
