"""Plays games for the trainer, and notes for each position what it turned out to be worth.

Each turn, a few sibling positions go through the same draw and infections, and each is then worth the best next turn.
The differences between siblings are what decides moves. Most of the one future's luck is taken out again, by
comparing it at a glance with a dozen others.
"""

from math import exp
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, u64

from pandemic.bots.choices import Choices, Option
from pandemic.bots.errands import Errands, Width
from pandemic.bots.futures import at_a_glance
from pandemic.bots.judge import Judge
from pandemic.bots.network import Network
from pandemic.engine.chance import BOT, below, split_seed, stream
from pandemic.engine.codes import NONE
from pandemic.engine.cures import cure_cards
from pandemic.engine.deal import Dealer
from pandemic.engine.decks import count_bits
from pandemic.engine.draw import DRAW
from pandemic.engine.knowledge import guess
from pandemic.engine.state import ONGOING, STATIONS, State

SIBLINGS: Final = 3
GROUP_BITS: Final = 4  # A noted row is shifted by these, which hold 0 for the game or 1 more than the colour.
_CANDIDATES: Final = 20
_GLANCES: Final = 14
_TRACE: Final = 0.75  # The lambda of TD(lambda).


class Lessons:
    """Groups of SIBLINGS positions, each with its rows and its target. A position with no rows only fills a group."""

    def __init__(self) -> None:
        self.rows = vec[i32]()
        self.sizes = vec[i32]()
        self.targets = vec[float]()


def rule_of_thumb(state: State) -> float:
    """A crude value to start from, since random weights never win and so learn nothing."""
    rules = state.rules
    odds = -0.25 * float(state.outbreaks) + 0.1 * float(min(state.size(STATIONS), i64(3)))
    for colour in range(rules.colour_count):
        if not state.is_cured(colour):
            held: i64 = 0
            for seat in range(state.players):
                held = max(held, min(count_bits(cure_cards(state, seat, colour)), rules.cards_to_cure))
            odds -= 1.6 - 0.2 * float(held)
        weight = 0.02 if colour < rules.city_colours else 0.03
        for place in range(rules.place_count):
            cubes = state.cubes_at(place, colour)
            odds -= weight * float(cubes * cubes) + (0.12 if cubes and rules.untreatable >> colour & 1 else 0.0)
    return 1.0 / (1.0 + exp(-odds - 4.5))


class SelfPlay:
    def __init__(
        self, network: Network, dealer: Dealer, seed: int, width: Width, hinting: float, lessons: Lessons
    ) -> None:
        """`hinting` is the share of each target that comes from `rule_of_thumb`."""
        self.width = width
        self.hinting = hinting
        self.lessons = lessons
        self.judge = Judge(network, dealer.rules)
        self.choices = Choices(self.judge)
        self.errands = Errands(self.choices)
        seed_low, seed_high = split_seed(seed)
        self.start = dealer.deal(seed_low, seed_high)
        self._numbers = stream(seed_low, seed_high, BOT, 0)
        self._rolls: i64 = 0

    def _roll(self, limit: i64) -> i64:
        self._rolls += 1
        return below(self._numbers, self._rolls, limit)

    def play(self) -> i64:
        """Plays one game, and returns its result."""
        targets_by_turn: list[int] = []
        surprises: list[float] = []
        endings = self._best_turns(self.start)
        while endings[0].state.result == ONGOING:
            targets_by_turn.append(len(self.lessons.targets))
            expected = self.judge.chance(endings[0].score)
            siblings = self._pick_siblings(endings)
            seed = u64(self._roll(1 << 31))
            targets, endings = self._teach([option.state for option in siblings], seed)
            surprises.append(targets[0] - expected)
            if self._roll(3) == 0:
                self._teach_a_window(siblings[0].state, seed)

        # What the game went on to show corrects all the targets of a turn alike.
        correction = 0.0
        end = len(self.lessons.targets)
        for turn in range(len(surprises) - 1, -1, -1):
            for index in range(targets_by_turn[turn], end):
                if self.lessons.targets[index] != 1.0:
                    self.lessons.targets[index] += _TRACE * correction
            correction = surprises[turn] + _TRACE * correction
            end = targets_by_turn[turn]
        return endings[0].state.result

    def _best_turns(self, state: State) -> list[Option]:
        self.choices.begin_turn(state)
        return self.errands.search(state, self.width, _CANDIDATES)

    def _pick_siblings(self, options: list[Option]) -> list[Option]:
        """The best, one that is nearly as good, and any other."""
        others = [option for option in options[1:] if option.state.result == ONGOING]
        siblings = [options[0]]
        while others and len(siblings) < SIBLINGS:
            siblings.append(others.pop(self._roll(min(len(others), 6) if len(siblings) == 1 else len(others))))
        return siblings

    def _teach(self, siblings: list[State], seed: u64) -> tuple[list[float], list[Option]]:
        """Notes the siblings and the turns after them. Returns their targets, and the first one's next turns."""
        starts: list[State] = []
        searches: list[list[Option]] = []
        worths: list[float] = []
        targets: list[float] = []
        for sibling in siblings:
            future = guess(sibling, seed, 0)
            # After the draw, the network is to tell what a position is worth if no event is played before infections.
            self.choices.finish_turn(future, future.is_scheduled(DRAW))
            starts.append(future)
            searches.append(self._best_turns(future))
            worths.append(self.judge.chance(searches[-1][0].score))
            option = Option(None, NONE, sibling)
            usual = 0.0
            luck = at_a_glance(self.choices, option, seed)
            for other in range(1, _GLANCES):
                usual += at_a_glance(self.choices, option, seed + u64(other))
            targets.append(worths[-1] + (usual + luck) / _GLANCES - luck)
        self._note(siblings, targets, False)
        self._note(starts, worths, True)
        return targets, searches[0]

    def _teach_a_window(self, ending: State, seed: u64) -> None:
        """Teaches the first real choice that the rest of this turn brings, such as a discard or an event."""
        state = guess(ending, seed, 0)
        state.actions = 0
        while state.turns_played == ending.turns_played and self.choices.wait(state):
            options = self.choices.present_options(state, 8)
            if len(options) > 1 and options[0].state.result == ONGOING:
                siblings = [self.choices.judgeable(option.state) for option in self._pick_siblings(options)]
                self._teach(siblings, u64(self._roll(1 << 31)))
                return
            self.choices.take(state, options[0])

    def _note(self, states: list[State], targets: list[float], starting: bool) -> None:
        lessons = self.lessons
        rows = self.judge.features.rows
        colours = self.judge.rules.colour_count
        for index in range(SIBLINGS):
            before = len(lessons.rows)
            if index < len(states) and states[index].result == ONGOING:
                self.judge.score(states[index], starting)
                group: i64 = 0
                for position in range(0 if self.judge.outlook.out_of_time else rows.count):
                    while position >= rows.ends[group]:
                        group += 1
                    if rows.active[position]:
                        row = rows.active[position] << GROUP_BITS | (0 if group == colours else group + 1)
                        lessons.rows = append(lessons.rows, i32(row))
            lessons.sizes = append(lessons.sizes, i32(len(lessons.rows) - before))
            target = 0.0
            if index < len(states):
                target = targets[index] + self.hinting * (rule_of_thumb(states[index]) - targets[index])
            lessons.targets = append(lessons.targets, target)
