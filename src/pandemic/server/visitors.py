"""Who is asking. There are no accounts: a browser has a secret key in a cookie, and a link has a token."""

import base64
import hashlib
import hmac
from dataclasses import dataclass, field

from pandemic.store import Store


def digest(secret: str) -> str:
    """What is stored of a key or a token. They are long and random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


@dataclass(frozen=True, slots=True)
class Visitor:
    key: str = field(repr=False)
    address: str
    is_owner: bool  # Of a private server. They may open every game, and have no limits.

    @property
    def id(self) -> str:
        return digest(self.key)

    @property
    def scope(self) -> str | None:
        """Whose games the store is to list for them. None is everyone's."""
        return None if self.is_owner else self.id

    def token(self, purpose: str) -> str:
        """160 bits that only this browser can make again, so a link can be shown twice and is never stored."""
        secret = hmac.digest(self.key.encode(), purpose.encode(), "sha256")[:20]
        return base64.b32encode(secret).decode().lower()  # Messengers cut punctuation off the end of a link.


class Owners:
    """The browsers that have opened the link which a private server prints as it starts.

    Nothing else about a request can prove that it comes from this machine's user: a proxy can imitate it all.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._ids = {visitor for (visitor,) in store.query("SELECT visitor FROM owners")}

    def __contains__(self, key: str) -> bool:
        return digest(key) in self._ids

    def add(self, visitor: Visitor) -> None:
        self._ids.add(visitor.id)
        self._store.query("REPLACE INTO owners (visitor) VALUES (?)", visitor.id)
