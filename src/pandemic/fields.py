"""Reads data that people wrote (positions, boards, settings), with errors that name the key."""

import difflib
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from numbers import Integral
from typing import Any, NoReturn, TypeVar

T = TypeVar("T")


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """What is left of a name without case, Latin accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(c for c in letters if unicodedata.category(c)[0] in "LNMS" and not "\u0300" <= c <= "\u036f")


def quote(value: object) -> str:
    """A user's value, short and with no control characters, for an error message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and value.bit_length() > 200:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def suggestion(typed: str, names: Iterable[str]) -> str:
    by_fold = {fold(name): name for name in names}
    close = difflib.get_close_matches(fold(typed[:80]), by_fold, n=1, cutoff=0.7)
    return f" (did you mean {by_fold[close[0]]}?)" if close else ""


class Field:
    """A value and the path of keys that leads to it."""

    def __init__(self, value: Any, path: str = "") -> None:
        self.value = value
        self.path = path

    def fail(self, problem: str) -> NoReturn:
        raise ValueError(f"{self.path}: {problem}" if self.path else problem)

    def expected(self, what: str) -> NoReturn:
        self.fail(f"expected {what}, found {quote(self.value)}")

    def table(self) -> Mapping[Any, Any]:
        if not isinstance(self.value, Mapping):
            self.expected("a table of keys and values")
        return self.value

    def get(self, key: str, default: object = None) -> "Field":
        value = self.table().get(key)
        return Field(default if value is None else value, f"{self.path}.{key}" if self.path else key)

    def __getitem__(self, key: str) -> "Field":
        field = self.get(key)
        if field.value is None:
            field.fail("is missing")
        return field

    def allow_keys(self, known: Collection[str]) -> None:
        for key in self.table():
            if key not in known:
                self.fail(f"unknown key {quote(key)}{suggestion(str(key), known)}")

    def entries(self) -> list[tuple["Field", "Field"]]:
        return [
            (Field(key, self.path), Field(value, f"{self.path}[{quote(key)}]")) for key, value in self.table().items()
        ]

    def items(self, most: int = 250, least: int = 0) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            self.expected("a list")
        if not least <= len(self.value) <= most:
            wanted = str(most) if least == most else f"{least} to {most}"
            self.fail(f"expected {wanted} entries, found {len(self.value)}")
        return [Field(value, f"{self.path}[{index}]") for index, value in enumerate(self.value)]

    def integer(self, least: int, most: int) -> int:
        whole = isinstance(self.value, Integral) and not isinstance(self.value, bool)  # NumPy's integers too.
        if not whole or not least <= self.value <= most:
            self.expected(f"a whole number from {least} to {most}")
        return int(self.value)

    def number(self, least: float, most: float) -> float:
        if isinstance(self.value, bool) or not isinstance(self.value, int | float) or not least <= self.value <= most:
            self.expected(f"a number from {least} to {most}")
        return float(self.value)

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.expected("true or false")
        return self.value

    def text(self) -> str:
        if not isinstance(self.value, str) or len(self.value) > 200:
            self.expected("a name")
        return self.value

    def choice(self, names: Mapping[str, T], what: str) -> T:
        """Looks the value up among `names`, however it is spelled."""
        typed = self.text()
        if typed in names:
            return names[typed]
        for name, value in names.items():
            if fold(name) == fold(typed):
                return value
        hint = f" (choose from {', '.join(names)})" if 0 < len(names) <= 8 else suggestion(typed, names)
        self.fail(f"unknown {what} {quote(typed)}{hint}")
