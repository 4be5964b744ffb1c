"""The engine's own texts, sorted into topics. The client joins them to the general rules of docs/rules.md."""

from dataclasses import dataclass
from functools import cache

from pandemic import Game
from pandemic.engine.events import Event
from pandemic.engine.pieces import Module, Piece, Role
from pandemic.engine.rules import Rules
from pandemic.fields import Field
from pandemic.ruleset import KINDS, read_ruleset

Entries = dict[str, str]


@dataclass(frozen=True)
class Topic:
    title: str
    group: str
    text: str
    entries: Entries


def topics(game: Game | None = None) -> list[Topic]:
    """All that there is, after what matters in the given game."""
    return [*([_this_game(game)] if game else []), *_all_topics()]


def in_brief(game: Game) -> Entries:
    """The least that a newcomer must know."""
    board = game.board
    unless = ", but for what a challenge changes" if game.rules.challenges else ""
    return {
        "To win": f"You win by curing every disease{unless}. "
        f"A cure takes {board.cards_to_cure} cards of one colour, at a research station.",
        "To lose": f"You lose at {board.outbreak_limit} outbreaks, or when cubes or cards run out.",
        "A turn": "After your actions you draw two Player cards, and then cities are infected.",
        "Outbreaks": "A city that would get a fourth cube of a disease gives one to each linked city instead.",
        "Epidemics": "An Epidemic fills one city with cubes, and those infected before come up again.",
        "Events": "Events cost no action, and may be played on anyone's turn.",
    }


def _this_game(game: Game) -> Topic:
    pieces = game.rules.engine.pieces
    options = [piece for piece in pieces if isinstance(piece, Module) and piece.name in _options_of(game)]
    own = [piece for piece in pieces if piece.name in game.rules.pieces and not isinstance(piece, Role)]
    text = " ".join(in_brief(game).values())
    roles = {role: game.rules.texts[role] for role in game.roles}
    return Topic("This game", "game", text, roles | {option.title: option.text for option in options} | _texts(own))


def _options_of(game: Game) -> tuple[str, ...]:
    return (*game.rules.expansions, *game.rules.challenges, *game.rules.house_rules)


@cache
def _all_topics() -> list[Topic]:
    base = _rules()
    found = [
        Topic("Roles", "base", "", _texts([piece for piece in base.pieces if isinstance(piece, Role)])),
        Topic("Events", "base", "", _texts([piece for piece in base.pieces if isinstance(piece, Event)])),
    ]
    challenges = [module.name for module in KINDS["challenges"]() if not module.excludes]
    for kind, modules in KINDS.items():
        for module in modules():
            # Some of a box's roles and events come only with a challenge.
            without = {"challenges": challenges if kind == "expansions" else list(module.brings)}
            before = _entries(_rules(**without))
            after = _entries(_rules(**without | {kind: [*without.get(kind, []), module.name]}))
            added = {name: text for name, text in after.items() if name not in before}
            found.append(Topic(module.title, kind, module.text, added))
    return found


def _rules(**options: list[str]) -> Rules:
    return read_ruleset(Field(options)).engine


def _entries(rules: Rules) -> Entries:
    """Every piece, and each action that no role's text explains."""
    of_roles = {verb.id for role in rules.roles for verb in role.verbs}
    actions = {verb.title: verb.text for verb in rules.verbs if verb.cost and verb.id not in of_roles}
    return actions | _texts([piece for piece in rules.pieces if not isinstance(piece, Module)])


def _texts(pieces: list[Piece]) -> Entries:
    return {piece.name: piece.text for piece in pieces if piece.text}
