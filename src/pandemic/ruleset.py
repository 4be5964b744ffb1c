"""The `rules` of a position: which edition, options and board are in play."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

from pandemic import boards, plugins
from pandemic.board import Board
from pandemic.engine import catalogue
from pandemic.engine.assembly import assemble
from pandemic.engine.pieces import Module, Role
from pandemic.engine.rules import Rules
from pandemic.fields import Field, fold

KINDS = {"expansions": catalogue.expansions, "challenges": catalogue.challenges, "house_rules": catalogue.house_rules}
KEYS = ("edition", *KINDS, "hands", "board", "pieces", "settings")


@dataclass(frozen=True, eq=False)
class RuleSet:
    edition: int
    expansions: tuple[str, ...]
    challenges: tuple[str, ...]
    house_rules: tuple[str, ...]
    hands: str
    board: Board  # As in its file. `engine.board` has what the options add to it.
    pieces: tuple[str, ...]
    settings: str  # JSON
    engine: Rules

    def write(self) -> dict[str, Any]:
        data: dict[str, Any] = {"edition": self.edition}
        data |= {kind: list(getattr(self, kind)) for kind in KINDS}
        data["hands"] = self.hands
        if self.board != boards.load():
            data["board"] = boards.write_board(self.board)
        if self.pieces:
            data["pieces"] = list(self.pieces)
        if settings := json.loads(self.settings):
            data["settings"] = settings
        return data

    @cached_property
    def texts(self) -> dict[str, str]:
        """What each role, special card and option in play does."""
        return {getattr(piece, "title", piece.name): piece.text for piece in self.engine.pieces if piece.text}

    def read_role(self, field: Field) -> Role:
        roles = {name: role for role in self.engine.roles for name in (role.name, *role.aliases)}
        if fold(field.text()) not in map(fold, roles):
            self.refuse_absent(field)
        return field.choice(roles, "role")

    def refuse_absent(self, field: Field) -> None:
        """Fails with the reason if the field names a role or an event that these options leave out."""
        for name, reason in self.engine.unusable.items():
            if fold(name) == fold(field.text()):
                field.fail(f"{name} {reason}")
        if box := boxed_pieces().get(fold(field.text())):
            field.fail(f"{field.value} is not in this game: it comes with {box}")


@cache
def boxed_pieces() -> dict[str, str]:
    """The option that brings each role and event, by its folded name."""
    modules = [*catalogue.editions(), *catalogue.expansions(), *catalogue.challenges()]
    return {fold(piece.name): module.name for module in modules for piece in module.contents()}


def read_ruleset(data: Field, board: Board | None = None) -> RuleSet:
    """Without `board`, the data names a shipped board or holds one in full: stored data never opens a path."""
    data.allow_keys(KEYS)
    board = board or _read_board(data.get("board", "standard"))
    chosen = {kind: _read_names(data.get(kind, []), modules(), kind) for kind, modules in KINDS.items()}
    modules = [module for kind in KINDS.values() for module in kind() if any(module.name in c for c in chosen.values())]
    names = {module.name for module in modules} | {name for module in modules for name in module.brings}
    for module in modules:
        for other in names.intersection(module.excludes):
            data.get("challenges").fail(f"{module.name} cannot be combined with {other}: {module.why_excluded}")
    pieces = data.get("pieces", []).items(20)
    own = {field.choice({name: name for name in plugins.installed()}, "piece") for field in pieces}
    return _build(
        data.get("edition", 2).integer(1, 2),
        frozenset(names),
        data.get("hands", "open").choice({"open": "open", "closed": "closed"}, "kind of hands"),
        board,
        tuple(sorted(own)),
        _read_settings(data.get("settings", {}), names, board),
    )


def _read_board(field: Field) -> Board:
    if isinstance(field.value, str):
        return boards.load(field.choice({name: name for name in boards.shipped()}, "board"))
    return boards.load(field.table())


def _read_names(data: Field, modules: Iterable[Module], kind: str) -> set[str]:
    names = {module.name: module.name for module in modules}
    return {field.choice(names, kind.replace("_", " ").removesuffix("s")) for field in data.items(20)}


def _read_settings(data: Field, names: set[str], board: Board) -> str:
    defaults = {m.name: m.default_settings(board) for kind in KINDS.values() for m in kind() if m.name in names}
    settings = {name: values for name, values in defaults.items() if values}
    data.allow_keys(settings)
    for name, values in settings.items():
        data.get(name, {}).allow_keys(values)
        values.update(data.get(name, {}).table())
    try:
        return json.dumps(settings)
    except (TypeError, ValueError, RecursionError):
        data.expected("plain data, as in JSON")


@lru_cache(maxsize=256)
def _build(
    edition: int, names: frozenset[str], hands: str, board: Board, pieces: tuple[str, ...], settings: str
) -> RuleSet:
    chosen = {kind: [module for module in modules() if module.name in names] for kind, modules in KINDS.items()}
    options = [module for modules in chosen.values() for module in modules]
    box = catalogue.editions()[edition - 1]
    played_on = board
    for module in [*options, box]:  # The edition renames cities last, so that settings use the file's names.
        played_on = module.configure(played_on, Field(json.loads(settings), "settings").get(module.name, {}))
    engine = assemble(played_on, [box, *options], [plugins.create(name) for name in pieces], hands == "closed")
    expansions, challenges, house_rules = (tuple(module.name for module in modules) for modules in chosen.values())
    return RuleSet(edition, expansions, challenges, house_rules, hands, board, pieces, settings, engine)
