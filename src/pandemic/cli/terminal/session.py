"""A game being played: who may move, when the bots do, and what is saved. The keyboard and a pipe both drive it."""

from rich.console import Console
from rich.text import Text

from pandemic import Game, Happening, IllegalMove, Move
from pandemic.cli.output import printable, reason_of
from pandemic.cli.terminal.dashboard import Dashboard
from pandemic.cli.terminal.layout import Lines, prose, show
from pandemic.cli.terminal.saving import RecordFile, StoredGame
from pandemic.cli.terminal.scene import Scene
from pandemic.cli.terminal.seats import Seats
from pandemic.cli.terminal.story import story
from pandemic.coach.hints import Hint, hint
from pandemic.fields import fold

CONTINUE = "continue"


class Session:
    def __init__(self, game: Game, stored: StoredGame, file: RecordFile | None, seats: Seats, console: Console) -> None:
        self.stored = stored
        self.file = file
        self.seats = seats
        self.console = console
        self.leaving = False
        self.fresh_lines = 0  # Printed since a line was last typed.
        self.held: Move | None = None  # A bot's `continue`, which waits in case a person wants to play an event.
        self.guards_hands = False  # Several people share this screen, and must not see each other's cards.
        self.viewer: int | None = seats.people[0] if len(seats.people) == 1 else None
        self._reader = self.viewer  # The log stays on the screen, so it is a spectator's unless one person plays.
        self._waved_on = False
        self._bots_asked = False  # About this very position.
        self._hints: dict[int | None, Hint] = {}  # For this very position, by the seat that asked.
        self._plan_starts: dict[int, int] = {}  # By the move count at its end.
        self._turn_to(game)

    @property
    def width(self) -> int:
        return self.console.width - 1  # Some terminals wrap a line that is exactly full.

    def dashboard(self, *, odds: bool = False) -> Dashboard:
        return Dashboard(self.scene, self.width, self.seats.names, odds=odds)

    def tell(self, lines: Lines) -> None:
        show(self.console, lines)
        self.fresh_lines += len(lines)

    def say(self, sentence: str, style: str = "") -> None:
        self.tell(prose(Text(printable(sentence), style), self.width))

    def tell_again(self, turns: int) -> None:
        """So many whole turns, and the one under way."""
        log = self.game.log
        starts = [index for index, happening in enumerate(log) if happening.kind == "turn"]
        self.tell(story(log[starts[-turns - 1] if turns < len(starts) else 0 :], self._reader, self.width))

    # Who may do what

    def look_as(self, viewer: int | None) -> None:
        self.viewer = viewer
        self.scene = Scene(self.game, viewer)

    def awaited_person(self) -> int | None:
        return next((seat for seat in self.game.awaited if seat in self.seats.people), None)

    def moves(self) -> list[Move]:
        """What may be typed now."""
        seats = [self.viewer] if self.guards_hands else self.seats.people
        return [move for move in self.game.legal_moves() if move.seat in seats or move == self.held]

    def read_move(self, text: str) -> Move:
        if self.held and fold(text) and CONTINUE.startswith(fold(text)):
            return self.held
        # Asked as one seat, a refusal cannot give away what another holds.
        secrets = self.game.rules.hands == "closed" and (self.guards_hands or len(self.seats.people) == 1)
        move = self.game.parse(text, self.viewer if secrets else None, abbreviated=True)
        if move.seat in self.seats.names:
            raise IllegalMove(f"That is for the {self.game.roles[move.seat]} to decide, whom a bot plays")
        return move

    # Moves

    def play(self, *moves: Move | str) -> None:
        """All or none, and saved before anything is shown."""
        game = self.game.copy()
        happenings: list[Happening] = []
        game.listen(happenings.append)
        for move in moves:
            game.play(move)
        self._commit(game)
        if any(happening.kind in ("turn", "epidemic") for happening in happenings):
            self._waved_on = False
        self.tell(story(happenings, self._reader, self.width))

    def play_as_one(self, *moves: Move | str) -> None:
        """One undo takes them all back."""
        start = self.game.move_count
        self.play(*moves)
        self._plan_starts[self.game.move_count] = start

    def undo(self) -> list[Move]:
        """Back to before a person's last move, since a bot would only play its own again. Returns the person's."""
        game = self.game.copy()
        history = game.history()
        game.undo()
        while (move := history.pop()).seat in self.seats.names:
            game.undo()
        if self.guards_hands and move.seat != self.viewer:
            raise IllegalMove(f"That move is for the {game.roles[move.seat]} to take back")
        taken = [move]
        start = self._plan_starts.get(game.move_count + 1, game.move_count)
        while game.move_count > start and game.can_undo:
            game.undo()
            taken.insert(0, history.pop())
        self._commit(game)
        return taken

    # Hints

    def last_hint(self) -> Hint | None:
        return self._hints.get(self._hinted_seat())

    def ask_for_hint(self) -> Hint:
        if (seat := self._hinted_seat()) not in self._hints:
            self._hints[seat] = hint(self.game, seat)
            self.stored.mark("hints")
        return self._hints[seat]

    def _hinted_seat(self) -> int | None:
        if self.guards_hands:
            return self.viewer
        if not self.seats.people:
            raise IllegalMove("Bots play every seat")
        awaited = self.awaited_person()
        return None if not self.seats.names else self.seats.people[0] if awaited is None else awaited

    # Bots

    def next_bot_move(self) -> Move | None:
        """A bot's move that is due now. None means that it is for people to act, or to let `held` go on."""
        if self.game.result or self._bots_asked:
            return None
        self._bots_asked = True
        move = self.seats.bot_move(self.game)
        # On a guarded screen it always waits: not waiting would tell that nobody holds an event.
        if move and move.verb == CONTINUE and not self._waved_on and (self.guards_hands or self.moves()):
            self.held = move
            return None
        return move

    def play_for_bot(self, move: Move) -> None:
        if remark := self.seats.remark(move):
            said = f"The {self.game.roles[move.seat]}'s plan: {remark}"
            self.tell(prose(Text(printable(said), "italic"), self.width, "  "))
        self.play(move)

    def wave_on(self) -> None:
        """Lets the bot go on without asking again, until the turn ends or an Epidemic comes."""
        if self.held:
            self._waved_on = True
            self.play_for_bot(self.held)

    # Saving

    def catch_up(self) -> bool:
        """Takes over what was played in another window, if anything was."""
        if not self.stored.has_changed():
            return False
        before = self.game.history()
        self._turn_to(self.stored.reload())
        self._write_file()
        self.say("The game has moved on in another window.", "yellow")
        if self.game.history()[: len(before)] == before:
            self.tell(story(self.game.log_since(len(before) + 1), self._reader, self.width))
        return True

    def _commit(self, game: Game) -> None:
        self.stored.save(game)
        self._turn_to(game)
        self._write_file()

    def _turn_to(self, game: Game) -> None:
        self.game = game
        self.held = None
        self._bots_asked = False
        self._hints = {}
        self._plan_starts = {end: start for end, start in self._plan_starts.items() if end <= game.move_count}
        self.look_as(self.viewer)

    def _write_file(self) -> None:
        try:
            if self.file:
                self.file.write(self.game.record())
        except (ValueError, OSError) as error:
            self.file = None
            self.say(f"{reason_of(error)}. From now on the game is kept only among your saved games.", "yellow")
