"""The door: keeps other web pages away, keeps requests to a sane size and rate, and knows each browser again."""

import re
import secrets
from dataclasses import dataclass, field
from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pandemic.records import MAX_BYTES
from pandemic.server import limits
from pandemic.server.visitors import Owners, Visitor

SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
PROXY_HEADERS = frozenset(("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"))
COOKIE = "pandemic-key"
COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow. Each page that is loaded starts it anew.
KEY = re.compile(r"[\w-]{43}", re.ASCII)


@dataclass(frozen=True)
class Site:
    """How the server is reached. The default is a private one, for this machine alone."""

    url: str | None = None  # Where other machines reach it. With one, the server is shared.
    names: tuple[str, ...] = ()  # Host names besides localhost.
    owners_token: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)

    @property
    def shared(self) -> bool:
        return self.url is not None

    @property
    def owners_path(self) -> str:
        """On a private server, the browser that opens it becomes the owner's. It is new at every start."""
        return f"/owner/{self.owners_token}"

    def answers_to(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, but it cannot do so with a bare address."""
        name = re.sub(r":\d+$", "", host.lower()).strip("[]")
        try:
            return ip_address(name).is_loopback or self.shared
        except ValueError:
            return name == "localhost" or name in self.names


class Guard:
    def __init__(self, app: ASGIApp, site: Site, owners: Owners) -> None:
        self.app = app
        self.site = site
        self.owners = owners
        self.requests = limits.Rate(*limits.REQUESTS)

    def objection(self, connection: HTTPConnection, visitor: Visitor) -> tuple[int, str] | None:
        headers = connection.headers
        proxied = not PROXY_HEADERS.isdisjoint(headers)
        if not self.site.answers_to(headers.get("host", "")) or (proxied and not self.site.shared):
            return 400, "This server was not started for this address. Its owner can give the address with --url."
        origin = headers.get("origin")
        if origin is not None and origin.partition("://")[2] != headers.get("host") and origin != self.site.url:
            return 403, "Only the game's own page may use this server."
        if "transfer-encoding" in headers:
            return 411, "A request must state its length."
        if (length := int(headers.get("content-length", 0))) > MAX_BYTES:
            return 413, f"It is larger than {MAX_BYTES // 1_000_000} MB, far more than any game needs."
        counted = not visitor.is_owner and connection.scope["path"].startswith("/api/")
        if counted and not self.requests.allows(visitor.address, 1 + length / limits.BYTES_PER_REQUEST):
            return 429, "Too many requests have come from your address. Please wait a few seconds."
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        connection = HTTPConnection(scope)
        address = connection.client.host if connection.client else ""
        brought = connection.cookies.get(COOKIE, "")
        key = brought if KEY.fullmatch(brought) else secrets.token_urlsafe(32)
        scope["visitor"] = Visitor(key, address, is_owner=not self.site.shared and key in self.owners)
        refusal = self.objection(connection, scope["visitor"])

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SAFETY_HEADERS)
                # The names of built files change with their contents.
                lasting = scope["path"].startswith("/assets/") and message["status"] == 200
                headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "private, no-cache"
                if not (refusal or lasting) and (key != brought or not scope["path"].startswith("/api/")):
                    secure = "; Secure" if scope["scheme"] == "https" else ""
                    attributes = f"Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
                    headers.append("Set-Cookie", f"{COOKIE}={key}; {attributes}")
            await send(message)

        app = JSONResponse({"detail": refusal[1]}, refusal[0]) if refusal else self.app
        await app(scope, receive, send_safely)
