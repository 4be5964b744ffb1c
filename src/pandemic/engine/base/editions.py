"""What is in the box of each edition."""

from pandemic.board import Board
from pandemic.engine.base.events import Airlift, Forecast, GovernmentGrant, OneQuietNight, ResilientPopulation
from pandemic.engine.base.roles import (
    ContingencyPlanner,
    Dispatcher,
    FirstOperationsExpert,
    Medic,
    OperationsExpert,
    QuarantineSpecialist,
    Researcher,
    Scientist,
)
from pandemic.engine.pieces import Module, Piece
from pandemic.engine.rules import Rules
from pandemic.fields import Field


def _events() -> list[Piece]:
    return [Airlift(), Forecast(), GovernmentGrant(), OneQuietNight(), ResilientPopulation()]


class SecondEdition(Module):
    name = "second-edition"
    title = "Second edition (2013)"
    text = "Seven roles. Whoever holds the most populous city starts."

    def contents(self) -> list[Piece]:
        return [
            ContingencyPlanner(),
            Dispatcher(),
            Medic(),
            OperationsExpert(),
            QuarantineSpecialist(),
            Researcher(),
            Scientist(),
            *_events(),
        ]


class FirstEdition(Module):
    name = "first-edition"
    title = "First edition (2008)"
    text = "Five roles, an Operations Expert who only builds, Toronto for Montreal, and closed hands from 5 epidemics."

    def contents(self) -> list[Piece]:
        return [Dispatcher(), Medic(), FirstOperationsExpert(), Researcher(), Scientist(), *_events()]

    def configure(self, board: Board, settings: Field) -> Board:
        replacing = dict(board.first_edition)
        name = {place.name: replacing.get(place.name, place).name for place in board.places}
        return board._replace(
            places=tuple(replacing.get(place.name, place) for place in board.places),
            links=tuple((name[one], name[other]) for one, other in board.links),
            start=name[board.start],
            hinterlands=tuple(
                space._replace(links=tuple(name[city] for city in space.links)) for space in board.hinterlands
            ),
        )

    def install(self, rules: Rules) -> None:
        rules.lottery_for_first_player = True
        rules.discards_epidemics = True
