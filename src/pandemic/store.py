"""Saved games: one SQLite file in the user's data folder, shared by the terminal and the browser.

A game is kept as its record. Each save names the revision that it was made on, so when two programs have one game
open, the later one is told to reload and never overwrites the other's move.
"""

import json
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from platformdirs import user_data_path

# Entry N takes a database from schema version N to N + 1. Add to the end; never edit an entry.
MIGRATIONS = [
    [
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            record TEXT NOT NULL,
            result TEXT,
            revision INTEGER NOT NULL,
            updated REAL NOT NULL
        )""",
        "CREATE INDEX games_by_recency ON games (result IS NOT NULL, updated)",
        """CREATE TABLE seats (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            pauses TEXT NOT NULL,
            PRIMARY KEY (game, seat)
        )""",
    ],
    [
        """CREATE TABLE marks (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (game, name)
        )""",
    ],
    [
        """CREATE TABLE parties (
            game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            party TEXT NOT NULL
        )""",
        """CREATE TABLE visitors (
            visitor TEXT NOT NULL,
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            member INTEGER NOT NULL,
            PRIMARY KEY (visitor, game)
        )""",
        "CREATE INDEX visitors_by_game ON visitors (game)",
        """CREATE TABLE links (
            digest TEXT PRIMARY KEY,
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            kind TEXT NOT NULL,
            member INTEGER NOT NULL
        )""",
        "CREATE INDEX links_by_game ON links (game)",
        """CREATE TABLE chat (
            game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            line TEXT NOT NULL,
            PRIMARY KEY (game, number)
        )""",
    ],
    ["CREATE TABLE owners (visitor TEXT PRIMARY KEY)"],
    [
        # These columns lie behind the record in a row, so sorting by them would read every record.
        "CREATE INDEX games_in_brief ON games (id, result, updated)",
        "CREATE INDEX marks_by_value ON marks (name, value)",
    ],
]
NO_EXERCISE = "NOT EXISTS (SELECT 1 FROM marks WHERE game = id AND name = 'exercise')"
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # People type ids, so none of i, l, o, 0 and 1.
ID_LENGTH = 8


class StoreError(Exception):
    """The saved games could not be read or written. The message is for the player."""


class UnknownGame(StoreError):
    def __init__(self, game_id: str) -> None:
        super().__init__(f"There is no saved game {game_id!r}.")


class StaleGame(StoreError):
    def __init__(self) -> None:
        super().__init__("The game has moved on in another window, so that move was not made.")


class SavedGame(NamedTuple):
    id: str
    record: str
    result: str | None
    revision: int
    updated: float


def data_folder(chosen: Path | None = None) -> Path:
    """The folder given with --data, or else in PANDEMIC_DATA, or else the system's place for a user's data."""
    return Path(chosen or os.environ.get("PANDEMIC_DATA") or user_data_path("pandemic", appauthor=False)).expanduser()


class Store:
    """Every method raises StoreError if the disk or the file fails. Use it from one thread at a time."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = data_folder(folder) / "games.sqlite3"
        with self._explained():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")  # With less, a power cut would lose the last moves.
            self._db.execute("PRAGMA foreign_keys = ON")
            self._migrate()

    def create(self, record: str, result: str | None = None) -> SavedGame:
        game_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
        saved = SavedGame(game_id, record, result, 0, time.time())
        self.query("INSERT INTO games (id, record, result, revision, updated) VALUES (?, ?, ?, ?, ?)", *saved)
        return saved

    def load(self, game_id: str) -> SavedGame:
        if found := self._select("WHERE id = ?", game_id):
            return found[0]
        raise UnknownGame(game_id)

    def save(self, before: SavedGame, record: str, result: str | None) -> SavedGame:
        """Replaces `before`, and returns what to pass next time. Raises StaleGame if it was changed meanwhile."""
        after = SavedGame(before.id, record, result, before.revision + 1, time.time())
        change = "UPDATE games SET record = ?, result = ?, revision = ?, updated = ? WHERE id = ? AND revision = ?"
        self.query(change, record, result, after.revision, after.updated, before.id, before.revision)
        if self.query("SELECT changes()")[0][0]:
            return after
        self.load(before.id)  # Tells a deleted game from a changed one.
        raise StaleGame

    def recent(self, limit: int = 20, *, finished: bool = False) -> list[SavedGame]:
        ids = self.recent_ids(limit, finished=finished)
        return [saved for game_id in ids for saved in self._select("WHERE id = ?", game_id)]

    def recent_ids(self, limit: int, *, finished: bool = False, visitor: str | None = None) -> list[str]:
        """The games in progress, or the finished ones, last played first. Lessons and puzzles are left out.

        With a visitor's id, only the games which that browser has started or joined.
        """
        latest = f"(result IS NOT NULL) = ? AND {NO_EXERCISE} ORDER BY updated DESC LIMIT ?"
        if visitor is None:
            rows = self.query(f"SELECT id FROM games WHERE {latest}", finished, limit)
        else:  # Left to itself, SQLite would walk through everyone's games by recency.
            theirs = "visitors CROSS JOIN games INDEXED BY games_in_brief ON id = game WHERE visitor = ?"
            rows = self.query(f"SELECT id FROM {theirs} AND {latest}", visitor, finished, limit)
        return [game_id for (game_id,) in rows]

    def marked(self, name: str, value: str, *, visitor: str | None = None) -> SavedGame | None:
        """The first game that got this mark. With a visitor's id, the first of theirs."""
        theirs = "?3 IS NULL OR EXISTS (SELECT 1 FROM visitors WHERE visitor = ?3 AND game = marks.game)"
        first = f"SELECT game FROM marks WHERE name = ?1 AND value = ?2 AND ({theirs}) ORDER BY rowid LIMIT 1"
        return next(iter(self._select(f"WHERE id = ({first})", name, value, visitor)), None)

    def count(self) -> int:
        return int(self.query("SELECT count(*) FROM games")[0][0])

    def idle(self, days: float) -> list[str]:
        """The ids of the games in which nobody has moved for so long."""
        since = time.time() - days * 24 * 3600
        rows = self.query("SELECT id FROM games WHERE (result IS NOT NULL) IN (0, 1) AND updated < ?", since)
        return [game_id for (game_id,) in rows]

    def delete(self, game_id: str) -> None:
        self.query("DELETE FROM games WHERE id = ?", game_id)

    def marks(self, game_id: str) -> dict[str, str]:
        """What is known of a game beside its record, such as that it is a lesson or had hints."""
        return dict(self.query("SELECT name, value FROM marks WHERE game = ?", game_id))

    def mark(self, game_id: str, name: str, value: str = "") -> None:
        self.query("REPLACE INTO marks (game, name, value) VALUES (?, ?, ?)", game_id, name, value)

    def bots(self, game_id: str) -> dict[int, str]:
        """The name of the bot in each seat that has one."""
        return {seat: holder for seat, holder in enumerate(self._party(game_id)["holders"]) if isinstance(holder, str)}

    def seat_bots(self, game_id: str, names: Sequence[str | None]) -> None:
        """A bot's name for each seat, or None for the host. A table to which others were invited keeps its seats."""
        with self.transaction():
            party = self._party(game_id)
            if not any(party.get("names", {}).values()):
                party["holders"] = [name or 0 for name in names]
                self.query("REPLACE INTO parties (game, party) VALUES (?, ?)", game_id, json.dumps(party))

    def _party(self, game_id: str) -> Any:
        """As the server's `Party` is stored."""
        rows = self.query("SELECT party FROM parties WHERE game = ?", game_id)
        return json.loads(rows[0][0]) if rows else {"holders": []}

    def outside_writes(self) -> int:
        """A number that changes whenever another program writes to the store."""
        return int(self.query("PRAGMA data_version")[0][0])

    def query(self, statement: str, *values: object) -> list[Any]:
        """Runs one statement. The server keeps rows of its own here too."""
        with self._explained():
            return self._db.execute(statement, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's writes, or none. Inside another, it is a part of that one."""
        if self._db.in_transaction:
            yield
            return
        with self._explained(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def back_up(self, path: Path) -> None:
        """A consistent copy in one new file. Raises OSError if the file exists or cannot be made."""
        path.touch(mode=0o600, exist_ok=False)
        try:
            self.query("VACUUM INTO ?", str(path.resolve()))
        except StoreError:
            path.unlink()
            raise

    def close(self) -> None:
        self._db.close()

    def _migrate(self) -> None:
        if self._schema_version() == len(MIGRATIONS):
            return
        with self.transaction():  # Another program may be migrating too: read the version under lock.
            version = self._schema_version()
            if version > len(MIGRATIONS):
                raise StoreError(f"{self.path} was written by a newer version of this program. Please upgrade.")
            for migration in MIGRATIONS[version:]:
                for statement in migration:
                    self._db.execute(statement)
            self._db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _schema_version(self) -> int:
        return int(self._db.execute("PRAGMA user_version").fetchone()[0])

    def _select(self, clause: str, *values: object) -> list[SavedGame]:
        rows = self.query(f"SELECT id, record, result, revision, updated FROM games {clause}", *values)
        return [SavedGame(*row) for row in rows]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Cannot use the saved games in {self.path}: {error}") from error
