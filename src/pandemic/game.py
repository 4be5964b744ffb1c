"""The front door."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, SupportsIndex, Unpack

from librt.vecs import append, vec
from mypy_extensions import i64

from pandemic import positions, records
from pandemic.board import Board
from pandemic.engine.chance import split_seed
from pandemic.engine.codes import NONE, MoveList, seat_of
from pandemic.engine.state import ONGOING, RESULTS, State
from pandemic.engine.turn import advance, awaited, phase, play
from pandemic.errors import IllegalMove
from pandemic.move import Move, Moves
from pandemic.narration import Happening, Narrator
from pandemic.notation.reading import read
from pandemic.options import Options, Setup, read_seed, read_setup
from pandemic.printing import board_text
from pandemic.ruleset import RuleSet
from pandemic.summary import Summary, summarise


class Game:
    """A game from its start to now. Make one with `new`, `from_position`, `from_record` or `from_view`."""

    def __init__(self, rules: RuleSet, start: State, setup: Setup | None) -> None:
        self.rules = rules
        self.setup = setup  # None for a game that began from a position.
        self._legal = MoveList()
        advance(start, self._legal)
        self._start = start
        self.state = start  # The engine's own. To search from it, copy it first.
        self._played = vec[i64]()
        self._undoable: list[State] = []
        self._listeners: list[Callable[[Happening], object]] = []

    @staticmethod
    def new(*, seed: SupportsIndex | None = None, **options: Unpack[Options]) -> Game:
        """Deals a game, such as `Game.new(players=2, epidemics=5, seed=7)`. Raises ValueError for a wrong option."""
        setup = read_setup(options)
        seed_low, seed_high = split_seed(read_seed(seed))
        return Game(setup.rules, setup.dealer.deal(seed_low, seed_high), setup)

    @staticmethod
    def from_position(position: Any) -> Game:
        """Raises ValueError, naming the key, if the position is impossible."""
        rules, state = positions.read_position(position)
        return Game(rules, state, None)

    @staticmethod
    def from_view(view: Any, seed: SupportsIndex | None = None) -> Game:
        """A whole game that agrees with the view. The seed deals all that the view does not show."""
        rules, state = positions.read_view(view, read_seed(seed))
        return Game(rules, state, None)

    @staticmethod
    def from_record(text: str) -> Game:
        """Replays a record. Raises ValueError, naming the line, if it is broken."""
        record = records.read(text)
        with record.blaming_header():
            game = Game.from_position(record.position) if record.position is not None else Game.new(**record.options)
        for number, line in record.moves:
            try:
                game.play(line)
            except IllegalMove as refusal:
                raise records.refused(number, line, refusal) from None
        return game

    # Playing

    def legal_moves(self, seat: int | None = None) -> Moves:
        """The team's moves, or those of one seat."""
        return Moves(self.state, self._legal if seat is None else self._legal.of_seat(self._checked(seat)))

    def parse(self, text: str, seat: int | None = None, *, abbreviated: bool = False) -> Move:
        """The legal move that the text names. `abbreviated` allows any unambiguous prefix. Raises IllegalMove."""
        return Move(self.state, read(self.state, self._legal, text, self._checked(seat), abbreviated))

    def play(self, move: Move | str, seat: int | None = None) -> None:
        """Plays a move or its notation; with `seat`, only if that seat owns it. Raises IllegalMove with the reason."""
        if isinstance(move, Move) and move.state is self.state and (seat is None or seat == seat_of(move.code)):
            code = move.code
        else:
            code = read(self.state, self._legal, str(move), self._checked(seat), False)
        after = self.state.copy()
        legal = MoveList()
        if not self._listeners:
            play(after, code, legal)
            self._move_on(code, after, legal)
            return
        heard: list[Happening] = []
        after.listener = Narrator(heard.append, len(self._played) + 1)
        play(after, code, legal)
        after.listener = None
        self._move_on(code, after, legal)
        for happening in heard:
            for listener in self._listeners:
                listener(happening)

    def _move_on(self, code: i64, after: State, legal: MoveList) -> None:
        if after.revealed:
            self._undoable.clear()
        else:
            self._undoable.append(self.state)
        self._played = append(self._played, code)
        self.state = after
        self._legal = legal

    def undo(self) -> None:
        """Takes back one move. Raises IllegalMove at the start, and after a move that revealed something."""
        if not self._undoable:
            revealed = "The last move revealed something hidden, so it cannot be taken back"
            raise IllegalMove(revealed if len(self._played) else "There is no move to take back")
        self.state = self._undoable.pop()
        self._played = self._played[:-1]
        self._legal = MoveList()
        advance(self.state, self._legal)

    def copy(self) -> Game:
        """An independent game, with no listeners."""
        twin = Game(self.rules, self._start, self.setup)
        twin.state = self.state
        twin._legal = self._legal
        twin._played = self._played[:]
        twin._undoable = self._undoable.copy()
        return twin

    def after(self, moves: int) -> Game:
        """An independent game, as this one was when so many moves had been played."""
        if not 0 <= moves <= len(self._played):
            raise ValueError(f"this game has 0 to {len(self._played)} moves, not {moves}")
        twin = Game(self.rules, self._start, self.setup)
        for index in range(moves):
            twin.play(Move(twin.state, self._played[index]))
        return twin

    # The present moment

    @property
    def result(self) -> str | None:
        """None, "won", or the cause of the loss: "outbreaks", "cubes" or "cards"."""
        return None if self.state.result == ONGOING else RESULTS[self.state.result]

    @property
    def phase(self) -> str:
        return phase(self.state)

    @property
    def turn(self) -> int:
        """The seat whose turn it is."""
        return self.state.turn

    @property
    def roles(self) -> list[str]:
        return [self.state.role(seat).name for seat in range(self.state.players)]

    @property
    def awaited(self) -> list[int]:
        """The seats for whose decision the game waits. One that can only `continue` comes last."""
        return awaited(self.state, self._legal)

    @property
    def can_undo(self) -> bool:
        return len(self._undoable) > 0

    @property
    def move_count(self) -> int:
        return len(self._played)

    @property
    def seed(self) -> int:
        """It decides every hidden card, so players should not see it before the end."""
        return positions.seed_of(self._start)

    @property
    def board(self) -> Board:
        """The map as it is played, with what the options add."""
        return self.state.rules.board

    def summary(self) -> Summary:
        """Public figures that follow from the position: the rate, the supply, turns left, what the pieces show."""
        return summarise(self.state)

    def position(self) -> dict[str, Any]:
        return positions.write_position(self.rules, self.state)

    def view(self, seat: int | None = None) -> dict[str, Any]:
        """The position as a seat may know it, or with None a spectator."""
        return positions.write_view(self.rules, self.state, self._checked(seat))

    # The past

    def history(self) -> list[Move]:
        """The moves played."""
        moves: list[Move] = []
        state = self._start
        scratch = MoveList()
        for code in self._played:
            moves.append(Move(state, code))
            state = state.copy()
            play(state, code, scratch)
        return moves

    def record(self) -> str:
        return records.write(self.rules, self.setup, self._start, self.history(), self.result)

    def listen(self, listener: Callable[[Happening], object]) -> None:
        """From now on, calls the listener with each happening of a move, once the move is complete."""
        self._listeners.append(listener)

    @property
    def log(self) -> list[Happening]:
        """All that has happened, from the set-up on. `Happening.seen_by` hides what is drawn into a closed hand."""
        return self.log_since(0)

    def log_since(self, move: int) -> list[Happening]:
        """The happenings of the move with this number and of later ones. The first move is 1, the set-up 0."""
        heard: list[Happening] = []
        if move <= 0 and self.setup is not None:
            self.setup.dealer.deal(self._start.seed_low, self._start.seed_high, Narrator(heard.append))
        state = self._start.copy()
        scratch = MoveList()
        for index in range(len(self._played)):
            if index + 1 >= move:
                state.listener = Narrator(heard.append, index + 1)
            play(state, self._played[index], scratch)
        return heard

    def _checked(self, seat: int | None) -> int:
        if seat is None:
            return NONE
        if not 0 <= seat < self.state.players:
            raise ValueError(f"seat: this game has the seats 0 to {self.state.players - 1}, not {seat}")
        return seat

    def __str__(self) -> str:
        return board_text(self.view(self.turn), self.summary(), self.board)

    def __repr__(self) -> str:
        return f"<Game of {', '.join(self.roles)}: turn {self.state.turns_played + 1}, {self.result or self.phase}>"

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Callable[[str], Game], tuple[str]]:
        return _unpickle, (self.record(),)


def _unpickle(record: str) -> Game:
    return Game.from_record(record)
