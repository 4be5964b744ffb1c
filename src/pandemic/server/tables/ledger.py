"""What the store keeps of a table besides its game: the party, its browsers, its links and its chat."""

from typing import Literal, NamedTuple

from pandemic.server import limits, protocol
from pandemic.server.tables.party import SPECTATOR, Party
from pandemic.server.visitors import Visitor, digest
from pandemic.store import Store

LinkKind = Literal["players", "spectators", "personal"]


class Link(NamedTuple):
    game: str
    kind: LinkKind
    member: int  # Who made it.


def find_link(store: Store, token: str) -> Link | None:
    rows = store.query("SELECT game, kind, member FROM links WHERE digest = ?", digest(token))
    return Link(*rows[0]) if rows else None


class Ledger:
    """One table's rows. They go when its game is deleted."""

    def __init__(self, store: Store, game_id: str) -> None:
        self.store = store
        self.id = game_id

    def party(self) -> Party | None:
        rows = self.store.query("SELECT party FROM parties WHERE game = ?", self.id)
        return Party.model_validate_json(rows[0][0]) if rows else None

    def save_party(self, party: Party) -> None:
        self.store.query("REPLACE INTO parties (game, party) VALUES (?, ?)", self.id, party.model_dump_json())

    def pauses(self) -> dict[int, str]:
        """When each seat wants the game to wait for its events, for the seats that have chosen."""
        return dict(self.store.query("SELECT seat, pauses FROM seats WHERE game = ?", self.id))

    def set_pauses(self, seat: int, pauses: str) -> None:
        self.store.query("REPLACE INTO seats (game, seat, pauses) VALUES (?, ?, ?)", self.id, seat, pauses)

    def member(self, visitor: Visitor) -> int | None:
        rows = self.store.query("SELECT member FROM visitors WHERE visitor = ? AND game = ?", visitor.id, self.id)
        return int(rows[0][0]) if rows else None

    def admit(self, visitor: Visitor, member: int) -> None:
        self.store.query("REPLACE INTO visitors (visitor, game, member) VALUES (?, ?, ?)", visitor.id, self.id, member)

    def admit_all_from(self, other: "Ledger") -> None:
        copy = "REPLACE INTO visitors (visitor, game, member) SELECT visitor, ?, member FROM visitors WHERE game = ?"
        self.store.query(copy, self.id, other.id)

    def forget(self, visitor: Visitor) -> None:
        self.store.query("DELETE FROM visitors WHERE visitor = ? AND game = ?", visitor.id, self.id)

    def expel(self, member: int) -> None:
        self.store.query("DELETE FROM visitors WHERE game = ? AND member = ?", self.id, member)
        self.store.query("DELETE FROM links WHERE game = ? AND member = ?", self.id, member)

    def add_link(self, token: str, kind: LinkKind, member: int) -> None:
        add = "REPLACE INTO links (digest, game, kind, member) VALUES (?, ?, ?, ?)"
        self.store.query(add, digest(token), self.id, kind, member)

    def end_links(self) -> None:
        self.store.query("DELETE FROM links WHERE game = ?", self.id)
        self.expel(SPECTATOR)

    def chat(self) -> list[protocol.ChatLine]:
        rows = self.store.query("SELECT line FROM chat WHERE game = ? ORDER BY number", self.id)
        return [protocol.ChatLine.model_validate_json(line) for (line,) in rows]

    def add_line(self, line: protocol.ChatLine) -> None:
        add = "INSERT INTO chat (game, number, line) VALUES (?, ?, ?)"
        self.store.query(add, self.id, line.number, line.model_dump_json())
        self.store.query(
            "DELETE FROM chat WHERE game = ? AND number <= ?", self.id, line.number - limits.CHAT_LINES_KEPT
        )
