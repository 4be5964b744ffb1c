"""`help`: how to play here, and the text of every move, role, card and option in this game."""

from collections.abc import Mapping

from pandemic import Game
from pandemic.cli.terminal.answers import find
from pandemic.cli.terminal.layout import Lines, definitions, prose
from pandemic.cli.terminal.scene import SPECIAL_CARD, STATION
from pandemic.coach.reference import in_brief
from pandemic.engine.codes import CARDS
from pandemic.engine.pieces import Module, Role
from pandemic.engine.verbs import Verb
from pandemic.fields import fold
from pandemic.notation import NOUNS

TYPING = (
    "Type a move, such as: drive Chicago. The start of each word is enough (dr chi), Tab completes, "
    "and a semicolon joins several moves."
)
MORE = "For what you can do: help actions. For what changes these rules: help roles, help options"
SIGNS = [
    ("●● ▲", "Cubes. Each disease has its own shape, which marks its cards too."),
    ("20 left", "Cubes still in the supply."),
    (STATION, "A research station."),
    ("@Me", "A pawn, by the letters of its role."),
    (f"{SPECIAL_CARD}Name", "An event or another special card. Ask for its text with: help NAME"),
    ("[...]", "A marker or a standing effect. Ask for them with: effects"),
    ("Rate", "How many Infection cards each turn ends with."),
    ("Outbreak risk", "The chance this turn, if nobody does anything more."),
]


def topics(game: Game, commands: Mapping[str, str]) -> dict[str, list[tuple[str, str]]]:
    engine = game.rules.engine
    texts = game.rules.texts
    options = [piece.title for piece in engine.pieces if isinstance(piece, Module)]
    roles = [piece.name for piece in engine.pieces if isinstance(piece, Role)]
    absent = {verb.id for role in engine.roles if role.name not in game.roles for verb in role.verbs}
    actions = [verb for verb in engine.verbs if verb.phase == "actions" and not verb.anytime and verb.id not in absent]
    found = {
        "rules": [*in_brief(game).items(), ("More", MORE)],
        "actions": list(dict.fromkeys((usage(verb), verb.text) for verb in actions)),
        "roles": [(role, texts[role]) for role in game.roles],
        "cards": [(name, text) for name, text in texts.items() if text and name not in options + roles],
        "options": [(name, texts[name]) for name in options],
        "signs": SIGNS,
    }
    entries = [(name, name, text) for name, text in texts.items() if text]
    entries += [(verb.name, usage(verb), verb.text) for verb in engine.verbs]
    entries += [(form.split()[0], form, text) for form, text in commands.items()]
    spellings = {fold(name): name for name in found}
    for name, term, text in entries:
        topic = found.setdefault(spellings.setdefault(fold(name), name), [])
        topic[:] = [entry for entry in topic if entry[1] != text] + [(term, text)]  # An event is a verb too.
    return found


def page(game: Game, commands: Mapping[str, str], typed: str, width: int) -> Lines:
    if not typed:
        return [*prose(TYPING, width), *definitions(list(commands.items()), width)]
    known = topics(game, commands)
    return definitions(known[find(typed, known, "topic")], width)


def usage(verb: Verb) -> str:
    nouns = [NOUNS.get(kind, kind).upper() for kind in verb.arguments]
    nouns = [f"{noun}, ..." if kind == CARDS else noun for kind, noun in zip(verb.arguments, nouns, strict=True)]
    required = len(nouns) - verb.optional_arguments
    optional = "".join(f"[{', ' * bool(index)}{nouns[index]}]" for index in range(required, len(nouns)))
    return f"{verb.name} {', '.join(nouns[:required])}{optional}".rstrip()
