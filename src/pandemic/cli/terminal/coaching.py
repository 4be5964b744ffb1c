"""Hints and reviews as lines of text."""

from rich.text import Text

from pandemic.cli.terminal.layout import Lines, flow, prose, rule
from pandemic.coach.hints import Hint
from pandemic.coach.plans import ASSUMPTION, Plan
from pandemic.coach.review import Review, Turn
from pandemic.printing import ENDINGS, percent

BAR = 20


def hint_lines(hint: Hint, width: int) -> Lines:
    lines = []
    for number, plan in enumerate(hint.plans, 1):
        lines += _plan(f"{number}.", plan, width)
    notes = [f"The first {hint.as_good} are too close to tell apart."] if hint.as_good > 1 else []
    notes += [ASSUMPTION, "To play the first: hint 1"]
    return lines + prose(Text(" ".join(notes), "dim"), width)


def _plan(label: str, plan: Plan, width: int) -> Lines:
    head = Text(f"{label} {percent(plan.chance):>4} ", "bold")
    indent = " " * head.cell_len
    lines = prose(Text(plan.aim, "bold"), width, head)
    lines += flow(indent, [Text(move, "cyan") for move in plan.moves], width, "; ")
    return lines + prose(Text.assemble(" ".join(plan.reasons), " ", (plan.warning, "yellow")), width, indent)


def review_lines(review: Review, width: int) -> Lines:
    if not review.turns:
        return prose("No turn has been played yet, so there is nothing to review.", width)
    roles = max(len(turn.role) for turn in review.turns)
    lines = [Text(f"Turn {'':{roles}} {'Chance to win':{BAR + 5}} Choices   Luck", "dim")]
    for turn in review.turns:
        lines.append(_row(turn, roles))
        lines[-1].truncate(width, overflow="ellipsis")
    ending = ENDINGS[review.result] if review.result else f"It now stands at {percent(review.end)}"
    sums = f"Choices: {_points(-review.cost)} points. Luck: {_points(review.luck)} points."
    lines += [Text(), *prose(f"The chance began at {percent(review.start)}. {sums} {ending}.", width)]
    turns = {turn.number: turn for turn in review.turns}
    for turn in map(turns.__getitem__, review.costliest):
        choice = turn.choices[0]
        moment = "" if choice.phase == "actions" else f", {choice.phase} phase"
        cost = f"{_points(-choice.cost)} points" if choice.cost > 0.015 else "about a point or less"
        title = f"Turn {turn.number}, the {turn.role}{moment}: {cost}"
        lines += [Text(), rule(Text(title, "bold"), min(width, 80))]
        lines += _plan("Played", choice.played, width) + _plan("Better", choice.best, width)
        if choice.within_noise:
            lines += prose(Text(f"The difference is within the noise of ±{100 * choice.noise:.0f}.", "dim"), width)
    key = "A cost in brackets is within the noise."
    return [*lines, Text(), *prose(Text(f"{key} {ASSUMPTION}", "dim"), width)]


def _row(turn: Turn, roles: int) -> Text:
    filled = round(BAR * turn.win_chance)
    lost = round(BAR * turn.best_chance) - filled
    cost = _points(-turn.cost)
    return Text.assemble(
        f"{turn.number:>4} {turn.role:{roles}} ",
        ("█" * filled, "cyan"),
        ("▒" * lost, "red"),
        ("·" * (BAR - filled - lost), "dim"),
        f"{percent(turn.win_chance):>5}",
        (f"{'' if cost == '0' else f'({cost})':>8}", "dim") if turn.within_noise else (f"{cost:>7} ", "bold red"),
        f"{_points(turn.luck):>7}  ",
        ("; ".join(moment.text for moment in turn.moments), "dim"),
    )


def _points(change: float) -> str:
    points = round(100 * change)
    return f"{points:+}" if points else "0"
