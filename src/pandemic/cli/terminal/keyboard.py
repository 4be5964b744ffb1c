"""A game played at the keyboard.

The log scrolls up the terminal as ordinary output. Below it stand the dashboard and the prompt, which are erased
and drawn anew for each line. So whatever is secret is shown only there, and never stays in the scrollback.
"""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress

from prompt_toolkit import ANSI, PromptSession
from prompt_toolkit.application import get_app, get_app_session
from prompt_toolkit.filters import Always
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input import Input
from prompt_toolkit.keys import Keys
from prompt_toolkit.styles import Style
from rich.live import Live
from rich.text import Text

from pandemic.cli.output import printable
from pandemic.cli.terminal import answers, commands
from pandemic.cli.terminal.completion import MoveCompleter
from pandemic.cli.terminal.layout import Lines, prose, show
from pandemic.cli.terminal.session import CONTINUE, Session
from pandemic.store import StaleGame, StoreError

LOOK_ELSEWHERE_EVERY = 0.5  # Seconds between looks at the store, for moves made in another window.
LOOK_AT_KEYS_EVERY = 0.03
PROMPT_LINES = 2
LOG_LINES = 10  # A larger form of the dashboard must leave so many, so that it does not change from move to move.
STYLE = Style.from_dict({"bottom-toolbar": "noreverse fg:ansicyan"})


class _ChangedElsewhere(Exception):
    pass


class Keyboard:
    def __init__(self, session: Session, pace: float) -> None:
        self.session = session
        self.pace = pace
        self.completer = MoveCompleter(session)
        # A refusal or an answer, shown until the next line is typed. A bot that begins cannot scroll this one away.
        self.notice: Lines = [] if session.game.move_count else [Text("New here? Type help, or help rules.")]
        self.histories: dict[int | None, InMemoryHistory] = defaultdict(InMemoryHistory)
        self.unfinished = ""  # What was being typed when the game changed elsewhere.
        self.board_is_hidden = False  # At the last prompt, for lack of room.
        session.guards_hands = session.game.rules.hands == "closed" and len(session.seats.people) > 1

    def run(self) -> None:
        """Plays until the game ends or the player leaves. Ctrl-C and Ctrl-D raise as usual."""
        session = self.session
        session.fresh_lines = 0
        while not (session.game.result or session.leaving):
            with suppress(_ChangedElsewhere, StaleGame):
                self._let_bots_play()
                if not session.game.result:
                    self._take_line()
            session.catch_up()

    def _let_bots_play(self) -> None:
        session = self.session
        keys = get_app_session().input
        while session.seats.names and not session.game.result:
            # A move that had much to tell gets more time to be read.
            due = time.monotonic() + self.pace * (1 + min(max(session.fresh_lines - 1, 0), 12) / 3)
            move = None
            # Drawing for nothing would scroll away what the person has just asked for.
            if session.awaited_person() is not None and (move := session.next_bot_move()) is None:
                return
            dashboard = session.dashboard()
            lines = dashboard.fitting(session.console.height - PROMPT_LINES, LOG_LINES) or dashboard.brief()
            lines.append(Text("Space pauses the bots, any other key hurries them, Ctrl-C leaves.", "dim"))
            table = Text("\n").join(lines)
            with keys.raw_mode(), Live(table, console=session.console, transient=True, auto_refresh=False):
                if (move := move or session.next_bot_move()) is None:
                    return
                _wait(keys, due)
            session.fresh_lines = 0
            session.play_for_bot(move)

    def _take_line(self) -> None:
        session = self.session
        if session.guards_hands and session.viewer is None:
            awaited = session.awaited_person()
            self._hand_over(session.seats.people[0] if awaited is None else awaited)
            return
        viewer = session.viewer
        line = self._ask(self._situation())
        self.notice = []
        session.fresh_lines = 0
        try:
            if not line.strip() and not self.board_is_hidden:
                self._go_on()
            for part in commands.parts(session, line):
                self.notice = commands.obey(session, part)
        except commands.MISTAKES as mistake:
            self.notice = prose(Text(printable(str(mistake)), "bold yellow"), session.width, Text("✗ ", "yellow"))
        if len(self.notice) > LOG_LINES and not session.guards_hands:  # So that it can be scrolled.
            session.tell(self.notice)
            self.notice = []
        if session.guards_hands and session.viewer is not None and session.viewer != viewer:
            self._hand_over(session.viewer)

    def _go_on(self) -> None:
        """Enter alone never makes a person's move, since one too many is soon pressed."""
        if self.session.held:
            self.session.wave_on()
        elif self._is_another_awaited():
            self.session.look_as(None)

    def _is_another_awaited(self) -> bool:
        session = self.session
        return session.guards_hands and session.awaited_person() not in (None, session.viewer)

    def _hand_over(self, seat: int) -> None:
        session = self.session
        self.notice = []
        session.look_as(None)
        line = self._ask(self._bold(f"Pass the keyboard to the {session.game.roles[seat]}. Enter shows their hand."))
        session.leaving = commands.read(session, line)[0] == "quit"
        session.look_as(seat)

    def _situation(self) -> Lines:
        """What the game waits for, where the dashboard does not make that plain."""
        session = self.session
        game = session.game
        prompt = session.scene.summary.prompt
        if session.held:
            step = prompt.partition(". ")[0].rstrip(".")
            return self._bold(f"{step}. Play an event, or press Enter to let the {game.roles[game.turn]} go on.")
        if self._is_another_awaited():
            return self._bold(f"The game waits for the {game.roles[game.awaited[0]]}. Enter hides your hand.")
        if game.phase == "actions" and game.awaited == [game.turn]:
            return []
        choices = [move for move in session.moves() if not move.anytime and move.verb != CONTINUE]
        return self._bold(prompt) + (answers.moves(choices, "", session.width) if choices else [])

    # Drawing

    def _bold(self, sentence: str) -> Lines:
        return prose(Text(sentence, "bold"), self.session.width)

    def _table(self, situation: Lines) -> Lines | None:
        """The fullest dashboard that leaves in sight what was just printed, or None if no form with a board does."""
        session = self.session
        dashboard = session.dashboard(odds=True)
        news = 0 if session.guards_hands and session.viewer is None else session.fresh_lines + len(self.notice)
        below = len(situation) + PROMPT_LINES
        table = dashboard.fitting(session.console.height - news - below, max(0, LOG_LINES - news - len(situation)))
        return table or (None if news else dashboard.brief())

    def _screen(self, situation: Lines) -> ANSI:
        session = self.session
        lines = self._table(situation)
        self.board_is_hidden = lines is None
        if lines is None:
            lines = [*session.dashboard().brief(), Text("Enter brings the board back.", "dim")]
            situation = [] if session.held or self._is_another_awaited() else situation  # Enter has one meaning.
        lines += self.notice + situation
        typist = session.viewer if session.guards_hands else session.awaited_person()
        lines.append(Text(f"{'' if typist is None else session.game.roles[typist]}> ", "bold"))
        with session.console.capture() as captured:
            show(session.console, lines)
        return ANSI(captured.get().removesuffix("\n"))

    def _hint(self, line: str) -> str:
        session = self.session
        if session.guards_hands and session.viewer is None:
            return ""
        hint = self.completer.preview(line) if line.strip() else "  ".join([*answers.by_verb(session.moves()), "help"])
        text = Text(printable(hint))
        text.truncate(session.width, overflow="ellipsis")
        return text.plain

    def _ask(self, situation: Lines) -> str:
        session = self.session
        screens: dict[tuple[int, int], ANSI] = {}

        def screen() -> ANSI:
            size = session.console.size
            if size not in screens:
                screens[size] = self._screen(situation)
            return screens[size]

        prompt: PromptSession[str] = PromptSession(
            screen,
            completer=self.completer,
            complete_while_typing=False,
            reserve_space_for_menu=0,
            bottom_toolbar=lambda: self._hint(get_app().current_buffer.text),
            history=self.histories[session.viewer],
            erase_when_done=True,
            style=STYLE,
        )
        prompt.layout.current_window.dont_extend_height = Always()  # Keeps the hint right below the line.
        typed, self.unfinished = self.unfinished, ""
        return prompt.prompt(default=typed, pre_run=self._watch_store)

    def _watch_store(self) -> None:
        app = get_app()

        async def watch() -> None:
            with suppress(StoreError):  # The next move will meet it too, and say so.
                while not self.session.stored.has_changed():
                    await asyncio.sleep(LOOK_ELSEWHERE_EVERY)
                if not app.is_done:
                    self.unfinished = app.current_buffer.text
                    app.exit(exception=_ChangedElsewhere())

        app.create_background_task(watch())


def _wait(keys: Input, due: float) -> None:
    paused = False
    while True:
        for press in keys.read_keys():
            if press.key == Keys.ControlC:
                raise KeyboardInterrupt
            if paused or press.key != " ":
                return
            paused = True
        if keys.closed or (not paused and time.monotonic() >= due):
            return
        time.sleep(LOOK_AT_KEYS_EVERY)
