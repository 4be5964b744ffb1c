"""A table's socket: requests come in, and the latest state goes out whenever it has changed."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from pandemic import IllegalMove
from pandemic.errors import FaultyPiece
from pandemic.server import limits, protocol
from pandemic.server.api.access import AllTables, AnyVisitor
from pandemic.server.tables import moving, seating, states
from pandemic.server.tables.party import SPECTATOR
from pandemic.server.tables.table import Table
from pandemic.server.tables.watcher import Watcher
from pandemic.store import StaleGame, StoreError

router = APIRouter()
logger = logging.getLogger(__name__)
REQUEST: TypeAdapter[protocol.Request] = TypeAdapter(protocol.Request)
Working = Callable[[], AbstractAsyncContextManager[None]]
TOO_FAST = "That was too much at once. Please wait a moment."


@router.websocket("/games/{game_id}/socket")
async def sit(socket: WebSocket, game_id: str, tables: AllTables, visitor: AnyVisitor) -> None:
    await socket.accept()
    working = partial(tables.working_for, visitor)
    with suppress(WebSocketDisconnect):
        try:
            with tables.watching(game_id, visitor) as (table, watcher):
                async with asyncio.TaskGroup() as tasks:
                    listening = tasks.create_task(listen(socket, table, watcher, working))
                    telling = tasks.create_task(tell(socket, table, watcher, working))
                    listening.add_done_callback(lambda _: telling.cancel())
                    telling.add_done_callback(lambda _: listening.cancel())
        except (StoreError, limits.OverLimit) as error:
            await socket.send_text(protocol.Gone(reason=str(error)).model_dump_json())
            await socket.close()


async def listen(socket: WebSocket, table: Table, watcher: Watcher, working: Working) -> None:
    messages, talk = limits.Rate(*limits.MESSAGES), limits.Rate(*limits.TALK)
    while (message := await socket.receive())["type"] == "websocket.receive":
        if not messages.allows():
            watcher.refuse(TOO_FAST)
            await asyncio.sleep(1 / limits.MESSAGES[0])  # A flood then waits in its sender's buffers.
            continue
        try:
            async with working():
                handle(REQUEST.validate_json(message.get("text") or ""), table, watcher, talk)
        except ValidationError:
            watcher.refuse("The server did not understand that. Reloading the page may help.")
        except (IllegalMove, StaleGame) as error:
            watcher.refuse(str(error))
        except StoreError as error:
            logger.error("A change of table %s was refused: %s", table.saved.id, error)
            watcher.refuse(f"That could not be saved, so it was not done. {error}")
        await asyncio.sleep(0)  # Lets other tables in between the messages of a burst.


def handle(request: protocol.Request, table: Table, sender: Watcher, talk: limits.Rate) -> None:
    """Raises IllegalMove or StoreError, and then nothing has changed."""
    member = sender.member
    if not (isinstance(request, protocol.Ping | protocol.AskTrips) or getattr(request, "automatic", False)):
        sender.acted_at = time.monotonic()
    match request:
        case _ if isinstance(sender.notice, protocol.Gone):
            pass
        case protocol.Ping():
            sender.update("other")
        case protocol.AskTrips():
            sender.traveller = seating.any_seat(table, request.pawn)
            sender.due.set()
        case _ if member == SPECTATOR:
            raise IllegalMove("You are watching this game. To take part, ask for the players' link.")
        case protocol.Play(automatic=True):
            moving.pass_window(table, request, sender)
        case protocol.Play():
            moving.check_revision(table, request.revision)
            moving.play(table, member, request.moves, sender)
        case protocol.Undo():
            moving.check_revision(table, request.revision)
            moving.undo(table, member)
        case protocol.Answer():
            moving.answer(table, member, request)
        case protocol.Hold():
            seating.hold(table, member, request.on)
        case protocol.SetPauses():
            seating.set_pauses(table, member, request)
        case protocol.Look():
            sender.looking = seating.own_seat(table, member, request.seat)
            sender.update("other")
        case _ if not talk.allows():
            raise IllegalMove(TOO_FAST)
        case protocol.Say():
            seating.talk(table, member, request)
        case protocol.Rename():
            seating.rename(table, member, request.name)
        case protocol.Hand():
            seating.hand(table, member, request.seat, request.to)
        case protocol.Remove():
            seating.remove(table, member, request.member)
        case protocol.Arrange():
            seating.arrange(table, member, request)


async def tell(socket: WebSocket, table: Table, watcher: Watcher, working: Working) -> None:
    """Nothing queues up for a slow reader: it gets the state as it is when it can take one."""
    with suppress(WebSocketDisconnect):
        going = True
        while going:
            await watcher.due.wait()
            going = await send_due(socket, table, watcher, working)
        await socket.close()


async def send_due(socket: WebSocket, table: Table, watcher: Watcher, working: Working) -> bool:
    """Apart from `tell`, so that a socket at rest keeps no state in memory. False after the last message."""
    try:
        async with working():
            replies = states.replies(table, watcher)
    except FaultyPiece as error:
        replies = [protocol.Gone(reason=str(error))]
    for reply in replies:
        await socket.send_text(reply.model_dump_json())
    return not any(isinstance(reply, protocol.Gone) for reply in replies)
