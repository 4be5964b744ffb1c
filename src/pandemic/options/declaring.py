"""The options as data, from which a form can be drawn."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pandemic import boards, plugins
from pandemic.board import Board
from pandemic.engine import catalogue
from pandemic.engine.pieces import Role
from pandemic.engine.state import MAX_SEATS
from pandemic.options.reading import LEVELS, read_setup
from pandemic.ruleset import KINDS


class Choice(NamedTuple):
    value: int | str
    title: str
    text: str = ""
    needs: tuple[str, ...] = ()  # It is offered only when these editions, expansions or challenges are in play.


class Option(NamedTuple):
    """`kind` is "one" or "many" of the choices, "per-seat" for one choice or None at each seat, "seat" or "seed"."""

    name: str
    title: str
    kind: str
    default: int | str | None = None
    choices: tuple[Choice, ...] = ()
    text: str = ""


def declare() -> list[Option]:
    """The options of `Game.new`, for a form. `pool` tells which roles go with the choices made."""
    editions = tuple(Choice(n, module.title, module.text) for n, module in enumerate(catalogue.editions(), 1))
    roles = {
        piece.name: Choice(piece.name, piece.name, piece.text, piece.needs)
        for module in [*catalogue.editions(), *catalogue.expansions(), *catalogue.challenges()]
        for piece in module.contents()
        if isinstance(piece, Role)
    }
    own = plugins.previews()
    roles |= {name: Choice(name, p.name, p.text, p.needs) for name, p in own.items() if isinstance(p, Role)}
    own_choices = tuple(Choice(name, piece.name, piece.text) for name, piece in own.items())
    hands = (
        Choice("open", "Open", "Everyone sees every hand."),
        Choice("closed", "Closed", "Each player sees only their own cards. Talk is free."),
    )
    advice = {"challenges": "On a first try at a challenge, play with one epidemic fewer than usual."}
    options = [
        Option("players", "Players", "one", 2, tuple(Choice(n, str(n)) for n in range(2, MAX_SEATS + 1))),
        Option("epidemics", "Difficulty", "one", 4, tuple(Choice(n, t, f"{n} epidemics") for n, t in LEVELS.items())),
        Option("roles", "Roles", "per-seat", None, tuple(roles.values()), "Dealt at random unless chosen."),
        Option("edition", "Edition", "one", 2, editions),
        *(
            Option(
                kind,
                kind.replace("_", " ").capitalize(),
                "many",
                choices=tuple(Choice(module.name, module.title, module.text) for module in modules()),
                text=advice.get(kind, ""),
            )
            for kind, modules in KINDS.items()
        ),
        Option("board", "Board", "one", "standard", tuple(_board_choice(name) for name in boards.shipped())),
        Option("pieces", "Your own pieces", "many", choices=own_choices),
        Option("hands", "Hands", "one", None, hands, "Open, but closed in the first edition from 5 epidemics up."),
        Option("first_player", "First player", "seat", text="As the edition decides, unless chosen."),
        Option("seed", "Seed", "seed", text="The same options and seed give the same deal."),
    ]
    return [option for option in options if option.choices or option.kind in ("seat", "seed")]


def pool(options: Mapping[str, Any]) -> list[str]:
    """The roles that may be chosen with these options."""
    setup = read_setup({name: value for name, value in options.items() if name not in ("roles", "first_player")})
    return [role.name for role in setup.rules.engine.roles]


def _board_choice(name: str) -> Choice:
    return Choice(name, name.replace("-", " ").capitalize(), describe_board(boards.load(name)))


def describe_board(board: Board) -> str:
    return f"{len(board.places)} cities and {len(board.diseases)} diseases"
