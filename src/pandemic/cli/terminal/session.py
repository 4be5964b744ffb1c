"""A game being played: what each typed line does, and when the bots move. The keyboard and a pipe both drive it."""

from pathlib import Path

from rich.console import Console
from rich.text import Text

from pandemic import Game, Happening, IllegalMove, Move
from pandemic.cli.output import printable, reason_of
from pandemic.cli.terminal import answers, coaching, manual
from pandemic.cli.terminal.dashboard import Dashboard
from pandemic.cli.terminal.layout import Lines, prose, show
from pandemic.cli.terminal.saving import RecordFile, StoredGame
from pandemic.cli.terminal.scene import Scene
from pandemic.cli.terminal.seats import Seats
from pandemic.cli.terminal.story import story
from pandemic.cli.terminal.walk import walk
from pandemic.coach.hints import Hint, hint
from pandemic.fields import fold, quote
from pandemic.store import StoreError

MISTAKES = (ValueError, StoreError)  # What `obey` raises for a line that it cannot follow. Nothing is lost.
SYNONYMS = {"?": "help", "h": "help", "exit": "quit", "walk": "go"}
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
        self._hint: tuple[int | None, Hint] | None = None  # For this very position, with whom it was for.
        self._plan_starts: dict[int, int] = {}  # By the move count at its end, so that one undo takes back a plan.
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

    # Lines

    def parts(self, line: str) -> list[str]:
        """The moves and commands on a line. A semicolon divides them, unless this board has one in a name."""
        divides = not any(";" in name for name in (*self.scene.places, *self.scene.diseases))
        return [part.strip() for part in (line.split(";") if divides else [line]) if part.strip()]

    def command(self, text: str) -> tuple[str | None, str]:
        """The command that the text begins with, or None for a move, and the rest. A move comes first."""
        word, rest = [*text.split(maxsplit=1), "", ""][:2]
        word = SYNONYMS.get(word.lower(), word.lower())
        verbs = [verb.name for verb in self.game.rules.engine.verbs]
        if word in manual.COMMAND_TEXTS and word not in verbs:
            return word, rest.strip()
        starting = [name for name in manual.COMMAND_TEXTS if name.startswith(word)]
        if len(starting) == 1 and not any(verb.startswith(word) for verb in verbs):
            return starting[0], rest.strip()
        return None, text

    def obey(self, text: str) -> Lines:
        """Follows one move or command. Returns any answer that is for the typist's eyes alone."""
        command, rest = self.command(text)
        if command is None:
            self.play(self.read_move(text))
            return []
        return getattr(self, f"do_{command}")(rest) or []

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
            self.tell(prose(Text(printable(remark), "italic"), self.width, "  "))
        self.play(move)

    def wave_on(self) -> None:
        """Lets the bot go on without asking again, until the turn ends or an Epidemic comes."""
        if self.held:
            self._waved_on = True
            self.play_for_bot(self.held)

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
        self._hint = None
        self._plan_starts = {end: start for end, start in self._plan_starts.items() if end <= game.move_count}
        self.look_as(self.viewer)

    def _write_file(self) -> None:
        try:
            if self.file:
                self.file.write(self.game.record())
        except (ValueError, OSError) as error:
            self.file = None
            self.say(f"{reason_of(error)}. From now on the game is kept only among your saved games.", "yellow")

    # Commands, as `manual.COMMANDS` lists them

    def do_moves(self, verb: str) -> Lines:
        return answers.moves(self.moves(), verb, self.width)

    def do_go(self, words: str) -> None:
        self.play(*self.route(words))

    def route(self, words: str) -> list[Move]:
        city, _, role = words.partition(",")
        roles, turn = self.game.roles, self.game.turn
        goal = answers.find(city.strip(), self.scene.places, "city")
        if turn in self.seats.names or (self.guards_hands and turn != self.viewer):
            raise IllegalMove(f"It is the {roles[turn]}'s turn")
        return walk(self.scene, roles.index(answers.find(role, roles, "player")) if role.strip() else turn, goal)

    def do_undo(self, rest: str) -> None:
        """Back to before a person's last move: a bot would only play its own again."""
        if rest:
            raise IllegalMove("Write undo alone: it takes back one move")
        game = self.game.copy()
        history = game.history()
        game.undo()
        while (move := history.pop()).seat in self.seats.names:
            game.undo()
        if self.guards_hands and move.seat != self.viewer:
            raise IllegalMove(f"That move is for the {game.roles[move.seat]} to take back")
        taken = [move]
        while game.move_count > self._plan_starts.get(game.move_count + len(taken), game.move_count) and game.can_undo:
            game.undo()
            taken.insert(0, history.pop())
        self._commit(game)
        self.say(f"Taken back: {'; '.join(map(str, taken))}", "yellow")

    def do_hint(self, number: str) -> Lines:
        people = self.seats.people
        if self.guards_hands:
            seat = self.viewer
        elif len(people) == len(self.game.roles):
            seat = None
        elif (seat := next((each for each in (*self.game.awaited, *people) if each in people), None)) is None:
            raise IllegalMove("Bots play every seat")
        if self._hint is None or self._hint[0] != seat:
            if number:
                raise IllegalMove("Write hint alone first, to see the plans")
            self._hint = seat, hint(self.game, seat)
            self.stored.mark("hints")
        if not number:
            return coaching.hint_lines(self._hint[1], self.width)
        plans = {str(index): plan for index, plan in enumerate(self._hint[1].plans, 1)}
        if number not in plans:
            raise IllegalMove(f"The plans are {', '.join(plans)}, not {quote(number)}")
        if not plans[number].moves:
            raise IllegalMove("That plan has no move: let the game go on")
        start = self.game.move_count
        self.play(*plans[number].moves)
        self._plan_starts[self.game.move_count] = start
        return []

    def do_board(self, _: str) -> None:
        scene = Scene(self.game, None) if self.guards_hands else self.scene
        self.tell(Dashboard(scene, self.width, self.seats.names, odds=True).full())

    def do_hands(self, _: str) -> Lines:
        return answers.hands(self.scene, self.width)

    def do_city(self, name: str) -> Lines:
        return answers.city(self.scene, name, self.width)

    def do_odds(self, _: str) -> None:
        self.tell(answers.odds(self.scene, self.width))

    def do_decks(self, _: str) -> None:
        self.tell(answers.decks(self.scene, self.width))

    def do_effects(self, _: str) -> None:
        self.tell(answers.effects(self.scene, self.width))

    def do_log(self, turns: str) -> None:
        if turns and not (turns.isdecimal() and len(turns) < 6):
            raise IllegalMove(f"Write a number of turns after log, not {quote(turns)}")
        log = self.game.log
        starts = [index for index, happening in enumerate(log) if happening.kind == "turn"]
        wanted = int(turns or len(self.game.roles)) + 1  # And the turn under way.
        self.tell(story(log[starts[-wanted] if wanted <= len(starts) else 0 :], self._reader, self.width))

    def do_seat(self, role: str) -> None:
        people = {self.game.roles[seat]: seat for seat in self.seats.people}
        self.look_as(people[answers.find(role, people, "player at this keyboard")])

    def do_save(self, name: str) -> None:
        if not name:
            raise IllegalMove("The game is saved after every move. To keep its record in a file too: save FILE")
        try:
            path = Path(name.strip("\"'")).expanduser()
            file = self.file if self.file and self.file.path == path else RecordFile(path)
            file.write(self.game.record())
        except (OSError, RuntimeError) as error:  # The second is for a home folder that does not exist.
            raise ValueError(reason_of(error)) from None
        self.file = file
        self.say(f"The record is in {path}, and will follow every move.")

    def do_help(self, topic: str) -> None:
        self.tell(manual.page(self.game, topic, self.width))

    def do_quit(self, _: str) -> None:
        self.leaving = True
