"""The whole table at a glance: the tracks, the board by region, the hands and the odds."""

from collections.abc import Mapping

from rich.text import Text

from pandemic.cli.terminal.layout import Lines, columns, flow, padded, rule
from pandemic.cli.terminal.scene import STATION, Scene, badge, initials
from pandemic.printing import ENDINGS, counted, percent

NEAR_THE_END = 2  # Outbreaks or turns left, from which a track is shown as a warning.
FEW_CUBES = 5
LIKELY = 0.2
HEADING = 28  # The width of a region's heading, at most.
ALARM = "bold red"


class Dashboard:
    def __init__(self, scene: Scene, width: int, bots: Mapping[int, str] | None = None, *, odds: bool = False) -> None:
        self.scene = scene
        self.width = width
        self.bots = bots or {}
        self.odds = odds and not scene.game.result

    def fitting(self, height: int, spare: int) -> Lines | None:
        """The fullest form that has no more lines than this, and has `spare` lines left if it is a spacious one."""
        forms = [(self.full, spare), (self.busy_places, spare), (self.compact, 0), (self.tight, 0)]
        return next((lines for form, extra in forms if len(lines := form()) + extra <= height), None)

    def full(self) -> Lines:
        return self._spacious(columns([self._region(colour, True) for colour in self.scene.diseases], self.width))

    def busy_places(self) -> Lines:
        return self._spacious(columns([self._region(colour, False) for colour in self.scene.diseases], self.width))

    def compact(self) -> Lines:
        return [*self._tracks(), *self._regions(), *self._effects(), *self._players(), *self._outlook(1)]

    def tight(self) -> Lines:
        """With one hand only."""
        others = Text("For the other hands, type: hands", "dim")
        return [*self._tracks(), *self._regions(), *self._effects(), *self._one_player(), others, *self._outlook(0)]

    def brief(self) -> Lines:
        """Without the board too."""
        return [*self._tracks(), *self._one_player()]

    def _one_player(self) -> Lines:
        game, viewer = self.scene.game, self.scene.viewer
        return self._players([*game.awaited, game.turn][0] if viewer is None else viewer)

    def _spacious(self, board: Lines) -> Lines:
        parts = [self._tracks(), board, self._legend() + self._effects(), self._players(), self._outlook(2)]
        return [line for part in parts if part for line in (*part, Text())]

    def _tracks(self) -> Lines:
        game, view, summary = self.scene.game, self.scene.view, self.scene.summary
        title = f"Turn {summary.turn_number}: {game.roles[game.turn]}"
        if game.result or game.phase == "actions":
            title += " · " + (ENDINGS[game.result] if game.result else f"{counted(view['actions'], 'action')} left")
        elif summary.infections_left:
            title += f" · {counted(summary.infections_left, 'Infection card')} to come"
        limit = game.board.outbreak_limit
        epidemics = f"Epidemics left {summary.epidemics_left}"
        tracks = [
            Text(f"Outbreaks {view['outbreaks']}/{limit}", ALARM if limit - view["outbreaks"] <= NEAR_THE_END else ""),
            Text(f"Rate {summary.infection_rate}"),
            Text(epidemics if game.result else f"{epidemics} ({percent(summary.epidemic_chance)} next draw)"),
        ]
        if not game.result:
            tracks.append(Text(f"Turns left {summary.turns_left}", ALARM if summary.turns_left <= NEAR_THE_END else ""))
        return [rule(Text(title, "bold"), self.width), *flow("", tracks, self.width, " · ")]

    def _disease_notes(self, colour: str) -> list[Text]:
        view = self.scene.view
        cure = [Text(word.upper(), "bold green") for word in ("cured", "eradicated") if colour in view[word]][-1:]
        shown = [s for s in self.scene.summary.statuses if (s.colour, s.place, s.seat) == (colour, None, None)]
        return cure + [badge(status) for status in shown]

    def _supply(self, colour: str) -> Text:
        left = self.scene.summary.supply[colour]
        return Text(f"{left:2} left", ALARM if left <= FEW_CUBES else "dim")

    def _names(self, colour: str, everywhere: bool) -> list[str]:
        scene = self.scene
        names = sorted(name for name, place in scene.places.items() if place.disease == colour)
        if not names:  # A disease with no region of its own.
            return sorted(name for name, cubes in scene.view["cubes"].items() if colour in cubes)
        return names if everywhere else sorted(filter(scene.pieces, names), key=scene.worst, reverse=True)

    def _pieces(self, place: str, colour: str) -> list[Text]:
        """Outside its own region, a place shows only the cubes that put it there."""
        scene = self.scene
        if scene.places[place].disease == colour:
            return scene.pieces(place)
        return [scene.cubes(colour, scene.view["cubes"][place][colour])]

    def _region(self, colour: str, everywhere: bool) -> Lines:
        scene = self.scene
        names = self._names(colour, everywhere)
        room = max((Text(name).cell_len for name in names), default=0)
        lines = flow("", [scene.disease(colour), self._supply(colour), *self._disease_notes(colour)], HEADING, " ")
        for name in names:
            pieces = self._pieces(name, colour)
            style = "bold" if scene.worst(name) >= 3 else "" if pieces else "dim"
            lines.append(Text(" ").join([padded(Text(name, style), room if pieces else 0), *pieces]))
        return lines

    def _regions(self) -> Lines:
        scene = self.scene
        room = max(scene.disease(colour).cell_len for colour in scene.diseases)
        lines = []
        for colour in scene.diseases:
            label = Text.assemble(padded(scene.disease(colour), room), " ", self._supply(colour), "  ")
            names = self._names(colour, False)
            cells = self._disease_notes(colour) + [
                Text(" ").join([Text(name), *self._pieces(name, colour)]) for name in names
            ]
            lines += flow(label, cells, self.width)
        return lines

    def _legend(self) -> Lines:
        summary = self.scene.summary
        markers = dict.fromkeys(status.title for status in summary.statuses if status.place)
        keys = [f"{STATION} research station ({summary.stations_left} left)", "@ pawn", "* special card"]
        keys += [f"[{initials(title)}] {title}" for title in markers]
        return flow("", [Text(key, "dim") for key in keys], self.width, "   ")

    def _effects(self) -> Lines:
        shown = [s for s in self.scene.summary.statuses if (s.colour, s.place, s.seat) == (None, None, None)]
        return flow("", [badge(status) for status in shown], self.width) if shown else []

    def _players(self, only: int | None = None) -> Lines:
        scene = self.scene
        seats = range(len(scene.players)) if only is None else [only]
        labels = [self._player(seat) for seat in seats]
        hands = [self._hand(seat) for seat in seats]
        room = max(label.cell_len for label in labels) + 2
        aligned = room + max(Text("  ").join(hand).cell_len for hand in hands) <= self.width
        lines = []
        for label, hand in zip(labels, hands, strict=True):
            lines += flow(padded(label, room) if aligned else label + ": ", hand, self.width, "  " if aligned else " ")
        return lines

    def _player(self, seat: int) -> Text:
        player = self.scene.players[seat]
        role = Text(player["role"], "bold" if seat == self.scene.game.turn else "")
        return Text.assemble(self.scene.pawn(seat), " ", role, " (bot)" * (seat in self.bots), " in ", player["city"])

    def _hand(self, seat: int) -> list[Text]:
        scene = self.scene
        player = scene.players[seat]
        known = player["shown"] if player["hand"] is None else player["hand"]
        cells = scene.cards(known)
        if hidden := player.get("hand_size", len(known)) - len(known):
            cells.append(Text(counted(hidden, "hidden card"), "dim"))
        cells = cells or [Text("no cards", "dim")]
        if player.get("stored"):
            cells.append(Text.assemble("(stored ", scene.card(player["stored"]), ")"))
        return cells + [badge(status) for status in scene.summary.statuses if status.seat == seat]

    def _outlook(self, kinds: int) -> Lines:
        """Where the current pawn can drive, and so many kinds of odds, each cut to one line."""
        scene = self.scene
        if scene.game.result:
            return []
        lines = []
        if scene.game.phase == "actions":
            here = scene.players[scene.game.turn]["city"]
            near = [scene.place(name, pawns=False) for name in scene.links[here]]
            lines += flow(Text(f"From {here}: ", "dim"), near, self.width, ", ")
        if self.odds:
            outbreaks = {name: risk.outbreak for name, risk in scene.risks.items() if risk.outbreak >= 0.01}
            drawn = {name: risk.drawn for name, risk in scene.risks.items() if risk.drawn >= LIKELY}
            for title, chances in [("Outbreak risk: ", outbreaks), ("Likely infections: ", drawn)][:kinds]:
                ranked = sorted(chances, key=chances.__getitem__, reverse=True)
                cells = [f"{name} {percent(chances[name])}" for name in ranked]
                first, *rest = flow(Text(title, "dim"), cells, self.width - 2, ", ")
                lines += [first + " …" if rest else first] if cells else []
        return lines
