"""The routes, one module for each part of the client.

Handlers are coroutines, so tables and the store are only ever touched from the event loop.
"""

from fastapi import APIRouter

from pandemic.server.api import (
    coach,
    daily,
    editor,
    exercises,
    form,
    games,
    invitations,
    lobby,
    my_games,
    reference,
    sockets,
)

router = APIRouter(prefix="/api")
for part in (lobby, form, games, sockets, invitations, exercises, coach, daily, reference, editor, my_games):
    router.include_router(part.router)
