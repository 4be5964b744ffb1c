"""What every command needs so that users' text stays text in a terminal."""

import io
import re
import sys

# Control characters, and the marks that reverse the direction of what follows.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """The text on one line, with anything that a terminal would obey spelled out."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def reason_of(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def complain(reason: str) -> None:
    print(f"pandemic: {printable(reason)}", file=sys.stderr)


def prepare_streams() -> None:
    """A name that the terminal cannot show becomes question marks, and a file or a pipe gets UTF-8 on any system.

    Each line is sent at once, so that a program can hold a dialogue through pipes, and a closed pipe is noticed while
    Typer can still end the command quietly.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace", line_buffering=True)
