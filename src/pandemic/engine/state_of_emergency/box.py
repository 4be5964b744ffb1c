"""The roles and events that the box adds to the pool."""

from pandemic.engine.pieces import TWO_PER_PLAYER, Module, Piece
from pandemic.engine.rules import Rules
from pandemic.engine.state_of_emergency.events import (
    AdvanceTeam,
    EmergencyConference,
    EmergencyResponse,
    InfectionRumor,
    LocalInitiative,
    ResourcePlanning,
    SampleDelivery,
)
from pandemic.engine.state_of_emergency.roles import Colonel, FirstResponder, GeneSplicer, Pharmacist, Veterinarian


class StateOfEmergency(Module):
    name = "state-of-emergency"
    title = "State of Emergency"
    text = "Five more roles and seven more events. The deck gets two events for each player, chosen in secret."

    def contents(self) -> list[Piece]:
        return [
            Colonel(),
            FirstResponder(),
            GeneSplicer(),
            Pharmacist(),
            Veterinarian(),
            AdvanceTeam(),
            EmergencyConference(),
            EmergencyResponse(),
            InfectionRumor(),
            LocalInitiative(),
            ResourcePlanning(),
            SampleDelivery(),
        ]

    def install(self, rules: Rules) -> None:
        rules.events.dealing = TWO_PER_PLAYER
