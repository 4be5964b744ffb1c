"""Heavy libraries are extras, imported only by what needs them."""

from collections.abc import Iterator
from contextlib import contextmanager


class MissingExtra(ImportError):
    pass


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Turns a failed import into a message with the command that mends it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{purpose} needs {error.name}, which is not installed. "
            f"Run: pip install 'pandemic-game[{extra}]' (in a clone: uv sync --extra {extra})"
        ) from None
