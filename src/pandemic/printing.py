"""A game and its figures as plain text."""

from typing import Any

from pandemic.board import Board
from pandemic.summary import Summary

ENDINGS = {
    "won": "Won",
    "outbreaks": "Lost: too many outbreaks",
    "cubes": "Lost: a disease ran out of cubes",
    "cards": "Lost: the Player deck ran out",
}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def percent(chance: float) -> str:
    """Never rounds what is uncertain to 0 or 100."""
    return "<1%" if 0 < chance < 0.01 else ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def board_text(view: dict[str, Any], summary: Summary, board: Board) -> str:
    role = view["players"][view["turn"]]["role"]
    waiting = f"Actions left: {view['actions']}" if view["phase"] == "actions" else summary.prompt
    lines = [
        f"Turn {summary.turn_number}, the {role}. {ENDINGS.get(view['result'], waiting)}",
        f"Outbreaks {view['outbreaks']}/{board.outbreak_limit} | infection rate {summary.infection_rate} | "
        f"epidemics left {summary.epidemics_left} | turns left {summary.turns_left}",
        f"Stations: {', '.join(view['stations']) or 'none'}",
        "",
    ]
    for colour, supply in summary.supply.items():
        status = "eradicated" if colour in view["eradicated"] else "cured" if colour in view["cured"] else "no cure"
        infected = sorted((-cubes[colour], place) for place, cubes in view["cubes"].items() if colour in cubes)
        places = ", ".join(f"{place} {-count}" for count, place in infected)
        lines.append(f"{colour} ({status}, {supply} cubes left): {places or 'clear'}")
    lines.append("")
    for seat, player in enumerate(view["players"]):
        size = f"{player['hand_size'] or 'no'} card{'' if player['hand_size'] == 1 else 's'}"
        hand = ", ".join(player["hand"] or [size])
        stored = f" (stored: {player['stored']})" if player.get("stored") else ""
        lines.append(f"{'>' if seat == view['turn'] else ' '} {player['role']} in {player['city']}: {hand}{stored}")
    for shown in summary.statuses:
        owner = None if shown.seat is None else view["players"][shown.seat]["role"]
        details = [str(part) for part in (shown.place, owner, shown.colour, shown.value) if part is not None]
        lines.append(f"* {shown.title}{': ' if details else ''}{', '.join(details)}")
    return "\n".join(lines)
