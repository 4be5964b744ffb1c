"""Saved games: one SQLite file in the user's data folder, shared by the terminal and the browser.

A game is kept as its record. Each save names the revision that it was made on, so when two programs have one game
open, the later one is told to reload and never overwrites the other's move.
"""

import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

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
            # A killed program loses nothing; a power cut may lose the last moves, but never the file.
            self._db.execute("PRAGMA synchronous = NORMAL")
            self._db.execute("PRAGMA foreign_keys = ON")
            self._migrate()

    def create(self, record: str, result: str | None = None) -> SavedGame:
        game_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
        saved = SavedGame(game_id, record, result, 0, time.time())
        self._run("INSERT INTO games (id, record, result, revision, updated) VALUES (?, ?, ?, ?, ?)", *saved)
        return saved

    def load(self, game_id: str) -> SavedGame:
        if found := self._select("WHERE id = ?", game_id):
            return found[0]
        raise UnknownGame(game_id)

    def save(self, before: SavedGame, record: str, result: str | None) -> SavedGame:
        """Replaces `before`, and returns what to pass next time. Raises StaleGame if it was changed meanwhile."""
        after = SavedGame(before.id, record, result, before.revision + 1, time.time())
        change = "UPDATE games SET record = ?, result = ?, revision = ?, updated = ? WHERE id = ? AND revision = ?"
        if self._run(change, record, result, after.revision, after.updated, before.id, before.revision).rowcount:
            return after
        self.load(before.id)  # Tells a deleted game from a changed one.
        raise StaleGame

    def recent(self, limit: int = 20, *, finished: bool = False) -> list[SavedGame]:
        """The games in progress, or the finished ones, last played first. Lessons and puzzles are left out."""
        clause = f"WHERE (result IS NOT NULL) = ? AND {NO_EXERCISE} ORDER BY updated DESC LIMIT ?"
        return self._select(clause, finished, limit)

    def delete(self, game_id: str) -> None:
        self._run("DELETE FROM games WHERE id = ?", game_id)

    def pauses(self, game_id: str) -> dict[int, str]:
        """When each seat wants the game to wait for its events, for the seats that have chosen."""
        return dict(self._run("SELECT seat, pauses FROM seats WHERE game = ?", game_id).fetchall())

    def set_pauses(self, game_id: str, seat: int, pauses: str) -> None:
        change = "INSERT INTO seats (game, seat, pauses) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET pauses = ?"
        self._run(change, game_id, seat, pauses, pauses)

    def marks(self, game_id: str) -> dict[str, str]:
        """What is known of a game beside its record, such as that it is a lesson or had hints."""
        return dict(self._run("SELECT name, value FROM marks WHERE game = ?", game_id).fetchall())

    def mark(self, game_id: str, name: str, value: str = "") -> None:
        self._run("INSERT OR REPLACE INTO marks (game, name, value) VALUES (?, ?, ?)", game_id, name, value)

    def outside_writes(self) -> int:
        """A number that changes whenever another program writes to the store."""
        return int(self._run("PRAGMA data_version").fetchone()[0])

    def close(self) -> None:
        self._db.close()

    def _migrate(self) -> None:
        if self._schema_version() == len(MIGRATIONS):
            return
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")  # Another program may be migrating too: read the version under lock.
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
        with self._explained():
            rows = self._db.execute(f"SELECT id, record, result, revision, updated FROM games {clause}", values)
            return [SavedGame(*row) for row in rows]

    def _run(self, statement: str, *values: object) -> sqlite3.Cursor:
        with self._explained():
            return self._db.execute(statement, values)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"Cannot use the saved games in {self.path}: {error}") from error
