"""Who plays each seat: a person at this keyboard, or a bot."""

from collections.abc import Mapping, Sequence

from pandemic import Game, Move, bots
from pandemic.asking import in_asking_order
from pandemic.fields import Field, quote

PERSON = "none"  # In place of a bot's name.


def read_wishes(game: Game, wishes: Sequence[str], before: Mapping[int, str]) -> dict[int, str]:
    """The bot of each seat that has one. Each wish is NAME for every seat, or SEATS=NAME. Raises ValueError."""
    names = dict(before)
    for wish in wishes:
        which, _, typed = wish.rpartition("=")
        seats = [_read_seat(game, word.strip()) for word in which.split(",")] if which else range(len(game.roles))
        names |= dict.fromkeys(
            seats, Field(typed, "--bot").choice({name: name for name in (*bots.BOTS, PERSON)}, "bot")
        )
    return {seat: name for seat, name in names.items() if name != PERSON}


class Seats:
    def __init__(self, game: Game, names: Mapping[int, str], seed: int | None = None) -> None:
        self.names = names
        self._bots = {name: bots.load(name, seed) for name in set(names.values())}
        self.people = [seat for seat in range(len(game.roles)) if seat not in self.names]

    def bot_move(self, game: Game) -> Move | None:
        """What a bot wants to play now, if any does."""
        if not self.people and len(self._bots) == 1:
            return next(iter(self._bots.values())).choose(game)
        for seat in in_asking_order(game, self.names):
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
