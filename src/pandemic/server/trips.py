"""Where a pawn can get to this turn, found by trying the engine's own moves."""

from collections import deque
from typing import NamedTuple

from pandemic import Game
from pandemic.server import protocol


class Step(NamedTuple):
    move: str
    title: str
    place: str
    cost: int
    cards: tuple[str, ...]


Trip = tuple[Step, ...]
LONG_WALK = 3  # Actions. A shorter one is taken with one click, since few would give a card to save so little.


class Planner:
    def __init__(self, game: Game, pawn: int) -> None:
        view = game.view()
        self.game = game
        self.pawn = pawn
        self.start: str = view["players"][pawn]["city"]
        self.actions: int = view["actions"]
        self._steps: dict[str, list[Step]] = {}

    def ways(self) -> dict[str, list[protocol.Way]]:
        """By destination: the shortest free trip, then the shortest for each card that is worth a thought."""
        best: dict[tuple[str, tuple[str, ...]], Trip] = {(self.start, ()): ()}
        queue: deque[Trip] = deque([()])
        while queue:
            trip = queue.popleft()
            spent = _cards(trip)
            for step in self._steps_after(trip):
                # A place that is as near for free is not worth a card, and a second card is a second trip.
                known = (step.place, ()) in best or (step.place, spent or step.cards) in best
                if not known and not (spent and step.cards) and _cost(trip) + step.cost <= self.actions:
                    best[step.place, spent or step.cards] = (*trip, step)
                    queue.append((*trip, step))

        ways: dict[str, list[protocol.Way]] = {}
        for (place, cards), trip in sorted(best.items(), key=lambda item: bool(item[0][1])):
            free = best.get((place, ()))
            if trip and (not cards or free is None or _cost(free) >= max(LONG_WALK, _cost(trip) + 1)):
                ways.setdefault(place, []).append(self._way(trip))
        return ways

    def _steps_after(self, trip: Trip) -> list[Step]:
        """The engine is asked about a place twice at most, however many trips pass through it."""
        if _cost(trip) >= self.actions:
            return []
        place = trip[-1].place if trip else self.start
        # A free trip comes to a place only once, and may have flights there that a paid one had given up.
        if place not in self._steps or not _cards(trip):
            walked = self.game.copy()
            for step in trip:
                walked.play(step.move)
            self._steps[place] = self._steps_of(walked)
        return self._steps[place]

    def _steps_of(self, game: Game) -> list[Step]:
        moves = (move for move in game.legal_moves() if move.travel and move.pawn == self.pawn)
        return [Step(str(move), move.title, move.targets[0].name, move.cost, tuple(move.spends)) for move in moves]

    def _way(self, trip: Trip) -> protocol.Way:
        return protocol.Way(
            moves=[step.move for step in trip],
            titles=[step.title for step in trip],
            places=[self.start, *(step.place for step in trip)],
            cost=_cost(trip),
            cards=list(_cards(trip)),
        )


def _cost(trip: Trip) -> int:
    return sum(step.cost for step in trip)


def _cards(trip: Trip) -> tuple[str, ...]:
    return tuple(card for step in trip for card in step.cards)
