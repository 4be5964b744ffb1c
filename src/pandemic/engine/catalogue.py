"""Every option of the game. Their order decides the order of the pools, so a new one goes at the end of its kind."""

from pandemic.engine.base.editions import FirstEdition, SecondEdition
from pandemic.engine.pieces import Module


def editions() -> list[Module]:
    return [FirstEdition(), SecondEdition()]


def expansions() -> list[Module]:
    return []


def challenges() -> list[Module]:
    return []


def house_rules() -> list[Module]:
    return []
