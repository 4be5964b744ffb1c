"""The options of `Game.new` on the command line, declared once for every command that deals games."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, cast

import typer

from pandemic import boards
from pandemic.options import Options
from pandemic.ruleset import KINDS

DEALT = "?"  # In --roles, a seat whose role is dealt at random.


def _option(name: str, kind: Any, flag: str, metavar: str, text: str) -> tuple[str, inspect.Parameter]:
    annotation = Annotated[kind | None, typer.Option(flag, metavar=metavar, help=text)]
    return flag, inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _modules(name: str, flag: str) -> tuple[str, inspect.Parameter]:
    names = ", ".join(module.name for module in KINDS[name]())
    return _option(name, list[str], flag, "NAME", f"Any of: {names}.")


_DECLARED = [
    _option("players", int, "--players", "N", "2 to 6 players; by default 2."),
    _option("roles", list[str], "--roles", "A,B", f"A role for each seat. Any left as {DEALT} is dealt at random."),
    _option("epidemics", int, "--epidemics", "N", "4 (Introductory, the default), 5, 6 or 7 (Legendary)."),
    _option("edition", int, "--edition", "N", "1, or by default 2."),
    _modules("expansions", "--expansion"),
    _modules("challenges", "--challenge"),
    _modules("house_rules", "--house-rule"),
    _option("board", str, "--board", "NAME|FILE", f"A board file, or one of: {', '.join(boards.shipped())}."),
    _option("hands", str, "--hands", "open|closed", "Open, but closed in the first edition from 5 epidemics up."),
    _option("first_player", str, "--first-player", "ROLE|SEAT", "A role named in --roles, or a seat counted from 0."),
    _option("pieces", list[str], "--piece", "NAME", "A role or an event of your own, from an installed package."),
]
FLAGS = [flag for flag, _ in _DECLARED]
_PARAMETERS = [parameter for _, parameter in _DECLARED]


def with_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Replaces a command's parameter `options: Options` by one flag for each option. It gets those that were given."""

    @wraps(command)
    def with_flags(**values: Any) -> None:
        given = {parameter.name: values.pop(parameter.name) for parameter in _PARAMETERS}
        command(options=_read(given), **values)

    parameters = []
    for parameter in inspect.signature(command, eval_str=True).parameters.values():
        parameters += _PARAMETERS if parameter.name == "options" else [parameter.replace(kind=parameter.KEYWORD_ONLY)]
    with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_flags


def read_flags(flags: list[str]) -> Options:
    """Such as ["--players=4"]. Raises Typer's errors."""
    parser = typer.Typer(add_completion=False)
    read = Options()

    @parser.command()
    @with_game_options
    def keep(options: Options) -> None:
        read.update(options)

    parser(flags, standalone_mode=False)
    return read


def _read(given: dict[str, Any]) -> Options:
    """A list may be given with commas, by repeating its flag, or both."""
    options = {name: value for name, value in given.items() if value not in (None, [])}
    for name, value in options.items():
        if isinstance(value, list):
            options[name] = [word.strip() for word in ",".join(value).split(",") if word.strip()]
    if "roles" in options:
        options["roles"] = [None if role == DEALT else role for role in options["roles"]]
    if options.get("first_player", "").isdecimal():
        options["first_player"] = int(options["first_player"])
    return cast(Options, options)
