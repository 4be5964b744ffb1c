"""Why a plan makes sense, in facts that a player can check on the table."""

from collections.abc import Iterator
from itertools import accumulate, chain, islice
from typing import NamedTuple

from pandemic import Game, Happening, Move
from pandemic.engine.cures import cure_cards
from pandemic.odds import risks
from pandemic.printing import counted, percent

MOST_REASONS = 3
WORTH_TELLING = 0.05
WORTH_A_WARNING = 0.15
FEW_CUBES = 6


class Danger(NamedTuple):
    averted: float  # By so much the chance of an outbreak there this turn falls.
    text: str


class Facts:
    """`moves` lead from `before` to `after`, but for a last one that reveals. No closed hand but `seat`'s is read."""

    def __init__(
        self, before: Game, after: Game, moves: list[Move], happenings: list[Happening], seat: int | None
    ) -> None:
        self.before, self.after, self.moves, self.happenings = before, after, moves, happenings
        self.view_before, self.view = before.view(seat), after.view(seat)
        self.risks_before = risks(before, seat=seat)
        self.risks = risks(after, seat=seat)
        self.summary = before.summary()
        self.supply = self.summary.supply
        self.colours = {place.name: place.disease for place in before.board.places}

    def reasons(self) -> list[str]:
        """The weightiest first."""
        if self.after.result == "won":
            return ["It wins the game."]
        dangers = sorted([*self._treatments(), *self._guards()], key=lambda danger: -danger.averted)
        urgent = [danger.text for danger in dangers if danger.averted >= WORTH_A_WARNING]
        found = chain(self._cures(), urgent, self._hands(), self._removals(), (danger.text for danger in dangers))
        found = chain(found, self._stations(), self._discards(), self._waste(), self._stance())
        return list(islice(dict.fromkeys(found), MOST_REASONS)) or [self._calm()]

    def warning(self) -> str:
        place = max(self.risks, key=lambda place: self.risks[place].outbreak)
        chance = self.risks[place].outbreak
        if chance < WORTH_A_WARNING or (self.moves and self.moves[-1].reveals and self.moves[-1].anytime):
            return ""
        return f"It leaves {place} with {_a_chance(chance)} of an outbreak this turn."

    def _of(self, kind: str) -> list[Happening]:
        return [happening for happening in self.happenings if happening.kind == kind]

    def _cures(self) -> Iterator[str]:
        if self._of("cured"):
            yield f"That makes {len(self.view['cured'])} of the {len(self.supply)} cures."
        for end in self._of("eradicated"):
            yield f"The last {end.colour} cube goes, so no new one will be placed."

    def _treatments(self) -> Iterator[Danger]:
        treated = dict.fromkeys((str(removal.place), str(removal.colour)) for removal in self._of("cubes-removed"))
        cubes = {(place, colour): self.view_before["cubes"].get(place, {}).get(colour, 0) for place, colour in treated}
        for place, colour in sorted(treated, key=lambda spot: (-cubes[spot], -self.risks_before[spot[0]].drawn)):
            drawn = self.risks_before[place].drawn
            text = f"{place} has {counted(cubes[place, colour], 'cube')}"
            if drawn >= WORTH_TELLING:
                text += f" and {_a_chance(drawn)} of being drawn"
            elif depth := self._depth(place):
                text += f", and its card is among the top {depth} of the Infection deck"
            elif self._comes_back(place) and colour not in self.view["eradicated"]:
                text += ", and the next epidemic puts its card back on top"
            yield Danger(self._averted(place), f"{text}.")
            if self.supply[colour] <= FEW_CUBES:
                yield Danger(0, f"The supply is down to {counted(self.supply[colour], f'{colour} cube')}.")

    def _depth(self, place: str) -> int:
        """How far down its card can lie, if an epidemic has put it back on top. Otherwise 0."""
        layers = self.view["infection_layers"]
        depths = accumulate(map(len, layers))
        return next((depth for depth, layer in zip(depths, layers, strict=True) if place in layer), 0)

    def _comes_back(self, place: str) -> bool:
        return place in self.view["infection_discard"] and self.summary.epidemics_left > 0

    def _averted(self, place: str) -> float:
        return self.risks_before[place].outbreak - self.risks[place].outbreak

    def _removals(self) -> Iterator[str]:
        for place in (removal.place for removal in self._of("infection-card-removed") if removal.place):
            cubes = sum(self.view["cubes"].get(place, {}).values())
            yield f"{place} has {counted(cubes, 'cube')}, and its Infection card leaves the game."

    def _hands(self) -> Iterator[str]:
        for share in self._of("shared"):
            taker, card = share.other or 0, str(share.card)
            is_kept = card in (self.view["players"][taker]["hand"] or ())
            if is_kept and (progress := self._progress(taker, self.colours.get(card))):
                yield f"The {self.after.roles[taker]} then holds {progress}."

    def _progress(self, seat: int, colour: str | None, game: Game | None = None) -> str:
        """Empty if the hand is closed or the colour needs no cure."""
        if colour is None or colour in self.view["cured"] or self.view["players"][seat]["hand"] is None:
            return ""
        held, needed = _cards(game or self.after, seat, colour)
        return f"{min(held, needed)} of the {needed} cards for the {colour} cure"

    def _guards(self) -> Iterator[Danger]:
        """Dangers that end without treatment, as beside the Quarantine Specialist."""
        treated = {removal.place for removal in self._of("cubes-removed")}
        for place in self.risks:
            if (averted := self._averted(place)) >= WORTH_TELLING and place not in treated:
                before, after = percent(self.risks_before[place].outbreak), percent(self.risks[place].outbreak)
                yield Danger(averted, f"The chance of an outbreak in {place} this turn falls from {before} to {after}.")

    def _stations(self) -> Iterator[str]:
        for station in self._of("station-built"):
            if steps := self._steps(str(station.place), self.view_before["stations"]):
                yield f"Until now the station nearest to {station.place} is {counted(steps, 'step')} away."

    def _discards(self) -> Iterator[str]:
        for move in (move for move in self.moves if move.verb == "discard"):
            card = move.targets[0].name
            colour = self.colours.get(card)
            if colour in self.view["cured"]:
                yield f"{card} is {colour}, which is cured."
            elif progress := self._progress(move.seat, colour, self.before):
                yield f"{card} is {colour}, and the {self.before.roles[move.seat]} holds {progress}."

    def _waste(self) -> Iterator[str]:
        for move in self.moves:
            if move.verb == "pass":
                yield f"It leaves {counted(move.state.actions, 'action')} unused."

    def _stance(self) -> Iterator[str]:
        """What the pawns that moved can do from where they end."""
        players = self.view["players"]
        for seat in dict.fromkeys(trip.seat for trip in self._of("moved") if trip.seat is not None):
            role, here = players[seat]["role"], players[seat]["city"]
            for colour in self.supply if players[seat]["hand"] is not None else ():
                held, needed = _cards(self.after, seat, colour)
                steps = self._steps(here, self.view["stations"])
                if held >= needed and colour not in self.view["cured"] and steps is not None:
                    where = f"{counted(steps, 'step')} from" if steps else "at"
                    yield f"The {role} ends {where} a station, with the cards to cure {colour}."
            for player in players:
                if (
                    player["role"] != role
                    and here in (player["hand"] or ())
                    and self._progress(seat, self.colours[here])
                ):
                    yield f"The {role} ends in {here}, whose card the {player['role']} holds."
                elif player["role"] != role and player["city"] == here:
                    yield f"The {role} ends in {here} with the {player['role']}."
            for place, cubes in self.view["cubes"].items():
                if max(cubes.values()) == 3 and (steps := self._steps(here, [place])) in (0, 1):
                    yield f"The {role} ends {'next to' if steps else 'in'} {place}, which has 3 cubes."

    def _calm(self) -> str:
        chance = max(risk.outbreak for risk in self.risks.values())
        if chance < WORTH_A_WARNING:
            return f"No city's chance of an outbreak this turn is above {percent(chance)}."
        return f"The chance of an epidemic at the next draw is {percent(self.summary.epidemic_chance)}."

    def _steps(self, start: str, goals: list[str]) -> int | None:
        """Along the links, to the nearest goal."""
        links = self.before.board.links
        reached, steps = {start}, 0
        while reached.isdisjoint(goals):
            further = {place for link in links if not reached.isdisjoint(link) for place in link}
            if further <= reached:
                return None
            reached, steps = reached | further, steps + 1
        return steps


def _cards(game: Game, seat: int, colour: str) -> tuple[int, int]:
    """How many the seat holds for that cure, and how many it takes."""
    held = cure_cards(game.state, seat, game.state.rules.colours.index(colour))
    return int(held).bit_count(), game.summary().cards_to_cure[seat][colour]


def _a_chance(chance: float) -> str:
    figure = percent(chance)
    return f"{'an' if figure.startswith(('8', '11', '18')) else 'a'} {figure} chance"
