"""The engine's numbers as JSON values and back: for slots, and for the arguments of steps."""

from typing import Any

from pandemic.engine import codes
from pandemic.engine.codes import NONE
from pandemic.engine.slots import ONCE, Slot
from pandemic.engine.state import State
from pandemic.fields import Field
from pandemic.notation import NOUNS, names_of, vocabulary


def write_value(state: State, kind: str, value: int) -> Any:
    if kind == codes.FLAG:
        return bool(value)
    if value == NONE:
        return None
    return value if kind in (codes.NUMBER, codes.SEAT) else names_of(state, kind)[value]


def read_value(state: State, kind: str, field: Field, most: int = codes.MAX_NUMBER) -> int:
    if kind == codes.FLAG:
        return int(field.flag())
    if kind in (codes.NUMBER, codes.SEAT):
        return field.integer(0, most if kind == codes.NUMBER else state.players - 1)
    return field.choice(vocabulary(state.rules).numbers[kind], NOUNS.get(kind, kind))


def write_slot(state: State, slot: Slot) -> Any:
    if slot.per == ONCE:
        return write_value(state, slot.holds, slot.get(state))
    if slot.per == codes.SEAT:
        return [write_value(state, slot.holds, slot.get(state, seat)) for seat in range(state.players)]
    values = {name: slot.get(state, index) for index, name in enumerate(names_of(state, slot.per))}
    return {name: write_value(state, slot.holds, value) for name, value in values.items() if value != slot.empty}


def read_slot(state: State, slot: Slot, field: Field) -> None:
    if field.value is None:
        return
    if slot.per == ONCE:
        entries = [(0, field)]
    elif slot.per == codes.SEAT:
        entries = list(enumerate(field.items(codes.MAX_NUMBER)))[: state.players]
    else:
        entries = [(read_value(state, slot.per, key), value) for key, value in field.entries()]
    for index, entry in entries:
        if entry.value is not None:
            slot.set(state, read_value(state, slot.holds, entry, slot.most), index)
