"""`pandemic replay`: checks a record and shows it."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pandemic import Game, records


def read_game(path: Path) -> Game:
    """The game in a record file. Raises ValueError or OSError, naming the file."""
    try:
        return Game.from_record(records.read_file(path))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the last position, as JSON.")] = False,
) -> None:
    """Check a record, and tell its game from the deal to the last position."""
    game = read_game(file)
    print(json.dumps(game.position()) if as_json else game)
