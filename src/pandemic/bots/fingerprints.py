"""Numbers that tell positions apart by what everyone can see."""

from mypy_extensions import i64, u64

from pandemic.engine.chance import mix
from pandemic.engine.state import FACE_UP, INFECTION_DISCARD, PLAYER_DECK, STATIONS, State, hand_of


def _with(digest: u64, value: i64) -> u64:
    return mix(digest ^ u64(value & 0xFFFFFFFFFFFFFFF))


def _with_pile(digest: u64, state: State, pile: i64) -> u64:
    """In any order."""
    cards: u64 = 0
    for index in range(state.size(pile)):
        cards ^= mix(u64(state.at(pile, index) + 1))
    return mix(digest ^ cards)


def deeds_print(state: State) -> u64:
    """The same for two ends of a turn that differ only in where the pawns stand, and in actions left over."""
    digest = _with(1, state.cured | state.infections_to_skip << 8)
    for index in range(len(state.cubes)):
        if state.cubes[index]:
            digest = _with(digest, index << 2 | i64(state.cubes[index]))
    for seat in range(state.players):
        digest = _with(_with_pile(digest, state, hand_of(seat)), state.role(seat).id << 8 | state.stored(seat) + 1)
    for index in range(len(state.memory)):
        if state.memory[index]:
            digest = _with(digest, index << 16 | i64(state.memory[index]) + 1)
    return _with_pile(_with_pile(_with_pile(digest, state, STATIONS), state, FACE_UP), state, INFECTION_DISCARD)


def fingerprint(state: State) -> u64:
    digest = _with(deeds_print(state), (state.size(PLAYER_DECK) << 8 | state.turn) << 8 | state.actions)
    digest = _with(digest, state.outbreaks)
    for seat in range(state.players):
        digest = _with(digest, state.pawn(seat))
    for index in range(state.agenda_size):
        digest = _with(digest, state.agenda[index])
    return digest
