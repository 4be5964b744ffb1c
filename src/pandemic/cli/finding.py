"""Finds the game that a user names: a record file, or the id of a saved game."""

import re
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from pandemic import Game, records
from pandemic.store import ID_LENGTH, ID_LETTERS, SavedGame, Store

Data = Annotated[Path | None, typer.Option(help="The folder of the saved games.", metavar="DIR")]


def is_id(name: Path) -> bool:
    """A file of the same name comes first."""
    return bool(re.fullmatch(f"[{ID_LETTERS}]{{{ID_LENGTH}}}", str(name).lower())) and not name.exists()


def read_game(path: Path) -> Game:
    """The game in a record file. Raises ValueError or OSError, naming the file."""
    try:
        return Game.from_record(records.read_file(path))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def saved_game(name: Path, store: Store) -> SavedGame:
    return store.load(str(name).lower())


def find_game(name: Path, data: Path | None) -> Game:
    if not is_id(name):
        return read_game(name)
    with closing(Store(data)) as store:
        return Game.from_record(saved_game(name, store).record)
