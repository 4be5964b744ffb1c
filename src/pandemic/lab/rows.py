"""Writes one row for each game, in CSV or Parquet."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pandemic.bots.playout import Outcome
from pandemic.extras import needing
from pandemic.fields import quote
from pandemic.lab.deals import Deals

SETUP = ("players", "epidemics", "edition", "board", "expansions", "challenges", "house_rules", "pieces", "hands")
FIGURES = ("won", "turns", "decisions", "cures", "outbreaks", "epidemics_drawn")
COLUMNS = ("seed", "bot", *SETUP, "roles", "result", *FIGURES, "outbreak_places")
HEADER = (",".join(COLUMNS) + "\n").encode()
SEPARATOR = ", "  # Between the names in one cell. No name has a comma, since the notation uses it too.

SETUP_NUMBERS = ("players", "epidemics", "edition")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def check_format(path: Path) -> None:
    """Raises ValueError or MissingExtra unless rows can be kept in a file of this name."""
    if path.suffix.lower() not in (".csv", ".parquet"):
        raise ValueError(f"Rows are kept in a .csv or a .parquet file, not in {quote(path.name)}")
    if is_parquet(path):
        with needing("parquet", "Parquet"):
            import pyarrow  # noqa: F401


def is_parquet(path: Path) -> bool:
    return path.suffix.lower() == ".parquet"


def of(bot: str, deals: Deals, outcomes: list[Outcome]) -> Iterator[tuple[Any, ...]]:
    described = deals.describe()
    shared = [_cell(bot), *(_cell(described[column]) for column in SETUP)]
    for seed, game in zip(deals.seeds, outcomes, strict=True):
        yield (
            *(seed, *shared, _cell(game.roles), game.result, int(game.result == "won")),
            *(game.turns, game.decisions, game.cures, game.outbreaks, game.epidemics, _cell(game.outbreak_places)),
        )


def to_csv(rows: Iterable[tuple[Any, ...]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def _cell(value: Any) -> str:
    """A spreadsheet must not take a user's name for a board, a city or a bot as a formula."""
    text = SEPARATOR.join(value) if isinstance(value, list) else str(value)
    return "'" + text if text.startswith(FORMULA_STARTS) else text


def csv_to_parquet(source: Path, target: Path, last_seed: int) -> None:
    """A block at a time, so that memory stays flat. Seeds that do not fit 64 bits are kept as text."""
    import pyarrow
    import pyarrow.csv
    import pyarrow.parquet

    numbers = (*SETUP_NUMBERS, *FIGURES)
    types = {column: pyarrow.int32() if column in numbers else pyarrow.string() for column in COLUMNS}
    types["seed"] = pyarrow.int64() if last_seed < 2**63 else pyarrow.string()
    options = pyarrow.csv.ConvertOptions(column_types=types)
    with source.open("rb") as file, pyarrow.parquet.ParquetWriter(target, pyarrow.schema(types)) as writer:
        file.readline()
        while block := b"".join(file.readlines(4_000_000)):  # pyarrow's own reader runs far ahead of the writer.
            writer.write_table(pyarrow.csv.read_csv(io.BytesIO(HEADER + block), convert_options=options))
