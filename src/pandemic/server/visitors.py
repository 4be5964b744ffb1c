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
        """144 bits that only this browser can make again, so a link can be shown twice and is never stored."""
        return base64.urlsafe_b64encode(hmac.digest(self.key.encode(), purpose.encode(), "sha256")[:18]).decode()
