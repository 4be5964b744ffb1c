"""Puts the server together: the API, the tables' sockets and the built client."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from pandemic.server import exercises, form, routes, sockets
from pandemic.server.guard import Guard
from pandemic.server.tables import Tables
from pandemic.store import Store, StoreError, UnknownGame

CLIENT = Path(__file__).parent / "static"
PAGES = ("/game/{game_id}", "/learn", "/daily", "/puzzles", "/position", "/my-games")
LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def create_app(store: Store, hosts: Sequence[str] = LOOPBACK) -> FastAPI:
    """`hosts` are the names by which browsers may reach the server; "*" allows any."""
    tables = Tables(store)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        following = asyncio.create_task(tables.follow_other_programs())
        yield
        following.cancel()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.tables = tables
    app.include_router(routes.router)
    app.include_router(form.router)
    app.include_router(sockets.router)
    app.include_router(exercises.router)

    @app.exception_handler(StoreError)
    async def explain(_: Request, error: StoreError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 404 if isinstance(error, UnknownGame) else 503)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    async def page() -> FileResponse:
        return FileResponse(CLIENT / "index.html")

    for path in PAGES:
        app.add_api_route(path, page)

    app.mount("/", StaticFiles(directory=CLIENT, html=True))
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts)
    return app
