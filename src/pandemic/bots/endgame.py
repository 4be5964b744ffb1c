"""Finds a win within this turn by trying every line that could lead to one."""

from mypy_extensions import i64

from pandemic.bots.atlas import only_gives_back
from pandemic.bots.bound import Bound
from pandemic.bots.choices import only_delays_infection
from pandemic.bots.fingerprints import fingerprint
from pandemic.engine.codes import NONE, PLACE, MoveList, first_of, seat_of
from pandemic.engine.events import CONTINUE
from pandemic.engine.state import ONGOING, PLAYER_DISCARD, WON, State
from pandemic.engine.turn import ACTIONS, PASS, advance, apply, play


class Endgame:
    """One search. With a `seat`, no other seat's events are played."""

    def __init__(self, state: State, seat: i64, limit: i64) -> None:
        self.root = state
        self.seat = seat
        self.positions_left = limit
        self._spare: i64 = 0  # Actions that the present pass leaves unused.
        self._seen: set[int] = set()
        self._bound = Bound(state.rules)

    @property
    def gave_up(self) -> bool:
        return self.positions_left <= 0

    def solve(self) -> list[int] | None:
        """The moves of a win, or None if there is none or the search `gave_up`."""
        state = self.root
        if state.result != ONGOING or not state.is_scheduled(ACTIONS) or not self._bound.allows_a_win(state, 0):
            return None
        # Short wins are looked for first: spare actions multiply the lines that lead nowhere.
        for spare in range(max(state.actions - 1, i64(0)), -1, -1):
            self._spare = spare
            self._seen = set()
            line = self._search(state.copy())
            if line is not None:
                return self._trimmed(line)
        return None

    def _search(self, state: State) -> list[int] | None:
        moves = MoveList()
        advance(state, moves)
        if state.result != ONGOING or state.revealed:
            return [] if state.result == WON and not state.revealed else None
        if not self._bound.allows_a_win(state, self._spare):
            return None
        key = int(fingerprint(state))
        if key in self._seen:
            return None
        self._seen.add(key)
        for move in self._promising(state, moves):
            if self.gave_up:
                return None
            self.positions_left -= 1
            child = state.copy()
            apply(child, move)
            if child.result == WON:
                return [move]
            if child.result == ONGOING and not child.revealed and not only_delays_infection(state, child):
                line = self._search(child)
                if line is not None:
                    return [move, *line]
        return None

    def _promising(self, state: State, moves: MoveList) -> list[int]:
        """Deeds first, then trips, then events."""
        kinds: list[list[int]] = [[], [], []]
        for run in range(moves.run_count):
            first = moves.run_start(run)
            verb = state.rules.verb_of(first)
            if verb is PASS or (verb is CONTINUE and state.is_next(ACTIONS)):
                continue
            if verb.anytime and (only_gives_back(verb) or (self.seat != NONE and seat_of(first) != self.seat)):
                continue
            anywhere = moves.run_length(run) > 1 and len(verb.arguments) > 0 and verb.arguments[0] == PLACE
            for move in range(first, first + moves.run_length(run)):
                if not anywhere or _matters(state, first_of(move)):
                    kinds[2 if verb.anytime else 1 if verb.travel else 0].append(move)
        return kinds[0] + kinds[1] + kinds[2]

    def _trimmed(self, line: list[int]) -> list[int]:
        """Without the moves that the win does not need."""
        for length in (2, 1):
            for start in range(len(line) - length):
                shorter = line[:start] + line[start + length :]
                if self._wins(shorter):
                    return self._trimmed(shorter)
        return line

    def _wins(self, line: list[int]) -> bool:
        state = self.root.copy()
        moves = MoveList()
        advance(state, moves)
        for move in line:
            if not moves.has(move):
                return False
            play(state, move, moves)
        return state.result == WON


def _matters(state: State, place: i64) -> bool:
    """Whether something could be done there. A flight to anywhere else is no better than one to the next stop."""
    rules = state.rules
    if state.is_hub(place):
        return True
    if place < rules.city_count:
        wanted = not state.is_cured(rules.colour_of[place])
        if state.holder(place) == state.turn or (wanted and state.holder(place) != NONE):
            return True
        if wanted and len(state.role(state.turn).verbs) and state.has(PLAYER_DISCARD, place):
            return True
    for seat in range(state.players):
        if state.pawn(seat) == place:
            return True
    for colour in range(rules.city_colours, rules.colour_count):
        if state.cubes_at(place, colour):
            return True
    # Some cures depend on the colour of the station's city, so one city of each colour stands for the rest.
    return place == 0 or rules.colour_of[place] != rules.colour_of[place - 1]
