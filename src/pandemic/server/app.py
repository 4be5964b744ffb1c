"""Puts the server together: the API, the tables' sockets and the built client."""

import asyncio
import mimetypes
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse, JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from pandemic import IllegalMove
from pandemic.server import api
from pandemic.server.api.access import AnyVisitor
from pandemic.server.guard import Guard, Site
from pandemic.server.limits import OverLimit
from pandemic.server.tables.registry import Tables
from pandemic.server.thinkers import Busy
from pandemic.server.visitors import Owners
from pandemic.store import Store, StoreError, UnknownGame

CLIENT = Path(__file__).parent / "static"
PAGES = ("/game/{game_id}", "/join", "/learn", "/daily", "/puzzles", "/position", "/my-games")
# Windows' registry may call these plain text, which browsers then refuse.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
STATUSES = {IllegalMove: 400, UnknownGame: 404, OverLimit: 429, Busy: 503, StoreError: 503}


def create_app(store: Store, site: Site, keep_days: float | None = None) -> FastAPI:
    tables, owners = Tables(store), Owners(store)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        chores = [asyncio.create_task(tables.follow_other_programs())]
        chores += [asyncio.create_task(tables.expire(keep_days))] if keep_days else []
        yield
        for chore in chores:
            chore.cancel()
        tables.thinkers.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.tables = tables
    app.state.site = site
    app.include_router(api.router)

    async def explain(_: Request, error: Exception) -> JSONResponse:
        status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
        return JSONResponse({"detail": str(error)}, status)

    for kind in STATUSES:
        app.add_exception_handler(kind, explain)

    @app.get("/health")
    async def health() -> dict[str, str]:
        store.outside_writes()  # Fails if the file cannot be read.
        return {"status": "ok"}

    @app.get("/owner/{token}")
    async def welcome_owner(token: str, visitor: AnyVisitor) -> RedirectResponse:
        """An old link, as from a bookmark, leads to the first screen like any other address."""
        if not site.shared and secrets.compare_digest(token.encode(), site.owners_token.encode()):
            owners.add(visitor)
        return RedirectResponse("/")

    async def page() -> FileResponse:
        return FileResponse(CLIENT / "index.html")

    for path in PAGES:
        app.add_api_route(path, page)

    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/", StaticFiles(directory=CLIENT, html=True))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, site=site, owners=owners)
    return app
