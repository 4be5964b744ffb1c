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

# On a shared server only.
SOCKETS = 5000
SOCKETS_PER_ADDRESS = 100
TABLES = 100_000
REQUESTS = (30.0, 300)  # From one address.
NEW_TABLES = (1 / 60, 60)


class OverLimit(Exception):
    """The message is for the player."""


class Rate:
    """A bucket for each key, which holds `burst` tokens and refills by `per_second`."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._cost = 1 / per_second
        self._depth = burst / per_second
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def allows(self, key: str = "") -> bool:
        now = time.monotonic()
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        full_at = max(self._full_at.get(key, now), now) + self._cost
        if full_at - now > self._depth + self._cost / 2:
            return False
        self._full_at[key] = full_at
        self._full_at.move_to_end(key)
        return True
