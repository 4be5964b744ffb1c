"""Sites: the cubes of one colour in one place, what threatens them, and who can get there."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from pandemic.bots import tables as t
from pandemic.bots.atlas import FAR
from pandemic.bots.features.rows import Rows, positive
from pandemic.bots.features.team import Team
from pandemic.bots.outlook import NO_RISK, Risk
from pandemic.engine.codes import NONE
from pandemic.engine.cubes import FULL, protector
from pandemic.engine.state import COLOUR_STRIDE, MAX_SEATS, State

_NOBODY: Final = 16  # Of the ways to say who can come first, and in how many steps.


class Sites:
    def __init__(self, rows: Rows, team: Team) -> None:
        self.rows: Final = rows
        self.team: Final = team
        self.atlas: Final = team.atlas
        self.outlook: Final = team.outlook
        self.sites: Final = vec[i64]([0] * (self.atlas.places * self.atlas.rules.colour_count + 1))
        self.count: i64 = 0
        self.full: i64 = 0
        self.danger: i64 = 0  # Roughly the outbreaks to expect before anyone acts again, out of SURE.
        self.danger_soon: i64 = 0
        # For each player: the urgency of the sites in reach, and the way to the nearest of a disease without cities.
        self.work: Final = vec[i64]([0] * MAX_SEATS)
        self.relief: Final = vec[i64]([0] * MAX_SEATS)

    def clear(self) -> None:
        self.count = 0
        self.full = 0
        self.danger = 0
        self.danger_soon = 0
        for order in range(self.team.size):
            self.work[order] = 0
            self.relief[order] = FAR

    def find(self, state: State, colour: i64, standing: i64) -> None:
        first = self.count
        left = state.on_board(colour)
        full: i64 = 0
        haunts = self.atlas.haunts[colour]
        cubes = state.cubes
        sites = self.sites
        count = first
        index: i64 = 0
        while left > 0:
            site = haunts[index] * COLOUR_STRIDE + colour
            here = i64(cubes[site])
            sites[count] = site  # Kept only if there are cubes: no branch to mispredict.
            count += (here + 3) >> 2
            full += (here + 1) >> 2
            left -= here
            index += 1
        self.count = count
        self.full += full
        self.rows.add3(t.COLOUR_CUBES, standing, count - first, full)

    def read(self, state: State) -> None:
        """Adds the rows of all the sites found."""
        for index in range(self.count):
            self._site(state, self.sites[index] >> 3, self.sites[index] & 7)

    def _site(self, state: State, place: i64, colour: i64) -> None:
        team = self.team
        rules = state.rules
        outlook = self.outlook
        cubes = state.cubes_at(place, colour)
        cured = state.cured >> colour & 1
        kind = cubes - 1
        layer = outlook.risk_of[place]
        if colour >= rules.city_colours:
            kind += 6
            for order in range(team.size):
                self.relief[order] = min(self.relief[order], self.atlas.way(team.place[order], place))
        elif rules.colour_of[place] != colour:
            kind += 3
            layer = NO_RISK
        elif place >= rules.city_count:
            kind += 9
        risk = outlook.risks[layer]
        guard = self.guard(state, place, colour)
        self.rows.add5(t.SITE, kind, risk.now, risk.soon, risk.later, guard)
        if guard == 0:
            self.danger += risk.chance_of_epidemic
        if cubes > 1 or risk.chance_of_epidemic:
            self.rows.add4(t.SITE_CARD, kind, risk.where, (outlook.epidemic_now + 1) // 2, cured)
        if cubes > 1:
            self._reach(place, cubes - 2, cured, risk)
        if cubes == FULL:
            self._chain(state, place, colour, guard, risk)

    def guard(self, state: State, place: i64, colour: i64) -> i64:
        """1 while a pawn stays, or for one blow; 2 for more."""
        if self.atlas.shields != NONE and state.memory[self.atlas.shields + place]:
            return i64(state.memory[self.atlas.shields + place])
        return i64(protector(state, place, colour) is not None)

    def _reach(self, place: i64, full: i64, cured: i64, risk: Risk) -> None:
        team = self.team
        atlas = self.atlas
        first: i64 = _NOBODY
        urgency = (risk.heat + 1) * (1 + 2 * full)
        for order in range(team.size):
            way = atlas.way(team.place[order], place)
            if way < 4:
                self.work[order] += urgency * (4 - way)
                if first == _NOBODY and order < t.ORDER:
                    first = order * 4 + way
            if order == team.medic:
                self.rows.add5(t.SITE_MEDIC, full, risk.heat, order, way, cured)
        self.rows.add5(t.SITE_REACH, full, risk.soon, risk.later, first, cured)
        self.rows.add3(t.SITE_HUB, full, atlas.to_hub[place], risk.heat)

    def _chain(self, state: State, place: i64, colour: i64, guard: i64, risk: Risk) -> None:
        full: i64 = 0
        nearly: i64 = 0
        neighbours = state.rules.neighbours[place]
        for neighbour in neighbours:
            cubes = state.cubes_at(neighbour, colour)
            if cubes == FULL:
                full += 1
            elif cubes == FULL - 1:
                nearly += 1
        self.rows.add5(t.SITE_CHAIN, full, nearly, positive(len(neighbours) - 2), risk.heat, guard)
        if guard == 0:
            self.danger += risk.chance_now * (1 + full)
        self.danger_soon += risk.chance_soon * (1 + full)
