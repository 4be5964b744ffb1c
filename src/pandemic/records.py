"""Records: a header with the options and the seed, or a starting position, and then one move a line."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pandemic import boards, positions
from pandemic.engine.state import State
from pandemic.fields import Field, fold, quote, suggestion
from pandemic.options import Setup
from pandemic.printing import ENDINGS
from pandemic.ruleset import RuleSet

if TYPE_CHECKING:
    from pandemic.move import Move

VERSION = 1
MAX_BYTES = 1_000_000
TOO_LARGE = "the record is larger than 1 MB"

_NUMBERS = ("edition", "players", "epidemics", "first_player", "seed")
_LISTS = ("roles", "expansions", "challenges", "house_rules", "pieces")
_KEYS = {fold(key): key for key in (*_NUMBERS, *_LISTS, "hands", "board", "settings", "position")}
_HEADER_LINE = re.compile(r"((?:house |first )?[\w-]{1,40})(\s*):(.*)", re.IGNORECASE)


def write(rules: RuleSet, setup: Setup | None, start: State, moves: list["Move"], result: str | None) -> str:
    header: dict[str, Any]
    if setup is None:
        header = {"position": positions.write_position(rules, start)}
    else:
        header = {
            "roles": [start.role(seat).name for seat in range(start.players)],
            "epidemics": setup.epidemics,
            "first_player": setup.first_player,
            "seed": positions.seed_of(start),
            **rules.write(),
        }
    lines = [f"pandemic-record {VERSION}"]
    for key, value in header.items():
        if value not in (None, []):
            text = json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else value
            lines.append(f"{key.replace('_', '-')}: {', '.join(text) if isinstance(text, list) else text}")
    turn = None
    for move in moves:
        if move.state.turns_played != turn:
            turn = move.state.turns_played
            lines += ["", f"# Turn {turn + 1}: {move.state.role(move.state.turn).name}"]
        lines.append(str(move))
    if result:
        lines += ["", f"# {ENDINGS[result]}"]
    return "\n".join(lines) + "\n"


@dataclass
class Record:
    options: dict[str, Any] = field(default_factory=dict)
    position: Any = None
    header_lines: dict[str, int] = field(default_factory=dict)
    moves: list[tuple[int, str]] = field(default_factory=list)

    @contextmanager
    def blaming_header(self) -> Iterator[None]:
        """Adds the line's number to an error that names a key of the header."""
        try:
            yield
        except ValueError as error:
            key = "position" if self.position is not None else re.split(r"\W", str(error))[0]
            where = f"line {self.header_lines[key]}" if key in self.header_lines else "the header"
            raise ValueError(f"{where}: {error}") from None


def refused(number: int, line: str, refusal: Exception) -> ValueError:
    return ValueError(f"line {number}: {quote(line)} cannot be played: {refusal}")


def read_file(path: Path) -> str:
    """A record's text. Raises OSError, or ValueError for what cannot be a record."""
    with path.open("rb") as file:
        return decode(file.read(MAX_BYTES + 1))


def decode(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise ValueError(TOO_LARGE)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError("the record is not UTF-8 text; save it as UTF-8") from None


def read(text: str) -> Record:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise ValueError(TOO_LARGE)
    numbered = enumerate(map(str.strip, text.removeprefix("\ufeff").splitlines()), 1)
    lines = [(number, line) for number, line in numbered if line and not line.startswith("#")]
    _check_version(*(lines[0] if lines else (1, "")))
    record = Record()
    for number, line in lines[1:]:
        header = _HEADER_LINE.fullmatch(line)
        if header and (not header[2] or fold(header[1]) in _KEYS):  # A move may name a city that begins with a colon.
            try:
                _read_header_line(record, number, header[1], header[3].strip())
            except ValueError as error:
                raise ValueError(f"line {number}: {error}") from None
        else:
            record.moves.append((number, _uncommented(line)))
    if record.position is None and "seed" not in record.options:
        raise ValueError(f"line {lines[0][0]}: the header has neither a seed nor a position")
    if record.position is not None and record.options:
        key = next(iter(record.options))
        raise ValueError(f"line {record.header_lines[key]}: a record that starts from a position has no {key}")
    return record


def _uncommented(line: str) -> str:
    return line.partition("#")[0].strip()


def _check_version(number: int, line: str) -> None:
    found = re.fullmatch(r"pandemic[-\s]+record:?\s*(\d{1,9})", _uncommented(line), re.IGNORECASE)
    if not found:
        raise ValueError(f"line {number}: a record begins with 'pandemic-record {VERSION}', not {quote(line)}")
    if int(found[1]) != VERSION:
        raise ValueError(f"line {number}: this release reads records of version {VERSION}, not {found[1]}")


def _read_header_line(record: Record, number: int, typed_key: str, text: str) -> None:
    key = _KEYS.get(fold(typed_key))
    if key is None:
        raise ValueError(f"unknown key {quote(typed_key)}{suggestion(typed_key, _KEYS.values())}")
    if record.moves:
        raise ValueError(f"{key} belongs in the header, before the move on line {record.moves[0][0]}")
    if key in record.header_lines:
        raise ValueError(f"{key} is already given on line {record.header_lines[key]}")
    record.header_lines[key] = number
    value = _read_value(key, text)
    if key == "position":
        record.position = value
    else:
        record.options[key] = value


def _read_value(key: str, text: str) -> Any:
    if key in ("position", "settings") or text.startswith("{"):
        try:
            value, end = json.JSONDecoder().raw_decode(text)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"{key}: not valid JSON on one line: {error}") from None
        if _uncommented(text[end:]):
            raise ValueError(f"{key}: something follows the JSON")
        return Field(value, key).table()
    text = _uncommented(text)
    if key in _LISTS:
        return [name.strip() for name in text.split(",") if name.strip()]
    if key == "board":  # A record never opens a path.
        return Field(text, key).choice({name: name for name in boards.shipped()}, "board")
    return int(text) if key in _NUMBERS and text.isdecimal() and len(text) < 50 else text
