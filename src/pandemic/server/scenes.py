"""A game as the client draws it. `describe` fills these in."""

from pydantic import BaseModel, ConfigDict, Field


class Model(BaseModel):
    """The client's types are generated from all such models."""

    model_config = ConfigDict(extra="forbid", json_schema_serialization_defaults_required=True)


# What stays the same all game


class Disease(Model):
    name: str
    colour: str
    shape: str


class Place(Model):
    name: str
    disease: str
    position: list[float]
    hinterlands: bool


class Board(Model):
    diseases: list[Disease]
    places: list[Place]
    links: list[list[str]]
    start: str


class Card(Model):
    name: str
    kind: str = Field(description="city, event, epidemic, bonus, emergency, or infection for one with no city.")
    disease: str | None
    text: str


class Choice(Model):
    value: int | str
    label: str
    text: str = ""


class Setup(Model):
    board: Board
    cards: list[Card]
    options: list[Choice] = Field(description="The challenges and house rules in play.")
    verbs: dict[str, str] = Field(description="What each verb does.")
    texts: dict[str, str] = Field(description="What each role, and each word of a verb, does.")


# One moment, as one viewer may know it


class Player(Model):
    seat: int
    role: str
    text: str
    colour: str
    initials: str
    place: str
    hand: list[str] | None = Field(description="Null if it is closed to this viewer.")
    hand_size: int


class Status(Model):
    """Something that a role, an event or a challenge shows: on a place, on a seat, or else on the table."""

    title: str
    text: str = ""
    lasts: str = ""
    icon: str = ""
    value: int | None = None
    place: str | None = None
    seat: int | None = None
    disease: str | None = None
    card: str | None = None


class Progress(Model):
    """The hand that is nearest to a cure."""

    seat: int
    held: int
    needed: int


class DiseaseState(Model):
    name: str
    cubes_left: int
    cured: bool
    eradicated: bool
    progress: Progress | None


class Risk(Model):
    drawn: float
    outbreak: float


class Pile(Model):
    """A shuffled part of the Player deck, and the kinds of card of which it still hides one."""

    size: int
    holds: list[str]


class Decks(Model):
    player_cards: int
    epidemics_left: int
    player_top: list[str] = Field(description="The cards that are known to come next, in order.")
    piles: list[Pile] = Field(description="What lies under those, from the top.")
    player_discard: list[str]
    removed: list[str] = Field(description="Infection cards that have left the game.")
    infection_cards: int
    infection_discard: list[str]
    layers: list[list[str]] = Field(description="The known top of the infection deck, soonest first, each unordered.")


class Scene(Model):
    players: list[Player]
    turn: int
    decider: int
    phase: str
    prompt: str
    actions: int
    cubes: dict[str, dict[str, int]]
    stations: list[str]
    statuses: list[Status]
    diseases: list[DiseaseState]
    outbreaks: int
    outbreak_limit: int
    rate: int
    rates: list[int]
    rate_step: int
    turns_left: int
    epidemic_chance: float
    decks: Decks
    result: str | None


class Entry(Model):
    """A line of the log, with the facts that its animation needs."""

    kind: str
    text: str
    seat: int | None = None
    place: str | None = None
    origin: str | None = None
    disease: str | None = None
    card: str | None = None
    count: int = 0


class Proof(Model):
    """The secrets of a finished game. The seed is text, since JavaScript's numbers are too short for it."""

    seed: str
    player_deck: list[str]
    infection_deck: list[str]
