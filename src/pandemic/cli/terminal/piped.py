"""A game whose moves come from a pipe or a file, one a line."""

import io
import sys

from pandemic.cli.output import complain
from pandemic.cli.terminal.commands import MISTAKES, obey, parts
from pandemic.cli.terminal.session import Session


def run(session: Session) -> bool:
    """Plays until the game or the input ends. A refused line is reported and skipped. Returns whether none was."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    faultless = True
    session.tell(session.dashboard().compact())
    _let_bots_play(session)
    number = 0
    while not (session.game.result or session.leaving) and (line := sys.stdin.readline()):
        number += 1
        try:
            for part in parts(session, line.partition("#")[0]):
                session.tell(obey(session, part))
                _let_bots_play(session)
        except MISTAKES as mistake:
            complain(f"line {number}: {mistake}")
            faultless = False
            session.catch_up()
            _let_bots_play(session)
    return faultless


def _let_bots_play(session: Session) -> None:
    while move := session.next_bot_move():
        session.play_for_bot(move)
