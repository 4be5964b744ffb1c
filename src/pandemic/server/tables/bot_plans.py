"""What a table's bots want to do next. This runs in a worker process."""

from collections.abc import Collection
from typing import NamedTuple

from pandemic import Game, Move, bots
from pandemic.asking import in_asking_order

ALTERNATIVES = 8


class Plan(NamedTuple):
    moves: list[str]  # None at all if the bots let the moment pass.
    aim: str


def plan(game: Game, names: dict[int, str], declined: Collection[str]) -> Plan:
    """The bots' moves until a card is revealed, the phase ends or a person decides. `names` are the bots, by seat."""
    players = {name: bots.load(name, game.move_count) for name in names.values()}
    ahead, moves, aim = game.copy(), list[str](), ""
    while chosen := _choose(ahead, {seat: players[name] for seat, name in names.items()}):
        move, bot = chosen
        moves.append(str(move))
        aim = aim or bot.aim()
        if move.reveals:
            break
        ahead.play(move)
        if ahead.phase != game.phase or ahead.awaited[0] not in names:
            break
    return Plan(moves, aim) if set(moves).isdisjoint(declined) else _second_best(game, names, declined)


def _choose(game: Game, players: dict[int, bots.Bot]) -> tuple[Move, bots.Bot] | None:
    """One bot in every seat plans for the team."""
    whole_team = len(players) == len(game.roles) and len(set(players.values())) == 1
    for seat in [game.turn] if whole_team else in_asking_order(game, players):
        if (move := players[seat].choose(game, None if whole_team else seat)) and move.verb != "continue":
            return move, players[seat]
    return None


def _second_best(game: Game, names: dict[int, str], declined: Collection[str]) -> Plan:
    seat = game.awaited[0]
    if seat not in names:
        return Plan([], "")
    for other in bots.Analyst(effort=0).plans(game, ALTERNATIVES, seat):
        moves = [str(move) for move in other.moves if move.verb != "continue"]
        if set(moves).isdisjoint(declined) and all(move.seat == seat for move in other.moves):
            return Plan(moves, other.aim)
    choices = {
        move.verb: str(move) for move in game.legal_moves(seat) if not move.anytime and str(move) not in declined
    }
    return Plan([] if "continue" in choices else [choices.get("pass") or next(iter(choices.values()))], "")
