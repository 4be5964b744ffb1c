"""Reads files of rows back, also after a spreadsheet has saved them."""

import csv
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from pandemic import boards, bots
from pandemic.engine import catalogue
from pandemic.fields import fold, quote
from pandemic.lab import rows
from pandemic.ruleset import KINDS

Table = Iterator[tuple[int, Sequence[str]]]  # Each row with its number.


def read(paths: Iterable[Path], columns: Sequence[str], take: Callable[..., object]) -> None:
    """Calls `take` with each row's cells in these columns. Raises OSError, or ValueError naming the file and row."""
    for path in paths:
        rows.check_format(path)
        try:
            _read_table(_parquet_table(path) if rows.is_parquet(path) else _csv_table(path), columns, take)
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None


def _read_table(table: Table, columns: Sequence[str], take: Callable[..., object]) -> None:
    filled = ((number, row) for number, row in table if any(map(str.strip, row)))
    header = [fold(name) for name in next(filled, (0, []))[1]]
    if missing := [column for column in columns if fold(column) not in header]:
        raise ValueError(
            f"there is no column {missing[0]}: expected rows from `pandemic simulate --out`, with the header first "
            "and commas between the cells"
        )
    cells_of = itemgetter(*(header.index(fold(column)) for column in columns))
    for number, row in filled:
        if len(row) != len(header):
            raise ValueError(f"row {number} has {len(row)} cells, and the header has {len(header)}")
        try:
            take(*map(str.strip, cells_of(row)))
        except ValueError as error:
            raise ValueError(f"row {number}: {error}") from None


def _csv_table(path: Path) -> Table:
    with path.open(encoding="utf-8-sig", newline="") as file:
        try:
            yield from enumerate(csv.reader(file, skipinitialspace=True), 1)
        except UnicodeDecodeError:
            raise ValueError("the file is not UTF-8 text; save it as UTF-8") from None
        except csv.Error as error:
            raise ValueError(f"not valid CSV: {error}") from None


def _parquet_table(path: Path) -> Table:
    import pyarrow.parquet

    with pyarrow.parquet.ParquetFile(path) as file:
        yield 0, file.schema_arrow.names
        batches = ([_texts(column) for column in batch.columns] for batch in file.iter_batches(10_000))
        yield from enumerate((row for columns in batches for row in zip(*columns, strict=True)), 1)


def _texts(column: Any) -> list[str]:
    return list(column.cast("string").fill_null("").to_pylist())


def options_in(cells: Sequence[str]) -> dict[str, Any]:
    """The options in the columns `rows.SETUP`, as `Deals.describe` gives them."""
    given = dict(zip(rows.SETUP, cells, strict=True))
    lists = {key: names_in(cell) for key, cell in given.items()}
    numbers = {key: _number_in(key, given[key]) for key in rows.SETUP_NUMBERS}
    return lists | numbers | {"board": name_in(given["board"]), "hands": given["hands"].lower()}


@lru_cache(maxsize=4096)
def name_in(cell: str) -> str:
    """One spelling for each name, so that its games are counted together."""
    text = cell[1:] if cell.startswith("'") and cell[1:].startswith(rows.FORMULA_STARTS) else cell
    name = " ".join(unicodedata.normalize("NFC", text).split())
    return _shipped_names().get(unicodedata.normalize("NFKC", name).casefold().rstrip("."), name)


def names_in(cell: str) -> list[str]:
    return list(filter(None, map(name_in, cell.split(","))))


@cache
def _shipped_names() -> dict[str, str]:
    modules = [*catalogue.editions(), *(module for modules in KINDS.values() for module in modules())]
    pieces = [piece.name for module in modules for piece in (module, *module.contents())]
    places = [place.name for board in boards.shipped() for place in boards.load(board).places]
    return {name.casefold(): name for name in (*bots.BOTS, *boards.shipped(), *pieces, *places)}


def _number_in(key: str, cell: str) -> int:
    digits = cell.removesuffix(".0")  # As pandas may write it.
    if not (digits.isdecimal() and len(digits) < 4):
        raise ValueError(f"{key}: expected a small whole number, found {quote(cell)}")
    return int(digits)
