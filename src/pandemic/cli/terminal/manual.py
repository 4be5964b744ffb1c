"""`help`: how to play here, and the text of every move, role, card and option in this game."""

from rich.text import Text

from pandemic import Game
from pandemic.cli.terminal.answers import find
from pandemic.cli.terminal.layout import Lines, definitions, prose
from pandemic.cli.terminal.scene import SPECIAL_CARD, STATION
from pandemic.engine.codes import CARDS
from pandemic.engine.pieces import Module, Role
from pandemic.engine.verbs import Verb
from pandemic.fields import fold
from pandemic.notation import NOUNS

# Each is a method of `Session`, named `do_` and its first word.
COMMANDS = {
    "moves [VERB]": "List the legal moves.",
    "go CITY[, ROLE]": "Travel there by the shortest way that spends no card.",
    "undo": "Take back a move, unless it revealed something.",
    "hint [N]": "Show the three best plans, or play the one with that number.",
    "board": "Show every city.",
    "hands": "Show every hand, and how near it is to a cure.",
    "city [CITY]": "Show a city's links, pieces, cards and odds.",
    "odds": "Show what the rest of this turn may bring.",
    "decks": "Show the discard piles and what is known of the decks.",
    "effects": "Explain the markers and standing effects in play.",
    "log [TURNS]": "Tell the last turns again.",
    "seat ROLE": "With closed hands, pass the keyboard to that player.",
    "save FILE": "Keep the game's record in a file too.",
    "help [TOPIC]": "rules, actions, roles, cards, options, signs, or any name.",
    "quit": "Leave. The game is saved after every move.",
}
COMMAND_TEXTS = {usage.split()[0]: text for usage, text in COMMANDS.items()}
TYPING = (
    "Type a move, such as: drive Chicago. The start of each word is enough (dr chi), Tab completes, "
    "and a semicolon joins several moves."
)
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


def topics(game: Game) -> dict[str, list[tuple[str, str]]]:
    engine = game.rules.engine
    texts = game.rules.texts
    options = [piece.title for piece in engine.pieces if isinstance(piece, Module)]
    roles = [piece.name for piece in engine.pieces if isinstance(piece, Role)]
    found = {
        "rules": _rules(game),
        "actions": list(dict.fromkeys((usage(verb), verb.text) for verb in engine.verbs if verb.title not in texts)),
        "roles": [(role, texts[role]) for role in game.roles],
        "cards": [(name, text) for name, text in texts.items() if text and name not in options + roles],
        "options": [(name, texts[name]) for name in options],
        "signs": SIGNS,
    }
    entries = [(name, name, text) for name, text in texts.items() if text]
    entries += [(verb.name, usage(verb), verb.text) for verb in engine.verbs]
    entries += [(form.split()[0], form, text) for form, text in COMMANDS.items()]
    spellings = {fold(name): name for name in found}
    for name, term, text in entries:
        topic = found.setdefault(spellings.setdefault(fold(name), name), [])
        topic[:] = [entry for entry in topic if entry[1] != text] + [(term, text)]  # An event is a verb too.
    return found


def page(game: Game, typed: str, width: int) -> Lines:
    if not typed:
        return [*prose(TYPING, width), Text(), *definitions(list(COMMANDS.items()), width)]
    known = topics(game)
    return definitions(known[find(typed, known, "topic")], width)


def usage(verb: Verb) -> str:
    nouns = [NOUNS.get(kind, kind).upper() for kind in verb.arguments]
    nouns = [f"{noun}, ..." if kind == CARDS else noun for kind, noun in zip(verb.arguments, nouns, strict=True)]
    required = len(nouns) - verb.optional_arguments
    optional = "".join(f"[{', ' * bool(index)}{nouns[index]}]" for index in range(required, len(nouns)))
    return f"{verb.name} {', '.join(nouns[:required])}{optional}".rstrip()


def _rules(game: Game) -> list[tuple[str, str]]:
    board = game.board
    return [
        (
            "To win",
            f"Cure every disease. A cure takes {board.cards_to_cure} cards of its colour, at a research station.",
        ),
        ("A turn", "Take your actions (help actions), then continue: you draw Player cards, and cities are infected."),
        ("Outbreaks", "A city that would get a fourth cube of a disease gives one to each linked city instead."),
        ("Epidemics", "One city is filled with cubes, and all that were infected before come up again."),
        ("Events", "They cost no action, and their holder may play them on anyone's turn."),
        (
            "To lose",
            f"{board.outbreak_limit} outbreaks, a disease with no cube left to place, or no cards left to draw.",
        ),
        ("Changes", "Roles and options change these rules: help roles, help options"),
    ]
