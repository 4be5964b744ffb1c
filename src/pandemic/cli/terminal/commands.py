"""What a typed line does: it holds moves, and the commands below."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pandemic import IllegalMove, Move
from pandemic.cli.output import reason_of
from pandemic.cli.terminal import answers, coaching, manual
from pandemic.cli.terminal.dashboard import Dashboard
from pandemic.cli.terminal.layout import Lines
from pandemic.cli.terminal.saving import RecordFile
from pandemic.cli.terminal.scene import Scene
from pandemic.cli.terminal.session import Session
from pandemic.cli.terminal.walk import walk
from pandemic.fields import quote
from pandemic.store import StoreError

MISTAKES = (ValueError, StoreError)  # What `obey` raises for a line that it cannot follow. Nothing is lost.
SYNONYMS = {"?": "help", "h": "help", "exit": "quit", "walk": "go"}

Action = Callable[[Session, str], Lines | None]  # Gets the rest of the line. Returns what is for the typist alone.


class Command(NamedTuple):
    usage: str
    text: str
    action: Action


COMMANDS: dict[str, Command] = {}


def parts(session: Session, line: str) -> list[str]:
    """The moves and commands on a line. A semicolon divides them, unless this board has one in a name."""
    divides = not any(";" in name for name in (*session.scene.places, *session.scene.diseases))
    return [part.strip() for part in (line.split(";") if divides else [line]) if part.strip()]


def read(session: Session, text: str) -> tuple[str | None, str]:
    """The command that the text begins with, or None for a move, and the rest. A move comes first."""
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    word = SYNONYMS.get(word.lower(), word.lower())
    verbs = [verb.name for verb in session.game.rules.engine.verbs]
    if word in COMMANDS and word not in verbs:
        return word, rest.strip()
    starting = [name for name in COMMANDS if name.startswith(word)]
    if len(starting) == 1 and not any(verb.startswith(word) for verb in verbs):
        return starting[0], rest.strip()
    return None, text


def obey(session: Session, text: str) -> Lines:
    """Follows one move or command. Returns any answer that is for the typist's eyes alone."""
    name, rest = read(session, text)
    if name is None:
        session.play(session.read_move(text))
        return []
    return COMMANDS[name].action(session, rest) or []


def usages(session: Session) -> dict[str, str]:
    """What each command does, of those that are of use in this game."""
    shared_secrets = session.game.rules.hands == "closed" and len(session.seats.people) > 1
    return {each.usage: each.text for name, each in COMMANDS.items() if name != "seat" or shared_secrets}


def route(session: Session, words: str) -> list[Move]:
    """The moves that `go` would make."""
    city, _, role = words.partition(",")
    roles, turn = session.game.roles, session.game.turn
    goal = answers.find(city.strip(), session.scene.places, "city")
    if turn in session.seats.names or (session.guards_hands and turn != session.viewer):
        raise IllegalMove(f"It is the {roles[turn]}'s turn")
    return walk(session.scene, roles.index(answers.find(role, roles, "player")) if role.strip() else turn, goal)


def _command(usage: str, text: str) -> Callable[[Action], None]:
    def register(action: Action) -> None:
        COMMANDS[usage.split()[0]] = Command(usage, text, action)

    return register


@_command("moves [VERB]", "List the legal moves.")
def _moves(session: Session, verb: str) -> Lines:
    return answers.moves(session.moves(), verb, session.width)


@_command("go CITY[, ROLE]", "Travel there by the shortest way that spends no card.")
def _go(session: Session, words: str) -> None:
    session.play(*route(session, words))


@_command("undo", "Take back a move, unless it revealed something.")
def _undo(session: Session, rest: str) -> None:
    if rest:
        raise IllegalMove("Write undo alone: it takes back one move")
    session.say(f"Taken back: {'; '.join(map(str, session.undo()))}", "yellow")


@_command("hint [N]", "Show the best plans, or play the one with that number.")
def _hint(session: Session, number: str) -> Lines | None:
    if not number:
        return coaching.hint_lines(session.ask_for_hint(), session.width)
    if (hint := session.last_hint()) is None:
        raise IllegalMove("Write hint alone first, to see the plans")
    plans = {str(index): plan for index, plan in enumerate(hint.plans, 1)}
    if number not in plans:
        raise IllegalMove(f"The plans are {', '.join(plans)}, not {quote(number)}")
    if not plans[number].moves:
        raise IllegalMove("That plan has no move: let the game go on")
    session.play_as_one(*plans[number].moves)
    return None


@_command("board", "Show every city.")
def _board(session: Session, _: str) -> None:
    scene = Scene(session.game, None) if session.guards_hands else session.scene
    session.tell(Dashboard(scene, session.width, session.seats.names, odds=True).full())


@_command("hands", "Show every hand, and how near it is to a cure.")
def _hands(session: Session, _: str) -> Lines:
    return answers.hands(session.scene, session.width)


@_command("city [CITY]", "Show a city's links, pieces, cards and odds.")
def _city(session: Session, name: str) -> Lines:
    return answers.city(session.scene, name, session.width)


@_command("odds", "Show what the rest of this turn may bring.")
def _odds(session: Session, _: str) -> None:
    session.tell(answers.odds(session.scene, session.width))


@_command("decks", "Show the discard piles and what is known of the decks.")
def _decks(session: Session, _: str) -> None:
    session.tell(answers.decks(session.scene, session.width))


@_command("effects", "Explain the markers and standing effects in play.")
def _effects(session: Session, _: str) -> None:
    session.tell(answers.effects(session.scene, session.width))


@_command("log [TURNS]", "Tell the last turns again.")
def _log(session: Session, turns: str) -> None:
    if turns and not (turns.isdecimal() and len(turns) < 6):
        raise IllegalMove(f"Write a number of turns after log, not {quote(turns)}")
    session.tell_again(int(turns or len(session.game.roles)))


@_command("seat ROLE", "With closed hands, pass the keyboard to that player.")
def _seat(session: Session, role: str) -> None:
    people = {session.game.roles[seat]: seat for seat in session.seats.people}
    session.look_as(people[answers.find(role, people, "player at this keyboard")])


@_command("save FILE", "Keep the game's record in a file too.")
def _save(session: Session, name: str) -> None:
    if not name:
        raise IllegalMove("The game is saved after every move. To keep its record in a file too: save FILE")
    try:
        path = Path(name.strip("\"'")).expanduser()
        file = session.file if session.file and session.file.path == path else RecordFile(path)
        file.write(session.game.record())
    except (OSError, RuntimeError) as error:  # The second is for a home folder that does not exist.
        raise ValueError(reason_of(error)) from None
    session.file = file
    session.say(f"The record is in {path}, and will follow every move.")


@_command("help [TOPIC]", "rules, actions, roles, cards, options, signs, or any name.")
def _help(session: Session, topic: str) -> None:
    session.tell(manual.page(session.game, usages(session), topic, session.width))


@_command("quit", "Leave. The game is saved after every move.")
def _quit(session: Session, _: str) -> None:
    session.leaving = True
