"""The log, with what belongs together on one line."""

from collections.abc import Iterable

from rich.text import Text

from pandemic import Happening
from pandemic.cli.terminal.layout import Lines, prose

STYLES = {
    "turn": "bold underline",
    "turned-up": "bold red",
    "epidemic": "bold red",
    "outbreak": "bold red",
    "lost": "bold red",
    "cured": "bold green",
    "eradicated": "bold green",
    "won": "bold green",
    "cubes-blocked": "green",
    "event": "cyan",
}
CONSEQUENCES = {"cubes-placed", "cubes-blocked", "rate", "epidemic"}  # They go on the line of their cause.
SERIES = {"drew", "discarded"}  # Several cards of one player make one sentence.


def story(happenings: Iterable[Happening], viewer: int | None, width: int) -> Lines:
    paragraphs: list[tuple[Happening, Text]] = []
    for happening in (happening.seen_by(viewer) for happening in happenings):
        sentence = Text.assemble((happening.text, STYLES.get(happening.kind, "")))
        first, text = paragraphs[-1] if paragraphs else (None, sentence)
        if first is None or first.move != happening.move or first.kind == "turn":
            paragraphs.append((happening, sentence))
        elif happening.kind in CONSEQUENCES:
            text.append(" ").append(sentence)
        elif _continues(first, happening) and text.plain.endswith(f"{_card(first)}."):
            text.right_crop(1)
            text.append(f" and {_card(happening)}." if happening.kind == "drew" else f", {_card(happening)}.")
            paragraphs[-1] = (happening, text)
        else:
            paragraphs.append((happening, sentence))
    return [line for first, text in paragraphs for line in prose(text, width, "" if first.kind == "turn" else "  ")]


def _continues(earlier: Happening, later: Happening) -> bool:
    same_words = earlier.text.replace(_card(earlier), _card(later)) == later.text
    return later.kind in SERIES and later.kind == earlier.kind and same_words


def _card(happening: Happening) -> str:
    return happening.card or "a card"
