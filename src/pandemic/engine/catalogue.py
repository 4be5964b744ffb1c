"""Every option of the game. Their order decides the order of the pools, so a new one goes at the end of its kind."""

from pandemic.engine.base.editions import FirstEdition, SecondEdition
from pandemic.engine.house_rules.breathing_room import BreathingRoom
from pandemic.engine.house_rules.exposure import Exposure
from pandemic.engine.house_rules.station_upgrades import StationUpgrades
from pandemic.engine.on_the_brink.box import OnTheBrink
from pandemic.engine.on_the_brink.mutation import Mutation
from pandemic.engine.on_the_brink.virulent_strain import VirulentStrain
from pandemic.engine.pieces import Module
from pandemic.engine.state_of_emergency.box import StateOfEmergency
from pandemic.engine.state_of_emergency.emergencies import EmergencyEvents
from pandemic.engine.state_of_emergency.hinterlands import Hinterlands
from pandemic.engine.state_of_emergency.quarantines import Quarantines
from pandemic.engine.state_of_emergency.superbug import Superbug


def editions() -> list[Module]:
    return [FirstEdition(), SecondEdition()]


def expansions() -> list[Module]:
    return [StateOfEmergency(), OnTheBrink()]


def challenges() -> list[Module]:
    return [Quarantines(), EmergencyEvents(), Hinterlands(), Superbug(), VirulentStrain(), Mutation()]


def house_rules() -> list[Module]:
    return [BreathingRoom(), Exposure(), StationUpgrades()]
