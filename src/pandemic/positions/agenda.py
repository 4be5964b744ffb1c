"""Where in the turn a position stands: its `phase`, and the `agenda` of steps where the phase does not tell."""

from typing import Any

from pandemic.engine import codes
from pandemic.engine.codes import NONE
from pandemic.engine.draw import DRAW
from pandemic.engine.hands import HAND_LIMIT, is_over_limit
from pandemic.engine.infections import INFECTIONS
from pandemic.engine.state import ONGOING, State
from pandemic.engine.turn import ACTIONS, END_TURN, phase
from pandemic.fields import Field
from pandemic.notation import arguments_of
from pandemic.positions.values import read_value, write_value

MAX_TASKS = 24
_FIRST_STEPS = {"actions": ACTIONS, "draw": ACTIONS, "discard": HAND_LIMIT, "infect": INFECTIONS}


def _usual_tasks(state: State, phase_name: str) -> list[int] | None:
    """The rest of a turn in which nothing is pending, the next task first."""
    if phase_name not in _FIRST_STEPS:
        return None
    turn = state.rules.turn
    if phase_name == "discard" and state.actions:
        return [step.task() for step in (HAND_LIMIT, *turn)]
    return [step.task() for step in turn[turn.index(_FIRST_STEPS[phase_name]) :]]


def write_agenda(state: State) -> list[Any] | None:
    tasks = list(state.agenda[: state.agenda_size])[::-1]
    if state.result != ONGOING or tasks == _usual_tasks(state, phase(state)):
        return None
    return [_write_task(state, task) for task in tasks]


def _write_task(state: State, task: int) -> dict[str, Any]:
    step = state.rules.step_of(task)
    data: dict[str, Any] = {"step": step.name}
    if step.has_seat:
        data["seat"] = codes.seat_of(task)
    given = [(kind, value) for kind, value in zip(step.arguments, arguments_of(task), strict=False) if value != NONE]
    if given:
        data["with"] = [write_value(state, kind, value) for kind, value in given]
    return data


def read_agenda(state: State, data: Field) -> None:
    phases = ["actions", "draw", "epidemic", "drawn", "over", *(step.phase for step in state.rules.steps if step.phase)]
    phase_field = data.get("phase", "actions" if state.result == ONGOING else "over")
    phase_name = phase_field.choice({name: name for name in phases}, "phase")
    if (phase_name == "over") != (state.result != ONGOING):
        phase_field.fail("it is 'over' when there is a result, and only then")
    if phase_name == "over":
        return
    agenda = data.get("agenda")
    if agenda.value is not None:
        _read_tasks(state, agenda)
        if phase(state) != phase_name:
            agenda.fail(f"its first step is in the phase {phase(state)}, not {phase_name}")
    elif (tasks := _usual_tasks(state, phase_name)) is None:
        agenda.fail(f"is needed in the phase {phase_name}")
    else:
        if phase_name in ("draw", "infect"):
            state.actions = 0
        for task in reversed(tasks):
            state.schedule(task)
    for seat in reversed(range(state.players)):
        if is_over_limit(state, seat) and phase_name in ("actions", "draw", "infect"):
            state.schedule(HAND_LIMIT.task(NONE, seat))


def _read_tasks(state: State, agenda: Field) -> None:
    fields = agenda.items(MAX_TASKS, 1)
    tasks = [_read_task(state, field) for field in fields]
    if tasks[-1] != END_TURN.task():
        agenda.fail(f"its last step must be {END_TURN.name}")
    for single in (ACTIONS, DRAW, END_TURN):
        if tasks.count(single.task()) > 1:
            agenda.fail(f"{single.name} is there twice")
    for task in reversed(tasks):
        state.schedule(task)
    for index, (field, task) in enumerate(zip(fields, tasks, strict=True)):
        step = state.rules.step_of(task)
        if (index and step.always_next) or not step.is_possible(state, task):
            field.fail(f"{step.name} cannot be pending in this position")


def _read_task(state: State, field: Field) -> int:
    field.allow_keys(("step", "seat", "with"))
    step = field["step"].choice({step.name: step for step in state.rules.steps}, "step")
    seat = read_value(state, codes.SEAT, field["seat"]) if step.has_seat else NONE
    given = field.get("with", []).items(len(step.arguments), len(step.arguments) - step.optional_arguments)
    return step.task(seat, *(read_value(state, *pair) for pair in zip(step.arguments, given, strict=False)))
