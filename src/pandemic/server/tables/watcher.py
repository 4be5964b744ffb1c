"""One screen at a table."""

import asyncio
import time
from typing import Literal

from pandemic.server import protocol

Cause = Literal["own-move", "move", "other"]


class Watcher:
    """Whose it is, what it has been told, and whose closed hand it shows."""

    def __init__(self, member: int) -> None:
        self.member = member
        self.due = asyncio.Event()
        self.cause: Cause | None = None  # Why a state is due, if one is.
        self.notice: protocol.Refused | protocol.Gone | None = None
        self.traveller: int | None = None  # The pawn whose trips it has asked for.
        self.has_setup = False
        self.log_told = 0
        self.chat_told = 0
        self.moved_at = 0.0
        self.acted_at = time.monotonic()  # When its person came, or last did anything.
        self.looking: int | None = None
        self.decider: int | None = None
        self.update("other")

    def update(self, cause: Cause) -> None:
        if cause != "other" or not self.cause:  # A move that is still untold keeps its animation.
            self.cause = cause
        self.due.set()

    def refuse(self, reason: str) -> None:
        if not isinstance(self.notice, protocol.Gone):
            self.notice = protocol.Refused(reason=reason)
            self.due.set()

    def dismiss(self, reason: str) -> None:
        self.notice = protocol.Gone(reason=reason)
        self.due.set()
