"""The best plans for the present decision. They are made from a view, so no hidden card can shape them."""

from dataclasses import dataclass
from itertools import takewhile
from statistics import fmean, mode
from typing import Any

from pandemic import Game, IllegalMove, Move, bots
from pandemic.coach.plans import Plan, analyst, describe, margin

EFFORT = 0.7
WAIT = "Keep your events for now."
GUESSES = 4  # At the other hands, when they are closed.


@dataclass(frozen=True)
class Hint:
    plans: list[Plan]  # The best first.
    as_good: int  # So many of the first plans are within noise of the best, itself included.


def hint(game: Game, seat: int | None = None, *, count: int = 3, effort: float = EFFORT) -> Hint:
    """With `seat`, only its own events are played. Closed hands other than the deciding seat's stay unknown.

    Raises IllegalMove if the game is over, or does not wait for that seat.
    """
    return advise(view_for_hint(game, seat), count=count, effort=effort)


def view_for_hint(game: Game, seat: int | None) -> dict[str, Any]:
    if game.result:
        raise IllegalMove("The game is over")
    if seat is None and game.rules.hands == "closed":
        seat = game.awaited[0]
    if seat not in (None, *game.awaited) and (game.phase == "actions" or not game.legal_moves(seat)):
        raise IllegalMove(f"The game waits for the {game.roles[game.awaited[0]]}")
    return game.view(seat)


def advise(view: dict[str, Any], *, count: int = 3, effort: float = EFFORT) -> Hint:
    """The hint for a view, such as one of a game on a cardboard table. Raises ValueError if the view is impossible."""
    game = Game.from_view(view, 0)
    seat = view.get("seat")
    if game.rules.hands == "closed" and seat is not None:
        opinions = _over_guesses(view, seat, count, effort)
    else:
        opinions = [[plan] for plan in analyst(effort).plans(game, 2 * count, seat)]
    ranked: dict[str, Opinion] = {}
    for opinion in sorted(opinions, key=_chance, reverse=True):
        ranked.setdefault(str(_own_part(opinion[0].moves, seat)), opinion)
    chosen = _distinct(list(ranked.values()), count)
    best = chosen[0]
    near = takewhile(lambda other: _chance(best) - _chance(other) <= margin(best[0], other[0]), chosen)
    plans = []
    for opinion in chosen:
        line = _own_part(opinion[0].moves, seat)
        plans.append(describe(game, line, _chance(opinion), _aim(opinion) if line else WAIT, seat))
    return Hint(plans, len(list(near)))


Opinion = list[bots.Plan]  # One line of moves, as judged under each guess at the closed hands.


def _chance(opinion: Opinion) -> float:
    return fmean(plan.chance for plan in opinion)


def _aim(opinion: Opinion) -> str:
    return mode(plan.aim for plan in opinion)


def _own_part(moves: list[Move], seat: int | None) -> list[Move]:
    """Up to where another player has to decide, as on a discard."""
    return list(takewhile(lambda move: seat in (None, move.seat), moves))


def _distinct(ranked: list[Opinion], count: int) -> list[Opinion]:
    """The best, where plans with an aim and a way of their own go before mere variants."""
    own: list[Opinion] = []
    for opinion in ranked:
        if not any(_aim(opinion) == _aim(other) or _way(opinion) == _way(other) != [] for other in own):
            own.append(opinion)
    preferred = sorted(ranked, key=lambda opinion: opinion not in own)[:count]
    return [opinion for opinion in ranked if opinion in preferred]


def _way(opinion: Opinion) -> list[str]:
    return [move.targets[0].name for move in opinion[0].moves if move.travel]


def _over_guesses(view: dict[str, Any], seat: int, count: int, effort: float) -> list[Opinion]:
    """Plans that work whatever the others hold."""
    guesses = [Game.from_view(view, seed) for seed in range(GUESSES)]
    analysts = [analyst(effort / GUESSES, seed=seed) for seed in range(GUESSES)]
    found = analysts[0].plans(guesses[0], 4 * count, seat)
    lines = [tuple(map(str, _own_part(plan.moves, seat))) for plan in found]
    lines += [(move.verb,) for move in guesses[0].legal_moves(seat) if move.verb in ("pass", "continue")]
    sure = [line for line in dict.fromkeys(lines) if all(_is_sure(line, guess, seat) for guess in guesses)]
    sure = [line for line in sure if line or seat not in guesses[0].awaited][: 2 * count]
    sure = sure or [(str(guesses[0].legal_moves(seat)[0]),)]
    judged = [each.judge(guess, *sure) for each, guess in zip(analysts, guesses, strict=True)]
    return [list(opinion) for opinion in zip(*judged, strict=True)]


def _is_sure(line: tuple[str, ...], guess: Game, seat: int) -> bool:
    """Whether it can be played, and names no card that the seat has not seen."""
    game = guess.copy()
    for written in line:
        view = game.view(seat)
        try:
            move = game.parse(written, seat)
        except IllegalMove:
            return False
        unseen = {
            card
            for seen, player in zip(view["players"], game.position()["players"], strict=True)
            for card in player["hand"]
            if seen["hand"] is None and card not in seen["shown"]
        }
        if any(kind == "card" and name in unseen for kind, name in move.targets):
            return False
        game.play(move)
    return True
