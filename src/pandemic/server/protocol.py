"""What the server and the client say to each other. The client's types are generated from these models."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

PauseMode = Literal["always", "key", "never"]
Pace = Literal["slow", "normal", "fast", "instant"]
LinkKind = Literal["players", "spectators", "personal"]


class Model(BaseModel):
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


# What can be done


class Target(Model):
    kind: str = Field(description="place, seat, colour, card or infection-card; any other is shown as text.")
    value: str
    in_set: bool = Field(description="It is one of several cards that are chosen together, in no order.")


class Offer(Model):
    """A legal move, described."""

    move: str
    seat: int
    verb: str
    title: str
    label: str
    cost: int
    anytime: bool = Field(description="The game does not wait for it.")
    targets: list[Target]
    cards: list[str] = Field(description="The cards that it spends.")
    event: str | None = Field(description="The event card that it plays.")
    pawn: int | None = Field(description="If it is a way to travel, the seat whose pawn goes.")
    treats: tuple[str, str] | None = Field(description="The place and the disease of the cubes that it removes.")


class Proceed(Model):
    """The moves behind End turn or Continue."""

    moves: list[str]
    ends_turn: bool
    automatic: bool = Field(description="Nobody wants this pause: the screen that is driving goes on by itself.")


class Way(Model):
    """A trip of one or more moves."""

    moves: list[str]
    titles: list[str]
    places: list[str]
    cost: int
    cards: list[str]


class Trips(Model):
    type: Literal["trips"] = "trips"
    revision: int
    pawn: int
    ways: dict[str, list[Way]] = Field(description="By destination: the free trip, if any, then those with a card.")


# Who is at the table


class Member(Model):
    id: int
    name: str
    present: bool
    awaited: bool


class SeatHolder(Model):
    holder: int | str | None = Field(description="A member's id, a bot's name, or null for an open seat.")
    awaited: bool = Field(description="It is a bot's or open, and the table waits for one such.")
    may_hand: bool
    may_relieve: bool = Field(description="Its holder and the host are away, so this viewer may ask a bot to step in.")


class Question(Model):
    """Something that needs this viewer's agreement, or that they have asked of others."""

    text: str
    yours: bool
    asked: list[str] = Field(description="The names of those who have yet to agree.")


class Company(Model):
    you: int | None = Field(description="Null for a spectator.")
    host: bool
    online: bool = Field(description="Others have been invited.")
    members: list[Member]
    seats: list[SeatHolder]
    spectators: int
    consent: bool
    pace: Pace
    aim: str = Field(description="What the bot that moved last is after.")
    question: Question | None


class ChatLine(Model):
    number: int
    time: float
    member: int | None = Field(description="Null for the table's own remarks.")
    name: str
    text: str
    places: list[str] = Field(description="One place that is pointed at, or several as a suggested route.")


# On a table's socket, from the server


class State(Model):
    type: Literal["state"] = "state"
    cause: Literal["own-move", "move", "other"]
    revision: int
    setup: Setup | None = Field(description="Sent once.")
    bots: list[str] | None = Field(description="The bots that can take a seat. Sent once.")
    scene: Scene
    log_kept: int = Field(description="How many entries of the log so far still stand; `log` follows them.")
    log: list[Entry]
    offers: list[Offer]
    ordering: bool = Field(description="The offers are cards to put in order; the last one places itself.")
    proceed: Proceed | None
    driving: bool = Field(description="This screen passes the present window, which nobody wants, by itself.")
    why_not: dict[str, str] = Field(description="For each event in sight that cannot be played now, the reason.")
    can_undo: bool
    hold: bool
    pauses: list[str]
    hands_closed: bool
    looking: int | None
    proof: Proof | None
    company: Company
    chat: list[ChatLine] = Field(description="The lines that are new to this screen.")


class Refused(Model):
    type: Literal["refused"] = "refused"
    reason: str


class Gone(Model):
    """The table cannot be shown, and trying again will not help."""

    type: Literal["gone"] = "gone"
    reason: str


# On a table's socket, from the client


class Play(Model):
    """Makes all of the moves or none."""

    type: Literal["play"]
    revision: int
    moves: list[Annotated[str, Field(max_length=1000)]] = Field(min_length=1, max_length=32)
    automatic: bool


class Undo(Model):
    type: Literal["undo"]
    revision: int


class Hold(Model):
    type: Literal["hold"]
    on: bool


class SetPauses(Model):
    type: Literal["pauses"]
    seat: int
    mode: PauseMode


class Look(Model):
    """With closed hands, whose hand this screen shows."""

    type: Literal["look"]
    seat: int


class Answer(Model):
    """To the question with this text. Its asker withdraws it by not agreeing."""

    type: Literal["answer"]
    revision: int
    text: str
    agree: bool


class Say(Model):
    type: Literal["say"]
    text: str
    places: list[str] = Field(max_length=12)


class Rename(Model):
    type: Literal["rename"]
    name: str


class Hand(Model):
    type: Literal["hand"]
    seat: int
    to: int | str | None


class Remove(Model):
    type: Literal["remove"]
    member: int


class Arrange(Model):
    type: Literal["arrange"]
    consent: bool
    pace: Pace


class AskTrips(Model):
    type: Literal["trips"]
    pawn: int


class Ping(Model):
    """Answered with the state."""

    type: Literal["ping"]


Request = Annotated[
    Play | Undo | Hold | SetPauses | Look | Answer | Say | Rename | Hand | Remove | Arrange | AskTrips | Ping,
    Field(discriminator="type"),
]


class Socket(Model):
    """Brings the socket's messages into the schema."""

    request: Request
    reply: State | Trips | Refused | Gone


# Over HTTP


class Option(Model):
    """An option of `Game.new`, for the form. Left unset, the engine chooses."""

    name: str
    label: str
    text: str
    kind: str = Field(description="one, many, per-seat or seat; any other is typed in.")
    choices: list[Choice]
    default: int | str | None
    counts_seats: bool
    takes_file: bool = Field(description="A board of the user's own may stand for a choice.")
    minor: bool = Field(description="Few games need it.")


class Draft(Model):
    options: dict[str, JsonValue]
    familiar: list[str] = Field(description="The choices that this player has played with before.", max_length=200)


class Advice(Model):
    """A better value for one option."""

    text: str
    label: str
    option: str
    value: int


class Difficulty(Model):
    """An estimate of how often a bot wins with these options."""

    bot: str
    chance: float


class Verdict(Model):
    problem: str | None = Field(description="Why the game cannot be started.")
    roles: list[str] | None = Field(description="Those that go with the other options. Null if those are at fault.")
    advice: Advice | None
    difficulty: Difficulty | None = Field(description="Null for a game with anything that was not measured.")


class OwnBoard(Model):
    label: str
    text: str
    content: dict[str, JsonValue]


class Listing(Model):
    id: str
    updated: float
    summary: str
    players: list[Player]
    cures: int
    outbreaks: int
    result: str | None
    names: list[str] = Field(description="The other people at the table.")
    hosted: bool = Field(description="The viewer may delete it. Others can only leave it.")
    your_turn: bool


class Frame(Model):
    """A moment of a replay."""

    step: int
    steps: int
    scene: Scene
    log_length: int


class Lobby(Model):
    options: list[Option]
    beginner: str
    games: list[Listing]
    sample_setup: Setup
    sample: Scene
    bots: list[str]


class NewGame(Model):
    options: dict[str, JsonValue] | None = Field(description="Null for the beginner's game.")
    seats: list[str] | None = Field(None, description="For each seat me, open or a bot's name. By default, all me.")


class Created(Model):
    id: str


class Links(Model):
    players: str
    spectators: str
    personal: str
    private: bool = Field(description="The server takes no connections from other machines.")


class Token(Model):
    token: str = Field(max_length=200)


class Invitation(Model):
    id: str
    admitted: bool
    inviter: str
    summary: str
    setup: Setup
    scene: Scene
    holders: list[str | None] = Field(description="Who has each seat; null if it is open.")


class Join(Token):
    name: str = Field(max_length=1000)
    seat: int | None
