"""Who is at a table. Solo, hot-seat, bots and online play differ only in who holds each seat."""

from pydantic import BaseModel

from pandemic.server.protocol import Pace

# A member is a number: the host, then each player who joined. These stand where there is no one such person.
HOST = 0
BOTS = -1
NOBODY = -2
SPECTATOR = -3

Holder = int | str | None  # A member, a bot's name, or None for an open seat.


class Proposal(BaseModel):
    """Moves, or with none an undo, that wait for others to agree. Any change of the game ends it."""

    revision: int
    asker: int
    asked: list[int]
    moves: list[str]
    text: str


class Party(BaseModel):
    """It is stored as JSON, so a new field needs a default."""

    holders: list[Holder]
    names: dict[int, str] = {HOST: ""}  # The host needs no name until somebody is invited.
    joined: int = 0  # So that no member's number is ever used twice.
    link_changes: int = 0
    consent: bool = False
    pace: Pace = "normal"
    proposal: Proposal | None = None
    sequel: str | None = None  # The table at which this party plays the same deal again.

    @property
    def online(self) -> bool:
        return bool(self.names[HOST])

    @property
    def bots(self) -> dict[int, str]:
        return {seat: holder for seat, holder in enumerate(self.holders) if isinstance(holder, str)}

    def member_at(self, seat: int) -> int:
        holder = self.holders[seat]
        return NOBODY if holder is None else BOTS if isinstance(holder, str) else holder

    def seats_of(self, member: int) -> list[int]:
        return [seat for seat in range(len(self.holders)) if self.member_at(seat) == member]

    def may_hold(self, member: int) -> bool:
        """A host without a seat may stop the bots, but no other people."""
        only_bots = not any(isinstance(holder, int) for holder in self.holders)
        return member in self.holders or (member == HOST and only_bots)

    def name(self, member: int) -> str:
        return {BOTS: "A bot", NOBODY: "An open seat"}.get(member) or self.names.get(member) or "The host"
