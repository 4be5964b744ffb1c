"""The first and the last words of a sitting."""

import shlex
from collections.abc import Sequence

from rich.text import Text

from pandemic import Game, records
from pandemic.cli.output import printable
from pandemic.cli.terminal.layout import prose
from pandemic.cli.terminal.session import Session
from pandemic.engine import catalogue
from pandemic.options import LEVELS
from pandemic.printing import counted
from pandemic.store import Store

GAMES_REMEMBERED = 200  # Of each of the finished and the unfinished, to tell a first try at a challenge.


def headline(game: Game) -> str:
    rules = game.rules
    facts = [counted(len(game.roles), "player")]
    facts += [counted(game.setup.epidemics, "epidemic")] if game.setup else []
    facts += ["first edition"] * (rules.edition == 1) + ["closed hands"] * (rules.hands == "closed")
    facts += [] if rules.board.name == "standard" else [rules.board.name]
    return ", ".join([*facts, *rules.expansions, *rules.challenges, *rules.house_rules])


def first_try_advice(game: Game, store: Store) -> str:
    """For a new game that is not yet in the store. Empty unless one of its challenges is new to this player."""
    untried = set(game.rules.challenges)
    for finished in (True, False) if untried else ():
        for saved in store.recent(GAMES_REMEMBERED, finished=finished):
            record = records.read(saved.record)
            untried -= set(record.options.get("challenges", []) if record.moves else [])
    if not untried or game.setup is None:
        return ""
    *others, last = (module.title for module in catalogue.challenges() if module.name in untried)
    titles = f"{', '.join(others)} and {last}" if others else last
    epidemics = game.setup.epidemics
    how = f"This game has {epidemics}" + (
        f": try --epidemics {epidemics - 1}." if epidemics > min(LEVELS) else ", the fewest."
    )
    return f"On a first try at {titles}, play with one epidemic fewer than usual. {how} For its rules: help options"


def greet(session: Session, advice: str) -> None:
    game = session.game
    session.say(f"Pandemic: {headline(game)}", "bold")
    if game.move_count:
        session.tell_again(1)
    else:
        for role in game.roles:
            session.tell(prose(Text.assemble((f"{role}: ", "bold"), game.rules.texts[role]), session.width, "  "))
    if advice:
        session.say(advice, "yellow")


def part(session: Session, arguments: Sequence[str]) -> None:
    """`arguments` lead to the same store again."""
    game = session.game
    if game.result:
        cures = f"{len(session.scene.view['cured'])} of {len(game.board.diseases)} diseases cured"
        session.say(f"{cures} in {counted(session.scene.summary.turn_number, 'turn')}. The seed was {game.seed}.")
        lead, command = "To see it again:", ["replay", session.stored.id, *arguments]
    else:
        lead, command = "Saved. To go on:", ["play", session.stored.id, *arguments]
    session.tell([Text.assemble(f"{lead} ", (printable(shlex.join(["pandemic", *command])), "bold"))])
