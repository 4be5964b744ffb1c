"""The log, with what belongs together on one line."""

from collections.abc import Iterable
from itertools import groupby

from rich.text import Text

from pandemic import Happening
from pandemic.cli.terminal.layout import Lines, prose
from pandemic.printing import counted

STYLES = {
    "turn": "bold",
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
CONSEQUENCES = {"cubes-placed", "cubes-blocked", "rate"}  # They go on the line of their cause.
SERIES = {"drew", "discarded"}  # Several cards of one player make one sentence.
HIDDEN = "a card"


def story(happenings: Iterable[Happening], viewer: int | None, width: int) -> Lines:
    paragraphs: list[list[Happening]] = []
    for happening in (happening.seen_by(viewer) for happening in happenings):
        if paragraphs and _belongs(happening, paragraphs[-1][-1]):
            paragraphs[-1].append(happening)
        else:
            paragraphs.append([happening])
    lines = []
    for paragraph in paragraphs:
        sentences = [_sentence(list(alike)) for _, alike in groupby(paragraph, _wording)]
        lines += prose(Text(" ").join(sentences), width, "" if paragraph[0].kind == "turn" else "  ")
    return lines


def _belongs(happening: Happening, previous: Happening) -> bool:
    if happening.move != previous.move or previous.kind == "turn":
        return False
    return happening.kind in CONSEQUENCES or (happening.kind in SERIES and _wording(happening) == _wording(previous))


def _wording(happening: Happening) -> object:
    """Equal for happenings whose sentences differ only in the card."""
    return happening.text.replace(happening.card or HIDDEN, "") if happening.kind in SERIES else id(happening)


def _sentence(alike: list[Happening]) -> Text:
    *cards, last = [happening.card or HIDDEN for happening in alike]
    text = alike[-1].text
    if cards:
        together = counted(len(alike), "card") if {*cards, last} == {HIDDEN} else f"{', '.join(cards)} and {last}"
        text = together.join(text.rsplit(last, 1))
    return Text(text, STYLES.get(alike[0].kind, ""))
