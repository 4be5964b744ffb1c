"""The roles and events that the box adds to the pool."""

from pandemic.engine.pieces import TWO_PER_PLAYER, Module, Piece
from pandemic.engine.rules import Rules
from pandemic.engine.state_of_emergency.conference import EmergencyConference
from pandemic.engine.state_of_emergency.delivery import SampleDelivery
from pandemic.engine.state_of_emergency.emergency_response import EmergencyResponse
from pandemic.engine.state_of_emergency.events import AdvanceTeam, LocalInitiative, ResourcePlanning
from pandemic.engine.state_of_emergency.first_responder import FirstResponder
from pandemic.engine.state_of_emergency.pharmacist import Pharmacist
from pandemic.engine.state_of_emergency.roles import Colonel, GeneSplicer, Veterinarian
from pandemic.engine.state_of_emergency.rumor import InfectionRumor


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
