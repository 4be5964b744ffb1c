"""Where a pawn can get to this turn, found by trying the engine's own moves."""

from collections import deque
from typing import NamedTuple

from pandemic import Game, Move
from pandemic.engine.codes import first_of
from pandemic.server import protocol

LONG_WALK = 3  # Actions. A shorter one is taken with one click, since few would give a card to save so little.
Cards = tuple[str, ...]


class Step(NamedTuple):
    move: Move
    place: str
    cost: int
    cards: Cards


class Trip(NamedTuple):
    place: str
    cost: int
    cards: Cards
    steps: tuple[Step, ...]


class Planner:
    def __init__(self, game: Game, pawn: int) -> None:
        self.game = game
        self.pawn = pawn
        self.places = game.rules.engine.places
        self.start = self.places[game.state.pawn(pawn)]
        self.actions: int = game.state.actions
        self._steps: dict[str, list[Step]] = {}
        self._texts: dict[int, str] = {}

    def ways(self) -> dict[str, list[protocol.Way]]:
        """By destination: the shortest free trip, then the shortest for each card that is worth a thought."""
        queue = deque([Trip(self.start, 0, (), ())])
        best: dict[tuple[str, Cards], Trip] = {(self.start, ()): queue[0]}
        while queue:
            trip = queue.popleft()
            for step in self._steps_after(trip) if trip.cost < self.actions else ():
                # A second card is a second trip, and a place that is as near for free is not worth a card.
                if (trip.cards and step.cards) or (step.place, ()) in best:
                    continue
                cards, cost = trip.cards or step.cards, trip.cost + step.cost
                if (step.place, cards) not in best and cost <= self.actions:
                    best[step.place, cards] = longer = Trip(step.place, cost, cards, (*trip.steps, step))
                    queue.append(longer)

        ways: dict[str, list[protocol.Way]] = {}
        for trip in sorted(best.values(), key=lambda trip: bool(trip.cards)):
            free = best.get((trip.place, ()))
            if trip.steps and (not trip.cards or free is None or free.cost >= max(LONG_WALK, trip.cost + 1)):
                ways.setdefault(trip.place, []).append(self._way(trip))
        return ways

    def _steps_after(self, trip: Trip) -> list[Step]:
        """The engine is asked about a place twice at most, however many trips pass through it."""
        # A free trip comes to a place only once, and may have flights there that a paid one had given up.
        if trip.place not in self._steps or not trip.cards:
            walked = self.game.copy()
            for step in trip.steps:
                walked.play(Move(walked.state, step.move.code))
            moves = [move for move in walked.legal_moves() if move.travel and move.pawn == self.pawn]
            self._steps[trip.place] = [
                Step(move, self.places[first_of(move.code)], move.cost, tuple(cards))
                for move in moves
                if not ((cards := move.spends) and trip.cards)
            ]
        return self._steps[trip.place]

    def _way(self, trip: Trip) -> protocol.Way:
        return protocol.Way(
            moves=[self._text(step.move) for step in trip.steps],
            titles=[step.move.title for step in trip.steps],
            places=[self.start, *(step.place for step in trip.steps)],
            cost=trip.cost,
            cards=list(trip.cards),
        )

    def _text(self, move: Move) -> str:
        if move.code not in self._texts:
            self._texts[move.code] = str(move)
        return self._texts[move.code]
