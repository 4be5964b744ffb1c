"""Many games, stepped together with no Python object made for any move."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from pandemic.engine.chance import BOT, below, split_seed
from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.deal import Dealer
from pandemic.engine.knowledge import TEAM
from pandemic.engine.state import ONGOING, State
from pandemic.engine.turn import advance, play
from pandemic.env_core.actions import WAIT, ActionTable
from pandemic.env_core.choice import Choice
from pandemic.env_core.observations import Observer
from pandemic.errors import IllegalMove

CACHE_LINE: Final = 64
FETCHED_TOGETHER: Final = 16  # Games that fit the processor's first cache.
ALWAYS_CACHED: Final = 256  # So many games stay in its second cache from step to step.


class Lane:
    """One place in the batch, where game follows game."""

    def __init__(self, dealer: Dealer, table: ActionTable, seed: int) -> None:
        self.dealer = dealer
        self.moves = MoveList()
        self.choice = Choice(table)
        self.seed = seed
        self.state = self._deal()

    def _deal(self) -> State:
        seed_low, seed_high = split_seed(self.seed)
        state = self.dealer.deal(seed_low, seed_high)
        advance(state, self.moves)
        return state

    def start(self, seed: int) -> None:
        self.seed = seed
        self.state = self._deal()

    def touch(self) -> i64:
        """Reads a little of all that a step will use. The sum means nothing."""
        state = self.state
        total = _skim(state.cells) + _skim(state.cubes) + i64(state.counts[0]) + i64(state.layers[0]) + state.agenda[0]
        return total + state.turn + state.result + self.moves.runs[0] + self.choice.left.runs[0]


def _skim(cells: vec[u8]) -> i64:
    total: i64 = 0
    for index in range(0, len(cells), CACHE_LINE):
        total += i64(cells[index])
    return total


class Batch:
    """`count` of an environment's `total` games, from its game number `first` on, where game 0 began with `seed`.

    After each step, `take_observations`, `masks` and `results` give one row for each game.
    """

    def __init__(
        self, dealer: Dealer, table: ActionTable, observer: Observer, seed: int, first: i64, count: i64, total: i64
    ) -> None:
        self.table = table
        self.observer = observer
        self.first = first
        self.count = count
        self.total = total
        self.lanes = vec[Lane]([Lane(dealer, table, seed + int(first + index)) for index in range(count)])
        self.decisions: i64 = 0  # Whole moves, as `simulate` counts them.
        self._rolls: i64 = 0
        self._touched: i64 = 0  # Kept only so that the C compiler cannot drop the reads.
        self._observations = vec[u8]([0] * (count * observer.size))
        self.masks = vec[u8]([0] * (count * table.size))
        self.results = vec[u8]([0] * count)
        for index in range(count):
            self._write(index)

    def check(self, actions: vec[i64]) -> None:
        """Raises IllegalMove for a masked action. The actions are those of all the environment's games."""
        for index in range(self.count):
            action = actions[self.first + index]
            if i64(self.results[index]) != ONGOING:
                continue
            if action < 0 or action >= self.table.size:
                raise IllegalMove(
                    f"game {self.first + index}: the actions are 0 to {self.table.size - 1}, not {action}"
                )
            if self.masks[index * self.table.size + action] == 0:
                name = self.table.names[action]
                raise IllegalMove(f"game {self.first + index}: action {action} ({name}) is masked out")

    def step(self, actions: vec[i64]) -> None:
        """Takes checked actions. A game that has ended ignores its action, and gives way to the next deal."""
        self._clear()
        for index in range(self.count):
            if self.total > ALWAYS_CACHED and index % FETCHED_TOGETHER == 0:
                self._fetch(index)
            lane = self.lanes[index]
            if lane.state.result != ONGOING:
                lane.start(lane.seed + int(self.total))
            else:
                move = lane.choice.take(lane.state, lane.moves, actions[self.first + index])
                if move != NONE:
                    play(lane.state, move, lane.moves)
                    self.decisions += 1
            self._write(index)

    def _fetch(self, first: i64) -> None:
        """Thousands of games outgrow the cache. Fetched in one loop their misses overlap, which in play they cannot."""
        for index in range(first, min(first + FETCHED_TOGETHER, self.count)):
            self._touched ^= self.lanes[index].touch()

    def take_observations(self) -> vec[u8]:
        """Once they are let go, the next batch's rows reuse their memory while it is still in the cache."""
        observations = self._observations
        self._observations = vec[u8]()
        return observations

    def _clear(self) -> None:
        """A new vector is zeroed far faster than a loop could. Freeing the old one first lets its memory be reused."""
        self._observations = vec[u8]([0] * (self.count * self.observer.size))
        self.masks = vec[u8]()
        self.masks = vec[u8]([0] * (self.count * self.table.size))

    def _write(self, index: i64) -> None:
        lane = self.lanes[index]
        state = lane.state
        self.results[index] = u8(state.result)
        self.observer.write(state, TEAM, self._observations, index * self.observer.size)
        self.observer.write_choice(state, lane.choice, self._observations, index * self.observer.size)
        if state.result == ONGOING:
            lane.choice.write_mask(state, lane.moves, self.masks, index * self.table.size)
        else:
            self.masks[index * self.table.size + WAIT] = 1  # A policy cannot sample from an empty mask.

    def random_actions(self) -> vec[i64]:
        """Actions towards a legal move that is picked uniformly, as the `random` bot picks."""
        actions = vec[i64]([WAIT] * self.count)
        self._rolls += 1
        for index in range(self.count):
            lane = self.lanes[index]
            moves = lane.choice.left if lane.choice.position else lane.moves
            if moves.size:
                move = moves.at(below(lane.state.stream(BOT, 0), self._rolls, moves.size))
                actions[index] = lane.choice.towards(lane.state, move)
        return actions
