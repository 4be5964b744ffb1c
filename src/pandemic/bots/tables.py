"""The network's inputs. Each table crosses a few small public facts, and has one row of weights for each mix."""

from typing import Final

from mypy_extensions import i64

# Room for the names that the weights know. Number 0 stands for any other name.
ROLES: Final = 24
PIECES: Final = 96
SLOTS: Final = 32
PLACES: Final = 128

ORDER: Final = 4  # Who moves next, second, third, or later.
NEED: Final = 6  # Cards that a player lacks for a cure.
STEPS: Final = 6  # Actions that a way takes.
TURNS: Final = 32
ERAS: Final = 8  # Turns left, more coarsely.
KINDS: Final = 12  # One to three cubes: in their own city, in another's, of a disease without cities, in a Hinterland.
NOW: Final = 8  # The chance of a city's card before the next player acts,
SOON: Final = 6  # in that player's turn,
LATER: Final = 4  # and in the two turns after it.
DANGER: Final = 12  # Outbreaks to expect.

TABLES: Final[list["Table"]] = []


class Table:
    """A fact beyond its size counts as the largest."""

    def __init__(self, name: str, first: int, second: int = 1, third: int = 1, fourth: int = 1, fifth: int = 1) -> None:
        self.name = name
        self.first: i64 = first
        self.second: i64 = second
        self.third: i64 = third
        self.fourth: i64 = fourth
        self.fifth: i64 = fifth
        self.size: i64 = first * second * third * fourth * fifth
        self.offset: i64 = sum(table.size for table in TABLES)
        TABLES.append(self)


NOTHING: Final = Table("nothing", 1)  # Its row is all zeros, and pads a list of rows.

# The game
CLOCK: Final = Table("turns, players", TURNS, 5)
CURES_DUE: Final = Table("turns, cures missing", TURNS, 6)
CARDS_DUE: Final = Table("turns, cards missing", TURNS, 16)
OUTBREAKS_AHEAD: Final = Table("outbreaks left, epidemics left, era", 9, 8, ERAS)
EPIDEMIC_ODDS: Final = Table("moment, epidemic now, soon, later", 3, 6, 6, 3)
INFECTION_PACE: Final = Table("cards now, rate, discards", 6, 6, 8)
RATE_AHEAD: Final = Table("rate marker, epidemics left", 8, 8)
DANGER_NOW: Final = Table("danger now, outbreaks left", DANGER, 9)
DANGER_SOON: Final = Table("danger soon, outbreaks left", DANGER, 9)
FULL_CITIES: Final = Table("full cities, outbreaks left", 10, 9)
NETWORK: Final = Table("stations, era", 7, ERAS)
COVERAGE: Final = Table("mean way to a hub, era", 16, ERAS)
STATION_AT: Final = Table("station's place", PLACES)
IN_FORCE: Final = Table("piece in force, era", PIECES, 4)
SLOT_TOTAL: Final = Table("slot, total", SLOTS, 10)
HELD: Final = Table("card held, era", PIECES, ERAS)
HELD_IN_DANGER: Final = Table("card held, moment, danger", PIECES, 3, 4)
EVENTS: Final = Table("events held, events in the deck, era", 5, 5, ERAS)

# A player
SEATED: Final = Table("role, order, players", ROLES, ORDER, 3)
ROLE_ERA: Final = Table("role, era", ROLES, ERAS)
STANDS_AT: Final = Table("pawn's place", PLACES)
HUB_WAY: Final = Table("role, way to a hub, moves next", ROLES, 4, 2)
HAND: Final = Table("room in hand, dead cards, order", 7, 4, ORDER)
SPARE_CARDS: Final = Table("role, dead cards, at a hub", ROLES, 4, 2)
WORK: Final = Table("work in reach, order", 8, ORDER)
ROLE_WORK: Final = Table("role, work in reach, moves next", ROLES, 8, 2)
PAIR: Final = Table("order, order, way", ORDER, ORDER, STEPS)
ROLES_NEAR: Final = Table("role, way to another pawn, moves first", ROLES, 4, 2)
CARRIES: Final = Table("seat's slot, value, order", SLOTS, 5, 2)
RELIEF: Final = Table("carried, way to cubes without cities, cured, order", 4, STEPS, 2, ORDER)
SUPPLY_RUN: Final = Table("carried, way to another hub, its stock, order", 4, STEPS, 4, 2)

# Cubes of one colour in one place
SITE: Final = Table("kind, now, soon, later, guard", KINDS, NOW, SOON, LATER, 3)
SITE_CARD: Final = Table("kind, card's whereabouts, epidemic odds, cured", KINDS, 4, 4, 2)
SITE_REACH: Final = Table("full, soon, later, first to come, cured", 2, SOON, LATER, 17, 2)
SITE_MEDIC: Final = Table("full, heat, medic's order, way, cured", 2, 4, ORDER, STEPS, 2)
SITE_CHAIN: Final = Table("full neighbours, neighbours at two, links, heat, guarded", 3, 3, 5, 4, 2)
SITE_HUB: Final = Table("full, way to a hub, heat", 2, 4, 4)

# A colour. These rows are summed colour by colour.
COLOUR_CLOCK: Final = Table("colour's standing, turns", 6, TURNS)
COLOUR_TEAM: Final = Table("colour's standing, players, cures missing", 6, 5, 6)
COLOUR_SUPPLY: Final = Table("colour's standing, supply", 6, 16)
COLOUR_CUBES: Final = Table("colour's standing, places, full places", 6, 12, 5)
COLOUR_SLOT: Final = Table("colour's slot, value", SLOTS, 5)
COLOUR_BURDEN: Final = Table("piece in force on this colour", PIECES)
HOLDING: Final = Table("without cities, role, need", 2, ROLES, NEED)
DRAWS: Final = Table("need, draws left, order", NEED, 9, ORDER)
BEST: Final = Table("need, cards of others, cards in the deck", NEED, 7, 11)
PROSPECT: Final = Table("need, cards to expect, room in hand", NEED, 12, 4)
SLACK: Final = Table("spare cards, need", 8, NEED)
COMING: Final = Table("need, cards seen coming", NEED, 3)
READY: Final = Table("need, order, way to a station, way with a card", 2, ORDER, STEPS, 4)
READY_ROLE: Final = Table("need, role, way to a station", 2, ROLES, STEPS)
LAST_CHANCE: Final = Table("need, own turns left, way to a station", 3, 4, STEPS)
SHOWING: Final = Table("need, cards lacking cubes", NEED, 3)
HANDOVER: Final = Table("need, taker's way, giver's way, giver first, both soon", 4, STEPS, STEPS, 2, 2)
MEETING: Final = Table("need, ways together, first to move, commander, era", 4, 10, ORDER, 2, 3)
OPEN_HAND: Final = Table("need, cards on offer, way, giver first, first to move", 5, 4, STEPS, 2, 3)

# The cure of a disease without cities, among its colour's rows. "Hard" is 1 if it cannot be treated.
PURPLE_POOL: Final = Table("hard, lacking, in other hands, in the deck", 2, 3, 3, 8)
PURPLE_DUE: Final = Table("hard, lacking, in other hands, turns", 2, 3, 2, TURNS // 2)
PURPLE_READY: Final = Table("hard, lacking, other cards short, way to a station, order", 2, 2, 4, STEPS, ORDER)
PURPLE_COST: Final = Table("hard, lacking, other cards short, cards of a set", 2, 2, 4, 4)
PURPLE_OPEN_HAND: Final = Table("hard, way, first to move", 2, STEPS, 3)
PURPLE_HANDOVER: Final = Table("hard, taker's way, giver's way, giver first, first to move", 2, STEPS, STEPS, 2, 2)

# Wiping out a disease that cannot be treated, likewise.
PURGE_CLOCK: Final = Table("cured, sites, turns", 2, 14, TURNS // 2)
PURGE_CARDS: Final = Table("cured, any sites, cards missing, era", 2, 2, 12, ERAS)
PURGE_OUTBREAKS: Final = Table("outbreaks left, full sites, era", 9, 4, ERAS)
PURGE_TOUR: Final = Table("cured, actions to clear all, era", 2, 12, ERAS)
PURGE_PRESSURE: Final = Table("cured, share of the actions needed, era", 2, 12, 4)
PURGE_DOSES: Final = Table("doses short, factories, era", 12, 4, ERAS)
PURGE_LOADED: Final = Table("sites, doses carried, era", 9, 7, 4)
PURGE_SITE: Final = Table("cubes, heat, guard, clean neighbours, cured", 3, 4, 3, 5, 2)
PURGE_SITE_CARD: Final = Table("cubes, card's whereabouts, guard, epidemics left", 3, 4, 3, 5)
PURGE_REACH: Final = Table("cubes, heat, first dose to come, way to a hub", 3, 4, 7, 4)
PURGE_CARRIER: Final = Table("sites in a turn, sites left, order, medic", 4, 5, ORDER, 2)
PURGE_LOAD: Final = Table("doses, sites, medic", 6, 7, 2)

ROWS: Final = sum(table.size for table in TABLES)
