"""The figures as a page that needs no script and no other file."""

from collections.abc import Iterable, Sequence
from importlib.metadata import version
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pandemic import boards
from pandemic.board import Board
from pandemic.lab.report.figures import FEW_GAMES, Figures, Group
from pandemic.lab.report.world import WorldMap
from pandemic.lab.statistics import rate
from pandemic.lab.tally import ENDINGS
from pandemic.ruleset import KINDS

FULL_SHADE = 0.15  # A pair this far from what is expected gets the strongest colour.


class Axis(NamedTuple):
    """From one whole percentage to another, just wide enough for some groups."""

    low: int
    high: int
    step: int

    @classmethod
    def around(cls, groups: Sequence[Group]) -> "Axis":
        shown = [100 * value for group in groups for value in (*group.win_rate, group.expected) if value is not None]
        step = next(step for step in (1, 2, 5, 10, 20, 25) if max(shown) - min(shown) <= 4 * step)
        return cls(step * floor(min(shown) / step), step * ceil(max(shown) / step), step)

    @property
    def ticks(self) -> range:
        return range(self.low, self.high + 1, self.step)

    def at(self, share: float) -> str:
        return f"{100 * (100 * share - self.low) / (self.high - self.low):.2f}%"


def shade(group: Group) -> tuple[str, str]:
    """A cell is coloured only if its interval leaves out what is expected."""
    if group.is_few:
        return "few", "0%"
    _, low, high = group.win_rate
    side = "above" if low > (group.expected or 0) else "below" if high < (group.expected or 0) else "level"
    return side, f"{15 + 45 * min(1, abs(group.edge) / FULL_SHADE):.0f}%"


def points(share: float, digits: int = 1) -> str:
    return f"{100 * share:.{digits}f}"


def titled(name: str) -> str:
    """Options get their titles: "On the Brink + Mutation"."""
    titles = {module.name: module.title for modules in KINDS.values() for module in modules()}
    return " + ".join(titles.get(part, part) for part in name.split(" + "))


def render(figures: Figures, own_boards: Iterable[Board] = ()) -> str:
    """A board that is neither shipped nor in `own_boards` gets a list of its outbreaks, but no map."""
    known = {board.name: board for board in (*map(boards.load, boards.shipped()), *own_boards)}
    maps = [
        (name, games, outbreaks, WorldMap(known[name], games, outbreaks) if name in known else None)
        for name, (games, outbreaks) in figures.outbreaks().items()
    ]
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "percent": "{:.1%}".format,
        "points": points,
        "count": "{:,}".format,
        "titled": titled,
    }
    templates.globals |= {"Axis": Axis, "shade": shade, "rate": rate, "endings": ENDINGS, "few_games": FEW_GAMES}
    return templates.get_template("page.html").render(figures=figures, maps=maps, version=version("pandemic-game"))
