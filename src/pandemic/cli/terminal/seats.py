"""Who plays each seat: a person at this keyboard, or a bot."""

from collections.abc import Sequence

from pandemic import Game, Move, bots
from pandemic.fields import Field, quote


class Seats:
    def __init__(self, game: Game, wishes: Sequence[str] = (), seed: int | None = None) -> None:
        """Each wish is NAME for every seat, or SEATS=NAME. Raises ValueError."""
        self.names: dict[int, str] = {}
        for wish in wishes:
            which, _, name = wish.rpartition("=")
            seats = [_read_seat(game, word.strip()) for word in which.split(",")] if which else range(len(game.roles))
            self.names |= dict.fromkeys(seats, name.strip())
        self._bots = {name: bots.load(name, seed) for name in self.names.values()}
        self.people = [seat for seat in range(len(game.roles)) if seat not in self.names]

    def bot_move(self, game: Game) -> Move | None:
        """What a bot wants to play now, if any does. Those for whom nobody waits are asked first, for their events."""
        if not self.people and len(self._bots) == 1:
            return next(iter(self._bots.values())).choose(game)
        awaited = game.awaited
        for seat in sorted(self.names, key=lambda seat: awaited.index(seat) if seat in awaited else -1):
            if move := self._bots[self.names[seat]].choose(game, seat):
                return move
        return None

    def remark(self, move: Move) -> str:
        """A bot's line on what it is after, printed above the move that it has just chosen."""
        name = self.names.get(move.seat)
        return "" if name is None else self._bots[name].aim()


def _read_seat(game: Game, typed: str) -> int:
    roles = game.roles
    if not typed.isdecimal():
        return Field(typed, "--bot").choice({role: seat for seat, role in enumerate(roles)}, "player")
    if typed not in map(str, range(len(roles))):
        raise ValueError(f"--bot: this game has the seats 0 to {len(roles) - 1}, not {quote(typed)}")
    return int(typed)
