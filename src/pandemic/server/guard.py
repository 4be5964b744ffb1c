"""Keeps other web pages away from a local game, and requests to a sane size."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pandemic.records import MAX_BYTES

SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def objection(headers: Headers) -> tuple[int, str] | None:
    origin = headers.get("origin")
    if origin is not None and origin.partition("://")[2] != headers.get("host"):
        return 403, "Only the game's own page may use this server."
    if "transfer-encoding" in headers:
        return 411, "A request must state its length."
    if int(headers.get("content-length", 0)) > MAX_BYTES:
        return 413, f"It is larger than {MAX_BYTES // 1_000_000} MB, far more than any game needs."
    return None


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SAFETY_HEADERS)
                # The names of built files change with their contents.
                lasting = scope["path"].startswith("/assets/") and message["status"] == 200
                headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
            await send(message)

        if scope["type"] != "lifespan" and (refusal := objection(Headers(scope=scope))):
            status, reason = refusal
            await JSONResponse({"detail": reason}, status)(scope, receive, send_safely)
        else:
            await self.app(scope, receive, send_safely)
