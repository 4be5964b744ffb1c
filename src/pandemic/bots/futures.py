"""Compares options by playing each through the same sampled futures.

A future can be judged by a search of the next turn, or a hundred times faster at a glance. So many glances measure
the luck, and a few searches measure what the glances miss.
"""

from math import sqrt
from typing import Final

from mypy_extensions import i64, u64

from pandemic.bots.choices import Choices, Option, after, drift
from pandemic.bots.errands import Errands, Width
from pandemic.engine.codes import NONE
from pandemic.engine.events import run_next_step
from pandemic.engine.knowledge import guess
from pandemic.engine.state import WON, State

_TRUST: Final = 4.0  # A judgement with no search counts as much as so many searched futures.
_GLANCES_A_SEARCH: Final = 6
_CONVINCING: Final = 4
_HAIR: Final = 1e-9


def future_of(choices: Choices, option: Option, seed: u64) -> State:
    """A move that shows cards is made anew in each future, since what it showed before was made up."""
    parent = option.parent
    if parent is None or not option.state.revealed:
        future = guess(option.state, seed, 0)
        if option.goes_on:
            run_next_step(future)
        return future
    before = Option(None, NONE, guess(parent.state, seed, 0))
    return choices.settle(after(before, option.move), parent.state.agenda_size, False).state


def at_a_glance(choices: Choices, option: Option, seed: u64) -> float:
    """The network's view of the next turn's start, in one future in which nobody acts unless the game is at stake."""
    future = future_of(choices, option, seed)
    if future.turns_played == option.state.turns_played:
        drift(future)
    if future.result > WON:
        future = future_of(choices, option, seed)
        choices.finish_turn(future)
    return choices.judge.chance(choices.judge.score(future, True))


class Trial:
    """What the futures have shown of one option so far."""

    def __init__(self, option: Option, prior: float) -> None:
        self.option = option
        self.prior = prior
        self.glances: list[float] = []
        self.corrections: list[float] = []  # For the first futures: what a search found, less the glance.
        self.chance = prior

    def update(self) -> None:
        """Blends the network's own view, the glances and the searches."""
        glanced = sum(self.glances) / len(self.glances)
        survival = self.survival()
        unsearched = (min(self.prior, survival * survival) + glanced) / 2
        searches = float(len(self.corrections))
        self.chance = (_TRUST * unsearched + searches * glanced + sum(self.corrections)) / (_TRUST + searches)
        found = [glance + correction for glance, correction in zip(self.glances, self.corrections, strict=False)]
        if len(found) >= _CONVINCING and (max(found) < _HAIR or min(found) > 1 - _HAIR):
            # Every search has seen the end of the game, which leaves the network little to add.
            self.chance = (self.chance + 4 * searches * found[0]) / (1 + 4 * searches)

    def survival(self) -> float:
        """The share of the futures in which the game is not lost in this turn."""
        return 1.0 - self.glances.count(0.0) / len(self.glances)

    def noise(self, other: "Trial | None") -> float:
        """The standard error from sampling: of the chance, or of its difference from another's on the same futures."""
        glances = _spread(self.glances, None if other is None else other.glances)
        return sqrt(glances + _spread(self.corrections, None if other is None else other.corrections))


def _spread(samples: list[float], paired: list[float] | None) -> float:
    if paired is not None:
        samples = [one - other for one, other in zip(samples, paired, strict=False)]
    if len(samples) < 2:
        return 0.0
    mean = sum(samples) / len(samples)  # The statistics module would slow `import pandemic` down.
    return sum([(sample - mean) ** 2 for sample in samples]) / (len(samples) - 1) / len(samples)


class Futures:
    def __init__(self, errands: Errands, width: Width) -> None:
        self.errands = errands
        self.choices = errands.choices
        self.width = width  # Of the search of the next turn.
        self.seed: i64 = 0

    def begin(self, option: Option, glances: i64) -> Trial:
        trial = Trial(option, self.choices.judge.chance(option.score))
        self.extend(trial, glances, 0)
        return trial

    def extend(self, trial: Trial, glances: i64, searches: i64) -> None:
        """Brings the trial up to so many futures of each kind."""
        option = trial.option
        for future in range(len(trial.glances), max(glances, searches * _GLANCES_A_SEARCH)):
            trial.glances.append(at_a_glance(self.choices, option, u64(self.seed + future)))
        for future in range(len(trial.corrections), searches):
            trial.corrections.append(self._search(option, u64(self.seed + future)) - trial.glances[future])
        trial.update()

    def _search(self, option: Option, seed: u64) -> float:
        future = future_of(self.choices, option, seed)
        if future.turns_played == option.state.turns_played:
            self.choices.finish_turn(future)
        self.choices.begin_turn(future)
        return self.choices.judge.chance(self.errands.search(future, self.width, 1)[0].score)

    def race(self, trials: list[Trial], searches: i64, finalists: i64) -> list[Trial]:
        """Spends about so many searches, dropping the worse half after each round. Returns all, the best first."""
        running = best_first(trials)
        dropped: list[Trial] = []
        rounds: i64 = 1
        while finalists << rounds <= len(running):
            rounds += 1
        depth: i64 = 0
        for _ in range(rounds if searches else 0):
            depth += max(searches // (rounds * len(running)), i64(1))
            for trial in running:
                self.extend(trial, 0, depth)
            running = best_first(running)
            keep = max(i64(len(running) + 1) // 2, finalists)
            dropped = running[keep:] + dropped
            running = running[:keep]
        return running + dropped

    def is_in_peril(self, state: State) -> bool:
        """Whether the game is lost this turn in any of a few futures, if nobody does anything."""
        for future in range(4):
            played = guess(state, u64(self.seed + future), 0)
            drift(played)
            if played.result > WON:
                return True
        return False


def best_first(trials: list[Trial]) -> list[Trial]:
    return sorted(trials, key=lambda trial: -trial.chance)
