"""All that a role or an event of your own needs, in one import. docs/extending.md has the recipe."""

from pandemic.engine.codes import (
    CARD,
    COLOUR,
    FLAG,
    INFECTION_CARD,
    NONE,
    NUMBER,
    PLACE,
    ROLE,
    SEAT,
    WORD,
    MoveList,
    first_of,
    seat_of,
    second_of,
    third_of,
)
from pandemic.engine.cubes import (
    BY_BOTTOM_CARD,
    BY_DIE,
    BY_EPIDEMIC,
    BY_INFECTION_CARD,
    BY_OTHER,
    can_treat,
    infect,
    remove_cubes,
    treat,
)
from pandemic.engine.decks import end_face_up, spend
from pandemic.engine.events import CONTINUE, Event, RoundLongEvent, Window
from pandemic.engine.hands import hand_over, recover
from pandemic.engine.pieces import Role, Status
from pandemic.engine.rules import Rules
from pandemic.engine.slots import Slot
from pandemic.engine.state import INFECTION_DISCARD, PLAYER_DISCARD, STATIONS, State, hand_of
from pandemic.engine.stations import build_station, has_spare_station
from pandemic.engine.travel import CHARTER, DIRECT, DRIVE, SHUTTLE, Travel, can_move, move_pawn
from pandemic.engine.verbs import Step, Verb
from pandemic.errors import FaultyPiece

__all__ = [
    "BY_BOTTOM_CARD",
    "BY_DIE",
    "BY_EPIDEMIC",
    "BY_INFECTION_CARD",
    "BY_OTHER",
    "CARD",
    "CHARTER",
    "COLOUR",
    "CONTINUE",
    "DIRECT",
    "DRIVE",
    "FLAG",
    "INFECTION_CARD",
    "INFECTION_DISCARD",
    "NONE",
    "NUMBER",
    "PLACE",
    "PLAYER_DISCARD",
    "ROLE",
    "SEAT",
    "SHUTTLE",
    "STATIONS",
    "WORD",
    "Event",
    "FaultyPiece",
    "MoveList",
    "Role",
    "RoundLongEvent",
    "Rules",
    "Slot",
    "State",
    "Status",
    "Step",
    "Travel",
    "Verb",
    "Window",
    "build_station",
    "can_move",
    "can_treat",
    "end_face_up",
    "first_of",
    "hand_of",
    "hand_over",
    "has_spare_station",
    "infect",
    "move_pawn",
    "recover",
    "remove_cubes",
    "seat_of",
    "second_of",
    "spend",
    "third_of",
    "treat",
]
