"""Keeps a game safe after every move: in the store that the browser shares, and in a record file if one is wanted."""

import secrets
import shutil
from pathlib import Path

from pandemic import Game
from pandemic.store import SavedGame, Store, UnknownGame


class RecordFile:
    """A file that follows a game. It never replaces anything but what it wrote itself, or was opened from."""

    def __init__(self, path: Path, *, opened: bool = False) -> None:
        """Raises ValueError if there is something at the path already, unless the game was `opened` from it."""
        self.path = path
        self._content = path.read_bytes() if opened else None
        if not opened and (path.exists() or path.is_symlink()):
            raise ValueError(f"{path} already exists. Choose another name, or go on with it: play FILE --save FILE")

    def write(self, record: str) -> None:
        """All or nothing. Raises OSError, or ValueError if someone else has written to the file."""
        path = self.path.resolve()
        content = record.encode()
        if path.exists() and path.read_bytes() != self._content:
            raise ValueError(f"{self.path} was changed by another program")
        draft = path.with_name(f".pandemic-{secrets.token_hex(4)}")
        try:
            draft.write_bytes(content)
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(self.path)) from None
        finally:
            if draft.exists():
                draft.unlink()
        self._content = content


class StoredGame:
    def __init__(self, store: Store, saved: SavedGame) -> None:
        self._store = store
        self._saved = saved

    @property
    def id(self) -> str:
        return self._saved.id

    def save(self, game: Game) -> None:
        """Raises StaleGame if it has changed elsewhere. A game that was deleted elsewhere is stored anew."""
        try:
            self._saved = self._store.save(self._saved, game.record(), game.result)
        except UnknownGame:
            self._saved = self._store.create(game.record(), game.result)

    def mark(self, name: str) -> None:
        self._store.mark(self.id, name)

    def has_changed(self) -> bool:
        try:
            return self._store.load(self.id).revision != self._saved.revision
        except UnknownGame:
            return False

    def reload(self) -> Game:
        self._saved = self._store.load(self.id)
        return Game.from_record(self._saved.record)
