"""What is said on a table's socket. A route's own models stand beside it, in `api`."""

from typing import Annotated, Literal

from pydantic import Field

from pandemic.server.scenes import Entry, Model, Proof, Scene, Setup

PauseMode = Literal["always", "key", "never"]
Pace = Literal["slow", "normal", "fast", "instant"]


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
    may_relieve: bool = Field(description="Its holder and the host are away or idle, so a bot may step in.")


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
