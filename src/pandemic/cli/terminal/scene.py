"""One moment of a game as one seat may see it, and the marks that stand for its pieces.

Colour is never the only sign: each disease has a shape, and each pawn and marker has letters.
"""

from functools import cached_property
from typing import Any

from rich.text import Text

from pandemic import Game, odds
from pandemic.summary import Status

SHAPES = {
    "circle": "●",
    "triangle": "▲",
    "square": "■",
    "diamond": "◆",
    "hexagon": "⬢",
    "star": "★",
    "cross": "✚",
    "pentagon": "⬟",
}
STATION = "⌂"
SPECIAL_CARD = "*"


class Scene:
    def __init__(self, game: Game, viewer: int | None) -> None:
        self.game = game
        self.viewer = viewer
        self.view = game.view(viewer)
        self.summary = game.summary()
        self.diseases = {disease.name: disease for disease in game.board.diseases}
        self.places = {place.name: place for place in game.board.places}
        self.players: list[dict[str, Any]] = self.view["players"]
        if game.result:  # Nothing is secret any more.
            self.players = game.position()["players"]

    @cached_property
    def risks(self) -> dict[str, odds.Risk]:
        return odds.risks(self.game)  # As a spectator knows them, since they may stay on a shared screen.

    @cached_property
    def links(self) -> dict[str, list[str]]:
        links: dict[str, list[str]] = {name: [] for name in self.places}
        for one, other in self.game.board.links:
            links[one].append(other)
            links[other].append(one)
        return {name: sorted(ends) for name, ends in links.items()}

    @cached_property
    def card_colours(self) -> dict[str, int]:
        """For each Player card the number of its disease, which is negative if it has none."""
        return {card.name: card.colour for card in self.game.rules.engine.cards}

    def cubes(self, colour: str, count: int = 1) -> Text:
        disease = self.diseases[colour]
        return Text(SHAPES[disease.shape] * count, disease.colour)

    def disease(self, colour: str) -> Text:
        return Text.assemble(self.cubes(colour), " ", (colour, f"bold {self.diseases[colour].colour}"))

    def card(self, name: str) -> Text:
        colour = self.card_colours.get(name, -1)
        if colour < 0:
            return Text(SPECIAL_CARD + name, "italic")
        return Text.assemble(self.cubes(self.game.board.diseases[colour].name), name)

    def cards(self, names: list[str]) -> list[Text]:
        """By colour, with the special cards last."""
        order = sorted(names, key=lambda name: (self.card_colours[name] < 0, self.card_colours[name], name))
        return [self.card(name) for name in order]

    def pawn(self, seat: int) -> Text:
        tags = [initials(role, 2) for role in self.game.roles]
        tag = tags[seat] + (str(seat) if tags.count(tags[seat]) > 1 else "")
        return Text(f"@{tag}", "bold reverse" if seat == self.game.turn else "bold")

    def pieces(self, place: str, *, pawns: bool = True) -> list[Text]:
        """All that stands on a place."""
        cubes = Text().join(self.cubes(*held) for held in self.view["cubes"].get(place, {}).items())
        pieces = [cubes] if cubes else []
        pieces += [Text(STATION, "bold")] if place in self.view["stations"] else []
        pieces += [marker(status) for status in self.summary.statuses if status.place == place]
        return pieces + [self.pawn(seat) for seat, p in enumerate(self.players) if pawns and p["city"] == place]

    def place(self, name: str, *, pawns: bool = True) -> Text:
        return Text(" ").join([Text(name), *self.pieces(name, pawns=pawns)])

    def worst(self, place: str) -> int:
        """The most cubes of one disease."""
        return int(max(self.view["cubes"].get(place, {}).values(), default=0))


def initials(name: str, least: int = 1) -> str:
    words = name.split()
    return "".join(word[0] for word in words[:2]).upper() if len(words) > 1 else name[:least]


def marker(status: Status) -> Text:
    return Text(f"[{initials(status.title)}{'' if status.value is None else status.value}]", "cyan")


def badge(status: Status) -> Text:
    """For a status that is not on a place."""
    colour = f" {status.colour}" if status.colour and status.seat is not None else ""
    return Text(f"[{caption(status)}{colour}]", "cyan")


def caption(status: Status) -> str:
    return status.title if status.value is None else f"{status.title} {status.value}"
