"""The bots that search: `quick` and `champion`."""

from mypy_extensions import i64, mypyc_attr, u64

from pandemic.bots.aims import aim_of
from pandemic.bots.bot import Bot
from pandemic.bots.choices import Option
from pandemic.bots.fingerprints import fingerprint
from pandemic.bots.network import Network, shipped
from pandemic.bots.planner import Effort, Planner
from pandemic.engine.codes import NONE, MoveList, seat_of
from pandemic.engine.events import CONTINUE
from pandemic.engine.state import State
from pandemic.engine.turn import ACTIONS, PASS


def _decides(state: State, moves: MoveList) -> bool:
    """Whether the moves hold a choice that the game waits for, other than to go on."""
    for run in range(moves.run_count):
        verb = state.rules.verb_of(moves.run_start(run))
        if moves.run_length(run) and not verb.anytime and verb is not CONTINUE:
            return True
    return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Champion(Bot):
    """Plans a turn when it begins, and keeps to the plan while the game goes as planned."""

    def __init__(self, seed: int = 0, effort: float = 1.0, network: Network | None = None) -> None:
        super().__init__(seed)
        self.effort = Effort(effort)
        self.network = network or shipped()
        self._planner: Planner | None = None
        self._plan: dict[int, int] = {}  # The move for each position on the way.
        self._planned_for: i64 = NONE
        self._begun: Option | None = None

    def start_game(self, seed_low: u64, seed_high: u64) -> None:
        super().start_game(seed_low, seed_high)
        self._plan = {}

    def planner(self, state: State) -> Planner:
        planner = self._planner
        if planner is None or planner.judge.rules is not state.rules:
            planner = self._planner = Planner(self.network, state.rules, self.effort)
            self._plan = {}
        return planner

    def imagine(self, state: State) -> State:
        return self.planner(state).imagine(state, self.draw(state.turns_played, 1 << 31))

    def aim(self) -> str:
        option = self._begun
        if option is None or (option.parent is None and not (option.state.is_next(ACTIONS) and option.state.actions)):
            return ""
        return aim_of(option.start(), option.moves())

    def pick(self, state: State, moves: MoveList, seat: i64) -> i64:
        self._begun = None
        if moves.size == 1 and (seat == NONE or moves.has(CONTINUE.move(seat))):
            return moves.at(0)
        planner = self.planner(state)
        planned = self._plan.get(int(fingerprint(state)), NONE)
        if seat == self._planned_for and moves.has(planned):
            return planned
        imagined = self.imagine(state)
        if seat != NONE and seat != state.turn and state.is_next(ACTIONS) and state.actions:
            return self._help_to_win(planner, imagined, seat)
        idle = (PASS if state.is_next(ACTIONS) and state.actions else CONTINUE).move(state.turn)
        for trial in planner.rank(imagined, seat, 1):
            move = idle if trial.option.parent is None else trial.option.first_move()
            if moves.has(move):
                self._remember(trial.option, seat)
                return move
            if trial.option.goes_on or not _decides(state, moves):
                return idle if moves.has(idle) else NONE
        return moves.at(0)

    def _help_to_win(self, planner: Planner, state: State, seat: i64) -> i64:
        """Another player's actions are theirs to plan, so a bot only steps in with an event that wins the game."""
        win = planner.win(state, seat)
        if win is None or seat_of(win.first_move()) != seat or planner.win(state, state.turn) is not None:
            return NONE
        self._begun = win
        return win.first_move()

    def _remember(self, option: Option, seat: i64) -> None:
        self._plan = {}
        self._planned_for = seat
        self._begun = option
        if option.state.revealed:  # What follows was planned on made-up cards.
            return
        if option.state.is_next(ACTIONS) and option.state.actions:
            self._plan[int(fingerprint(option.state))] = PASS.move(option.state.turn)
        while option.parent is not None:
            self._plan[int(fingerprint(option.parent.state))] = option.move
            option = option.parent


@mypyc_attr(allow_interpreted_subclasses=True)
class Quick(Champion):
    """Searches this turn alone."""

    def __init__(self, seed: int = 0, effort: float = 0.0, network: Network | None = None) -> None:
        super().__init__(seed, effort, network)
