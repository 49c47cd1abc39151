"""Keeps other sites out."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from parlour._web.reach import Reach

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A room's link is its invitation.
    "Referrer-Policy": "same-origin",
}


class Guard:
    """Refuses a foreign Origin. On loopback it also refuses a foreign Host, which is how another
    site's page would reach the server through its own domain name."""

    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self._app, self._public, self._hosts = app, reach.public, reach.hosts
        if reach.hosts is not None and reach.public is not None:
            self._hosts = reach.hosts | {str(urlsplit(reach.public).hostname)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # A browser then asks whether its copy is current, so an upgrade reaches it at once.
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        if scope["type"] == "lifespan" or self._admits(Headers(scope=scope)):
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse("This request comes from another site.", 403)(
                scope, receive, send
            )

    def _admits(self, headers: Headers) -> bool:
        host, origin = headers.get("host", ""), headers.get("origin")
        try:
            is_ours = self._hosts is None or urlsplit(f"//{host}").hostname in self._hosts
            return is_ours and (
                origin is None or origin == self._public or urlsplit(origin).netloc == host
            )
        except ValueError:
            return False
