"""The maps, as TOML files: the shipped ones by name, and anyone's by path."""

import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from pandemic.board import Board
from pandemic.boards.schema import read_board, write_board
from pandemic.fields import Field, fold, quote

__all__ = ["MAX_BYTES", "BoardSource", "load", "parse", "shipped", "write_board"]

MAX_BYTES = 200_000
BoardSource = str | PathLike[str] | Mapping[str, Any] | Board

_FOLDER = Path(__file__).parent


@cache
def shipped() -> tuple[str, ...]:
    """The names of the boards that come with the game, the standard one first."""
    return tuple(sorted((path.stem for path in _FOLDER.glob("*.toml")), key=lambda name: (name != "standard", name)))


def load(source: BoardSource = "standard") -> Board:
    """A shipped board by its name, a file by its path, or a file's parsed content. Raises ValueError."""
    if isinstance(source, Board):
        return _checked(source)
    if isinstance(source, Mapping):
        if (name := source.get("name")) in shipped() and source == write_board(board := _load_shipped(name)):
            return board  # As every position on that board has it. Checking it again would take most of their reading.
        return read_board(Field(source, "board"))
    if not isinstance(source, str | PathLike):
        Field(source, "board").expected("a name or a path")
    for name in shipped():
        if isinstance(source, str) and fold(source) == fold(name):
            return _load_shipped(name)
    try:
        with Path(source).open("rb") as file:
            return parse(file.read(MAX_BYTES + 1))
    except OSError as error:
        names = ", ".join(shipped())
        raise ValueError(f"board: {quote(str(source))} is not one of {names}, nor a file: {error.strerror}") from None


def parse(content: bytes) -> Board:
    """The board in a file's bytes. Raises ValueError with the place and the cause of any fault."""
    if len(content) > MAX_BYTES:
        raise ValueError(f"board: the file is larger than {MAX_BYTES // 1000} kB")
    try:
        data = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ValueError("board: the file is not UTF-8 text; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise ValueError(f"board: not valid TOML: {error}") from None
    return read_board(Field(data, "board"))


@lru_cache(maxsize=16)
def _checked(board: Board) -> Board:
    """A board that no file could describe would make records that cannot be read."""
    return read_board(Field(write_board(board), "board"))


@cache
def _load_shipped(name: str) -> Board:
    return parse((_FOLDER / f"{name}.toml").read_bytes())
