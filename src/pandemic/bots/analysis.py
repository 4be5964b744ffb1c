"""What the bots think of a position, for coaches and commentators. Like the bots, it never sees a hidden card."""

from collections.abc import Sequence
from math import exp, log
from typing import Final

from pandemic.bots.aims import aim_of
from pandemic.bots.choices import Option
from pandemic.bots.endgame import Endgame
from pandemic.bots.errands import MODEST
from pandemic.bots.futures import Trial
from pandemic.bots.player import Champion
from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.events import CONTINUE
from pandemic.engine.state import ONGOING, WON, State
from pandemic.engine.turn import ACTIONS, PASS, advance, play
from pandemic.errors import IllegalMove
from pandemic.game import Game
from pandemic.move import Move

# The network expects the narrow search that it was trained with. Each bot's log-odds are a slope and a shift away,
# which `python -m benchmarks.bots strength` fits.
CALIBRATION: Final = {"quick": (1.045, 0.43), "champion": (1.08, 0.81)}


class Plan:
    """The moves up to the end of the actions, or through the present window."""

    def __init__(self, moves: list[Move], chance: float, aim: str, trial: Trial, stretch: float) -> None:
        self.moves = moves
        self.chance = chance
        self.aim = aim
        self._trial = trial
        self._stretch = stretch

    def noise(self, other: "Plan | None" = None) -> float:
        """The standard error that sampling leaves in `chance`, or in its difference from another plan's.

        The difference is far more exact than either chance, if both plans come from one call or from equal analysts.
        The network's own error is not included.
        """
        return self._stretch * self._trial.noise(None if other is None else other._trial)

    def __repr__(self) -> str:
        return f"<Plan {self.chance:.1%}: {'; '.join([str(move) for move in self.moves])}>"


class Undecided(Exception):
    """An exhaustive search has reached its limit."""


class Analyst:
    """`effort` is as for the champion; 0 is `quick`'s. Chances are those of the bot named by `player`."""

    def __init__(self, effort: float = 1.0, player: str = "champion", seed: int = 0) -> None:
        if player not in CALIBRATION:
            raise ValueError(f"player: expected {' or '.join(CALIBRATION)}, not {player!r}")
        self._bot = Champion(seed, effort)
        self._slope, self._shift = CALIBRATION[player]

    def win_chance(self, game: Game) -> float:
        """At any moment of a game. It takes about a millisecond, whatever the effort."""
        state = game.state
        if state.result != ONGOING:
            return 1.0 if state.result == WON else 0.0
        planner = self._bot.planner(state)
        imagined = self._bot.imagine(state)
        option = planner.follow(imagined, [])
        if state.is_scheduled(ACTIONS):
            option = planner.choices.settle(option, _actions_depth(imagined), False)
            option = planner.win(option.state, NONE) or planner.errands.search(option.state, MODEST, 1)[0]
        return self._calibrated(planner.futures.begin(option, 32).chance)

    def plans(self, game: Game, count: int = 3, seat: int | None = None) -> list[Plan]:
        """The best plans that differ in what they do, best first. With `seat`, only its own events are played."""
        if count < 1:
            raise ValueError(f"count: expected 1 or more, not {count}")
        state = _ongoing(game)
        trials = self._bot.planner(state).rank(self._bot.imagine(state), NONE if seat is None else seat, count)
        return [self._plan(state, trial) for trial in trials[:count]]

    def judge(self, game: Game, *lines: Sequence[Move | str]) -> list[Plan]:
        """Plays each line through the same futures. Actions that it leaves are passed. Raises IllegalMove.

        A line is followed up to its first `continue`, or up to and including its first other move that reveals.
        """
        state = _ongoing(game)
        planner = self._bot.planner(state)
        imagined = self._bot.imagine(state)
        trials = [planner.begin(planner.follow(imagined, _codes(game, line))) for line in lines]
        for trial in trials:
            planner.futures.extend(trial, 0, planner.effort.searches // 10)
        return [self._plan(state, trial) for trial in trials]

    def _plan(self, state: State, trial: Trial) -> Plan:
        line = _completed(state, trial.option)
        chance = self._calibrated(trial.chance)
        stretch = (self._calibrated(trial.chance + 0.005) - self._calibrated(trial.chance - 0.005)) / 0.01
        return Plan(_as_moves(state, line), chance, aim_of(state, line), trial, stretch)

    def _calibrated(self, chance: float) -> float:
        if chance <= 0 or chance >= 1:
            return 0.0 if chance <= 0 else 1.0
        return 1 / (1 + exp(-self._slope * log(chance / (1 - chance)) - self._shift))


def winning_moves(game: Game, seat: int | None = None, limit: int = 300_000) -> list[Move] | None:
    """The moves of a win before this turn's draw, or None if there is none. With `seat`, only its events count.

    Raises Undecided if `limit` positions do not settle it.
    """
    search = Endgame(game.state, NONE if seat is None else seat, limit)
    line = search.solve()
    if line is None and search.gave_up:
        raise Undecided(f"No win was found in {limit:,} positions, and more are left")
    return None if line is None else _as_moves(game.state, line)


def _ongoing(game: Game) -> State:
    if game.result is not None:
        raise IllegalMove("The game is over")
    return game.state


def _actions_depth(state: State) -> int:
    return 1 + max([index for index in range(state.agenda_size) if state.rules.step_of(state.agenda[index]) is ACTIONS])


def _codes(game: Game, line: Sequence[Move | str]) -> list[int]:
    game = game.copy()
    codes: list[int] = []
    for written in line:
        move = game.parse(str(written))
        if move.verb == CONTINUE.name:
            break
        codes.append(move.code)
        if move.reveals:
            break
        game.play(move)
    return codes


def _completed(state: State, option: Option) -> list[int]:
    """With the `pass` or `continue` that the search leaves unsaid."""
    line = option.moves()
    end = option.state
    if end.result == ONGOING and end.is_next(ACTIONS) and end.actions and not end.revealed:
        return [*line, PASS.move(state.turn)]
    moves = MoveList()
    advance(state.copy(), moves)
    return line or ([CONTINUE.move(state.turn)] if moves.has(CONTINUE.move(state.turn)) else [])


def _as_moves(state: State, line: list[int]) -> list[Move]:
    moves: list[Move] = []
    for code in line:
        if moves:
            state = state.copy()
            play(state, moves[-1].code, MoveList())
        moves.append(Move(state, code))
    return moves
