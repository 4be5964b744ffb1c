"""The roles and events that the box adds to the pool."""

from pandemic.engine.on_the_brink.action_events import BorrowedTime, MobileHospital, SpecialOrders
from pandemic.engine.on_the_brink.events import CommercialTravelBan, NewAssignment, ReexaminedResearch
from pandemic.engine.on_the_brink.field_operative import FieldOperative
from pandemic.engine.on_the_brink.removals import RapidVaccineDeployment, RemoteTreatment
from pandemic.engine.on_the_brink.roles import (
    Archivist,
    ContainmentSpecialist,
    Epidemiologist,
    Generalist,
    Troubleshooter,
)
from pandemic.engine.pieces import TWO_PER_PLAYER, Module, Piece
from pandemic.engine.rules import Rules


class OnTheBrink(Module):
    name = "on-the-brink"
    title = "On the Brink"
    text = "Six more roles and eight more events. The deck gets two events for each player, chosen in secret."

    def contents(self) -> list[Piece]:
        return [
            Archivist(),
            ContainmentSpecialist(),
            Epidemiologist(),
            FieldOperative(),
            Generalist(),
            Troubleshooter(),
            BorrowedTime(),
            CommercialTravelBan(),
            MobileHospital(),
            NewAssignment(),
            RapidVaccineDeployment(),
            ReexaminedResearch(),
            RemoteTreatment(),
            SpecialOrders(),
        ]

    def install(self, rules: Rules) -> None:
        rules.events.dealing = TWO_PER_PLAYER
