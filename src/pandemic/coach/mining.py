"""Mines puzzles from bots' games: `python -m pandemic.coach.mining GAMES > puzzles.jsonl`."""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, replace
from math import log2
from statistics import fmean
from typing import Any

from pandemic import Game, Move, bots
from pandemic.coach.puzzles import GRADES, Puzzle

OF_A_GRADE = 40
FEWEST_ACTIONS = 3
KEPT = (
    *("rules", "turn", "actions", "cubes", "stations", "cured", "eradicated", "outbreaks", "epidemics_drawn"),
    *("player_discard", "infection_deck", "infection_discard"),
)
THEMES = {"give": "sharing", "take": "sharing", "build": "building"}
THEMES |= dict.fromkeys(("direct", "charter", "shuttle"), "flying")
PLAIN = ("drive", "cure", "treat", "discard", "continue")


def winning_turn(seed: int) -> dict[str, Any] | None:
    """The position at the start of the turn in which the bot wins this deal, with no Player cards left to draw."""
    expansions = ["state-of-emergency", "on-the-brink"] if seed % 4 == 3 else []
    game = Game.new(players=2 + seed % 3, epidemics=4, expansions=expansions, seed=seed)
    bot = bots.load("quick", seed)
    start = game.copy()
    while not game.result:
        if game.turn != start.turn and game.phase == "actions":
            start = game.copy()
        game.play(bot.choose(game) or "continue")
    if game.result != "won":
        return None
    whole = start.position()
    players = [
        {key: seat[key] for key in ("role", "city", "hand", "stored") if key in seat} for seat in whole["players"]
    ]
    rules = {"expansions": expansions}
    return {key: whole[key] for key in KEPT} | {"rules": rules, "players": players, "player_deck": []}


def prove(position: dict[str, Any]) -> Puzzle | None:
    """With the fewest actions that win: the search finds a win with them, and none with one fewer.

    The grade counts the solution's ideas: the moves other than driving and curing.
    """
    try:
        for actions in range(1, position["actions"] + 1):
            game = Game.from_position(position | {"actions": actions})
            if solution := bots.winning_moves(game):
                ideas = [theme for theme in map(_theme, solution) if theme]
                if actions < FEWEST_ACTIONS or not ideas:
                    return None
                grade = GRADES[min(len(ideas), len(GRADES)) - 1]
                bits = round(difficulty(game, solution), 1)
                moves = [str(move) for move in solution]
                return Puzzle(0, grade, bits, sorted(set(ideas)), moves, position | {"actions": actions})
    except bots.Undecided:
        pass
    return None


def difficulty(game: Game, solution: list[Move]) -> float:
    """How unlikely, in bits, guessing a verb and then its targets is to keep the win at every step."""
    game = game.copy()
    bits = 0.0
    for step in solution:
        keeps: dict[str, list[bool]] = defaultdict(list)
        for move in game.legal_moves():
            keeps[move.verb].append(move == step or _keeps_the_win(game, move))
        bits -= log2(fmean(map(fmean, keeps.values())))
        game.play(str(step))
    return bits


def _keeps_the_win(game: Game, move: Move) -> bool:
    after = game.copy()
    after.play(move)
    return after.result == "won" or (after.result is None and bots.winning_moves(after) is not None)


def _theme(move: Move) -> str | None:
    if move.anytime:
        return "events"
    if move.travel and move.pawn != move.seat:
        return "roles"
    return None if move.verb in PLAIN else THEMES.get(move.verb, "roles")


def select(found: Iterable[Puzzle]) -> list[Puzzle]:
    """The most varied of each grade, numbered from the easiest."""
    seen: Counter[tuple[str, ...]] = Counter()
    rounds: dict[str, list[tuple[int, Puzzle]]] = defaultdict(list)
    for puzzle in found:
        kind = (puzzle.grade, *sorted(move.split()[0] for move in puzzle.solution))
        seen[kind] += 1
        rounds[puzzle.grade].append((seen[kind], puzzle))
    chosen = [pair[1] for pairs in rounds.values() for pair in sorted(pairs, key=lambda pair: pair[0])[:OF_A_GRADE]]
    chosen.sort(key=lambda puzzle: (GRADES.index(puzzle.grade), puzzle.bits))
    return [replace(puzzle, number=number) for number, puzzle in enumerate(chosen, 1)]


if __name__ == "__main__":
    positions = filter(None, map(winning_turn, range(int(sys.argv[1]))))
    for puzzle in select(filter(None, map(prove, positions))):
        print(json.dumps(asdict(puzzle), ensure_ascii=False, separators=(",", ":")))
