"""What one visitor may ask of the server. docs/hosting.md lists these figures."""

import time
from collections import OrderedDict

MESSAGE_BYTES = 16_384
NAME_LENGTH = 24
CHAT_LENGTH = 500
CHAT_LINES_KEPT = 200
PLAYERS_PER_TABLE = 12
SOCKETS_PER_TABLE = 64
THINKING_SECONDS = 60
THINKING_JOBS = 2000
THINKING_JOBS_PER_OWNER = 200
MESSAGES = (20.0, 100)  # A second, and at once, on one socket.
TALK = (2.0, 30)  # Chat lines and changes of seats, on one socket.
SOCKETS = 5000
CONNECTIONS = 6000  # Those of HTTP too.

# For all but the owner of a private server.
SOCKETS_PER_ADDRESS = 100
TABLES = 100_000
REQUESTS = (30.0, 300)  # From one address.
BYTES_PER_REQUEST = 10_000  # A larger one counts as several.
PROCESSOR_SECONDS = (0.2, 3.0)  # For the sockets of one address.
NEW_TABLES = (1 / 60, 60)


class OverLimit(Exception):
    """The message is for the player."""


class Rate:
    """A bucket for each key, which holds `burst` tokens and refills by `per_second`."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._cost = 1 / per_second
        self._depth = burst / per_second
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def allows(self, key: str = "", tokens: float = 1) -> bool:
        """Takes the tokens if they are there."""
        allowed = self.delay(key, tokens) == 0
        if allowed:
            self.take(key, tokens)
        return allowed

    def delay(self, key: str, tokens: float = 0) -> float:
        """The seconds until the bucket has so many tokens."""
        return max(0, max(0, self._full_at.get(key, 0) - time.monotonic()) + tokens * self._cost - self._depth)

    def take(self, key: str, tokens: float) -> None:
        """It may leave the bucket in debt."""
        now = time.monotonic()
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        self._full_at[key] = max(self._full_at.pop(key, now), now) + tokens * self._cost
