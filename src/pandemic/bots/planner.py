"""Finds and ranks the ways through the present decision: a whole turn's actions, or one window."""

from math import sqrt
from typing import Final

from mypy_extensions import i64, u64

from pandemic.bots.choices import Choices, Option, after
from pandemic.bots.endgame import Endgame
from pandemic.bots.errands import ESCAPE, MODEST, NARROW, WIDE, Errands, Width
from pandemic.bots.fingerprints import deeds_print
from pandemic.bots.futures import Futures, Trial, best_first
from pandemic.bots.judge import WIN, Judge
from pandemic.bots.network import Network
from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.knowledge import guess
from pandemic.engine.rules import Rules
from pandemic.engine.state import State
from pandemic.engine.turn import ACTIONS, advance

MOST_EFFORT: Final = 100
_SEARCHES: Final = 400  # Of the next turn, at an effort of 1 and with the game in the balance.
_ESCAPES: Final = 200  # Ends of the turn that are tried when the best ones are likely to lose at once.


class Effort:
    """Work is counted, never timed, so that results repeat. At level 0 no later turn is searched."""

    def __init__(self, level: float) -> None:
        if not 0 <= level <= MOST_EFFORT:
            raise ValueError(f"effort: expected a number from 0 to {MOST_EFFORT}, not {level}")
        self.searches = i64(int(level * _SEARCHES + 0.999))
        is_deep = level >= 0.1
        self.width = Width(24, 8, 6, 24, 2.0, 3) if is_deep else WIDE
        self.options: i64 = 24 if is_deep else 8  # Those that get glances,
        self.glances: i64 = 32 if is_deep else 12
        self.racers: i64 = 16 if level >= 0.5 else 8  # and the best of them, which get searches.
        self.peeks: i64 = 10 if is_deep else 4
        self.positions: i64 = 1_000_000 if is_deep else 200_000  # In the search for a win in this turn.
        self.next_turn = MODEST if level >= 2 else NARROW


class Planner:
    def __init__(self, network: Network, rules: Rules, effort: Effort) -> None:
        self.effort = effort
        self.judge = Judge(network, rules)
        self.choices = Choices(self.judge)
        self.errands = Errands(self.choices)
        self.futures = Futures(self.errands, effort.next_turn)

    def imagine(self, state: State, seed: i64) -> State:
        """The only look at the real state. All that is hidden in it is dealt anew."""
        self.futures.seed = seed + 1
        return guess(state, u64(seed), 0)

    def rank(self, state: State, seat: i64, wanted: i64) -> list[Trial]:
        """The best options for an imagined state, best first. To get several distinct ones, set `wanted`."""
        options = self._options(state, seat, wanted)
        if wanted == 1 and (len(options) == 1 or options[0].score >= WIN):
            return [Trial(options[0], self.judge.chance(options[0].score))]
        trials = best_first([self.begin(option) for option in options])
        if trials[0].survival() < 0.5 and state.is_next(ACTIONS) and state.actions:
            trials = best_first(self._escapes(state, seat, trials) + trials)
        # Little is at stake in a game that is nearly decided, and less in a window than in a turn.
        chance = min(max(trials[0].chance, 0.0), 1.0)
        stake = sqrt(4 * chance * (1 - chance)) * (1.0 if state.is_next(ACTIONS) and state.actions else 0.15)
        racers = trials[: max(self.effort.racers, wanted)]
        searches = i64(int(float(self.effort.searches) * stake))
        return self.futures.race(racers, searches, max(wanted, i64(2)))

    def begin(self, option: Option) -> Trial:
        return self.futures.begin(option, self.effort.glances)

    def _options(self, state: State, seat: i64, wanted: i64) -> list[Option]:
        most = max(self.effort.options, wanted)
        if not state.is_next(ACTIONS):
            options = self._window(state, seat, most)
            return self._with_any_win(state, seat, options)
        found = self._endings(state, seat, self.effort.width, most * (4 if wanted == 1 else 16))
        if state.actions == 0 and found[0].parent is None:
            return self._with_any_win(state, seat, self._window(state, seat, most))
        return self._with_any_win(state, seat, _varied(found, 3 if wanted == 1 else 1)[:most])

    def _endings(self, state: State, seat: i64, width: Width, most: i64) -> list[Option]:
        self.choices.seat = seat
        found = self.errands.search(state, width, most)
        self.choices.seat = NONE
        return found

    def _window(self, state: State, seat: i64, most: i64) -> list[Option]:
        moves = MoveList()
        advance(state, moves)
        careful = Choices(self.judge, self.effort.width.targets, self.effort.peeks)
        careful.seat = seat
        careful.completes = True
        careful.wary = not state.is_next(ACTIONS) and self.futures.is_in_peril(state)
        return careful.options(state, moves, min(most, i64(8)))

    def _with_any_win(self, state: State, seat: i64, options: list[Option]) -> list[Option]:
        win = None if options[0].score >= WIN else self.win(state, seat)
        return options if win is None else [win, *options]

    def win(self, state: State, seat: i64) -> Option | None:
        line = Endgame(state, seat, self.effort.positions).solve()
        return None if line is None else self.follow(state, line)

    def follow(self, state: State, line: list[int]) -> Option:
        """Where these moves lead."""
        option = Option(None, NONE, state)
        for move in line:
            if option.parent is not None:
                advance(option.state, MoveList())
            option = after(option, move)
        if option.state.revealed:
            option.score = self.choices.peek(option.parent.state if option.parent else state, option.move)
        else:
            option.score = self.judge.score(self.choices.judgeable(option.state))
        return option

    def _escapes(self, state: State, seat: i64, known: list[Trial]) -> list[Trial]:
        """The best ends of the turn that are less likely to lose at once than any known."""
        escapes: list[Trial] = []
        self.judge.score(state)
        if self.judge.outlook.out_of_time:
            return escapes
        safest = max([trial.survival() for trial in known])
        for option in self._endings(state, seat, ESCAPE, _ESCAPES):
            option.score = self.judge.score(option.state)
            trial = self.futures.begin(option, 2)
            if trial.survival() > safest:
                self.futures.extend(trial, self.effort.glances, 0)
            if trial.survival() > safest:
                escapes.append(trial)
            if len(escapes) == 4:
                break
        return escapes


def _varied(options: list[Option], alike: i64) -> list[Option]:
    """At most so many with the same deeds, which differ only in where the pawns end up."""
    counts: dict[int, int] = {}
    varied: list[Option] = []
    for option in options:
        deeds = int(deeds_print(option.state))
        counts[deeds] = counts.get(deeds, 0) + 1
        if counts[deeds] <= alike:
            varied.append(option)
    return varied
