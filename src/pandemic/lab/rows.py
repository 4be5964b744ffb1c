"""One row for each game, in CSV or Parquet."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pandemic.bots.playout import Outcome
from pandemic.extras import needing
from pandemic.fields import fold, quote
from pandemic.lab.deals import Deals

SETUP = ("players", "epidemics", "edition", "board", "expansions", "challenges", "house_rules", "pieces", "hands")
FIGURES = ("won", "turns", "decisions", "cures", "outbreaks", "epidemics_drawn")
COLUMNS = ("seed", "bot", *SETUP, "roles", "result", *FIGURES, "outbreak_places")
HEADER = (",".join(COLUMNS) + "\n").encode()
SEPARATOR = ", "  # Between the names in one cell. No name has a comma, since the notation uses it too.

_NUMBERS = ("players", "epidemics", "edition", *FIGURES)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def check_format(path: Path) -> None:
    """Raises ValueError or MissingExtra unless rows can be kept in a file of this name."""
    if path.suffix.lower() not in (".csv", ".parquet"):
        raise ValueError(f"Rows are kept in a .csv or a .parquet file, not in {quote(path.name)}")
    if is_parquet(path):
        with needing("parquet", "Parquet"):
            import pyarrow  # noqa: F401


def is_parquet(path: Path) -> bool:
    return path.suffix.lower() == ".parquet"


def to_csv(bot: str, deals: Deals, outcomes: list[Outcome]) -> bytes:
    described = deals.describe()
    shared = [_cell(bot), *(_cell(described[column]) for column in SETUP)]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        (
            *(seed, *shared, _cell(game.roles), game.result, int(game.result == "won")),
            *(game.turns, game.decisions, game.cures, game.outbreaks, game.epidemics, _cell(game.outbreak_places)),
        )
        for seed, game in zip(deals.seeds, outcomes, strict=True)
    )
    return text.getvalue().encode()


def _cell(value: Any) -> str:
    """A spreadsheet must not take a user's name for a board, a city or a bot as a formula."""
    text = SEPARATOR.join(value) if isinstance(value, list) else str(value)
    return "'" + text if text.startswith(_FORMULA_STARTS) else text


def text_in(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def names_in(cell: str) -> list[str]:
    return [name for part in text_in(cell).split(",") if (name := part.strip())]


def number_in(key: str, cell: str) -> int:
    if not (cell.isdecimal() and len(cell) < 4):
        raise ValueError(f"{key}: expected a small whole number, found {quote(cell)}")
    return int(cell)


def csv_to_parquet(source: Path, target: Path, last_seed: int) -> None:
    """A block at a time, so that memory stays flat. Seeds that do not fit 64 bits are kept as text."""
    import pyarrow
    import pyarrow.csv
    import pyarrow.parquet

    types = {column: pyarrow.int32() if column in _NUMBERS else pyarrow.string() for column in COLUMNS}
    types["seed"] = pyarrow.int64() if last_seed < 2**63 else pyarrow.string()
    options = pyarrow.csv.ConvertOptions(column_types=types)
    with source.open("rb") as file, pyarrow.parquet.ParquetWriter(target, pyarrow.schema(types)) as writer:
        file.readline()
        while block := b"".join(file.readlines(4_000_000)):  # pyarrow's own reader runs far ahead of the writer.
            writer.write_table(pyarrow.csv.read_csv(io.BytesIO(HEADER + block), convert_options=options))


def read(path: Path, columns: tuple[str, ...]) -> Iterator[tuple[int, list[str]]]:
    """Each row's number and its cells in these columns, as text. Raises ValueError or OSError."""
    check_format(path)
    table = _parquet_table(path) if is_parquet(path) else _csv_table(path)
    filled = ((number, row) for number, row in table if any(row))
    header = [fold(name) for name in next(filled, (0, []))[1]]
    if missing := [column for column in columns if fold(column) not in header]:
        raise ValueError(f"there is no column {missing[0]}: is this a file from `pandemic simulate --out`?")
    places = [header.index(fold(column)) for column in columns]
    for number, row in filled:
        if len(row) != len(header):
            raise ValueError(f"row {number} has {len(row)} cells, and the header has {len(header)}")
        yield number, [row[place] for place in places]


def _csv_table(path: Path) -> Iterator[tuple[int, list[str]]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        try:
            for number, row in enumerate(csv.reader(file, skipinitialspace=True), 1):
                yield number, [cell.strip() for cell in row]
        except UnicodeDecodeError:
            raise ValueError("the file is not UTF-8 text; save it as UTF-8") from None
        except csv.Error as error:
            raise ValueError(f"not valid CSV: {error}") from None


def _parquet_table(path: Path) -> Iterator[tuple[int, list[str]]]:
    import pyarrow.parquet

    with pyarrow.parquet.ParquetFile(path) as file:
        yield 0, file.schema_arrow.names
        rows = (row for batch in file.iter_batches(10_000) for row in zip(*batch.to_pydict().values(), strict=True))
        for number, row in enumerate(rows, 1):
            yield number, ["" if cell is None else str(cell) for cell in row]
