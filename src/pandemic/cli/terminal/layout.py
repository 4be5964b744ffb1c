"""Lines of styled text that fit a width. Everything is built as `Text`, so that no name is ever read as markup."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

Lines = list[Text]
GAP = 2
READABLE_WIDTH = 110


def new_console() -> Console:
    return Console(markup=False, emoji=False, highlight=False)


def show(console: Console, lines: Lines) -> None:
    if lines:
        console.print(Text("\n").join(lines), soft_wrap=True)


def padded(text: Text | str, width: int) -> Text:
    line = Text.assemble(text)
    line.pad_right(max(0, width - line.cell_len))
    return line


def flow(label: Text | str, cells: Iterable[Text | str], width: int, between: str = "  ") -> Lines:
    """The label, then as many whole cells on each line as fit. Further lines are indented under the first cell."""
    lines = [Text.assemble(label)]
    indent = lines[0].cell_len if lines[0].cell_len <= width // 3 else 2 * GAP
    for number, cell in enumerate(map(Text.assemble, cells)):
        if number and lines[-1].cell_len + len(between) + cell.cell_len + len(between.strip()) > width:
            lines[-1].append(between.rstrip())
            lines.append(Text(" " * indent))
        elif number:
            lines[-1].append(between)
        lines[-1].append(cell)
    return lines


def prose(text: Text | str, width: int, label: Text | str = "") -> Lines:
    return flow(label, Text.assemble(text).split(" "), min(width, READABLE_WIDTH), " ")


def definitions(entries: Sequence[tuple[str, str]], width: int) -> Lines:
    """Terms down the left, and what they mean beside them."""
    column = min(max((Text(term).cell_len for term, _ in entries), default=0) + GAP, min(width, READABLE_WIDTH) // 3)
    lines = []
    for term, meaning in entries:
        label = Text(term, "bold")
        if label.cell_len >= column:
            lines.append(label)
            label = Text()
        lines += prose(meaning, width, padded(label, column))
    return lines


def columns(blocks: Sequence[Lines], width: int) -> Lines:
    """Blocks side by side, in as few bands as the width allows."""
    widths = [max(line.cell_len for line in block) + GAP for block in blocks]
    for bands in range(1, len(blocks) + 1):
        across = -(-len(blocks) // bands)
        needed = [max(widths[column::across]) for column in range(across)]
        if sum(needed) - GAP <= width:
            break
    spare = min(max(0, width - sum(needed)) // across, 8)
    lines = []
    for start in range(0, len(blocks), across):
        lines += [Text()] if start else []
        for row in zip_longest(*blocks[start : start + across], fillvalue=Text()):
            lines.append(Text().join(padded(cell, room + spare) for cell, room in zip(row, needed, strict=False)))
            lines[-1].rstrip()
    return lines


def rule(title: Text | str, width: int) -> Text:
    line = Text.assemble(("── ", "dim"), title, " ")
    return line.append("─" * (width - line.cell_len), "dim")
