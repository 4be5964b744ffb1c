"""A table's socket: requests come in, and the latest state goes out whenever it has changed."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from pandemic import IllegalMove
from pandemic.errors import FaultyPiece
from pandemic.server import protocol
from pandemic.server.routes import AllTables
from pandemic.server.table import Table, Watcher
from pandemic.store import StoreError

router = APIRouter()
REQUEST: TypeAdapter[protocol.Request] = TypeAdapter(protocol.Request)


@router.websocket("/api/games/{game_id}/socket")
async def sit(socket: WebSocket, game_id: str, tables: AllTables) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            table = tables.get(game_id)
        except StoreError as error:
            await socket.send_text(protocol.Gone(reason=str(error)).model_dump_json())
            await socket.close()
            return
        with tables.watching(table) as watcher:
            async with asyncio.TaskGroup() as tasks:
                telling = tasks.create_task(tell(socket, table, watcher))
                await listen(socket, table, watcher)
                telling.cancel()


async def listen(socket: WebSocket, table: Table, watcher: Watcher) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            table.handle(REQUEST.validate_json(message.get("text") or ""), watcher)
        except ValidationError:
            watcher.refuse("The server did not understand that. Reloading the page may help.")
        except (IllegalMove, StoreError) as error:
            watcher.refuse(str(error))


async def tell(socket: WebSocket, table: Table, watcher: Watcher) -> None:
    """Nothing queues up for a slow reader: it gets the state as it is when it can take one."""
    with suppress(WebSocketDisconnect):
        while True:
            await watcher.due.wait()
            try:
                replies = table.replies(watcher)
            except FaultyPiece as error:
                await socket.send_text(protocol.Gone(reason=str(error)).model_dump_json())
                return
            for reply in replies:
                await socket.send_text(reply.model_dump_json())
