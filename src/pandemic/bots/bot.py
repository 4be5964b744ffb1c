"""What every bot is, and the simplest one."""

from typing import overload

from mypy_extensions import i64, mypyc_attr, u64

from pandemic.engine.chance import BOT, Stream, below, split_seed, stream
from pandemic.engine.codes import NONE, MoveList
from pandemic.engine.state import State
from pandemic.errors import IllegalMove
from pandemic.game import Game
from pandemic.move import Move


@mypyc_attr(allow_interpreted_subclasses=True)
class Bot:
    def __init__(self, seed: int = 0) -> None:
        seed_low, seed_high = split_seed(seed)
        self._numbers: Stream = stream(seed_low, seed_high, BOT, 0)
        self._rolls: i64 = 0

    def start_game(self, seed_low: u64, seed_high: u64) -> None:
        """Forgets earlier games, so that a batch's results do not depend on how it is split."""
        self._numbers = stream(seed_low, seed_high, BOT, 0)
        self._rolls = 0

    def roll(self, limit: i64) -> i64:
        """One of 0 to `limit` - 1, from the bot's own seed."""
        self._rolls += 1
        return below(self._numbers, self._rolls, limit)

    def aim(self) -> str:
        """What the bot is after, if the move that it has just chosen begins a plan. Otherwise empty."""
        return ""

    def draw(self, key: i64, limit: i64) -> i64:
        """Like `roll`, but always the same for the same key."""
        return below(self._numbers, key, limit)

    @overload
    def choose(self, game: Game) -> Move: ...
    @overload
    def choose(self, game: Game, seat: int | None) -> Move | None: ...
    def choose(self, game: Game, seat: int | None = None) -> Move | None:
        """A move for the team; or one seat's move, or None if that seat lets the moment pass."""
        moves = game.legal_moves(seat).codes
        if moves.size == 0:
            if seat is None:
                raise IllegalMove("The game is over")
            return None
        code = self.pick(game.state, moves, NONE if seat is None else seat)
        return None if code == NONE else Move(game.state, code)

    def pick(self, state: State, moves: MoveList, seat: i64) -> i64:
        """One of `moves`, which are the team's if `seat` is NONE. A seat that nobody waits for may answer NONE.

        It must not change `state` or `moves`, nor read a hidden card or the seed: `knowledge.guess` gives states
        to search.
        """
        raise NotImplementedError


class RandomBot(Bot):
    def pick(self, state: State, moves: MoveList, seat: i64) -> i64:
        return moves.at(self.roll(moves.size))
