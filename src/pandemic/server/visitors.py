"""Who is asking. There are no accounts: a browser has a secret key in a cookie, and a link has a token."""

import base64
import hashlib
import hmac
from dataclasses import dataclass, field


def digest(secret: str) -> str:
    """What is stored of a key or a token. They are long and random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


@dataclass(frozen=True, slots=True)
class Visitor:
    key: str = field(repr=False)
    address: str
    local: bool  # The server is private, so this is its owner, who may open every game.

    @property
    def id(self) -> str:
        return digest(self.key)

    def token(self, purpose: str) -> str:
        """160 bits that only this browser can make again, so a link can be shown twice and is never stored."""
        secret = hmac.digest(self.key.encode(), purpose.encode(), "sha256")[:20]
        return base64.b32encode(secret).decode().lower()  # Messengers cut punctuation off the end of a link.
