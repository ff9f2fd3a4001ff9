"""Who may call the agent."""

import hmac
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from edge_agent.support.access import is_loopback

# Pages that hold no data. They ask for the token themselves.
_PUBLIC_PAGES = ("/", "/docs", "/openapi.json")
_PUBLIC_FOLDERS = ("/static/", "/static-offline-docs/")
_ALWAYS_GUARDED = ("/model", "/boom/")


class Guard:
    def __init__(self, app: ASGIApp, token: str, on_loopback: bool) -> None:
        self._app, self._token, self._on_loopback = app, token.encode(), on_loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = self._refusal(scope["path"], dict(scope["headers"])) if scope["type"] == "http" else None
        await (refusal or self._app)(scope, receive, send)

    def _refusal(self, path: str, headers: dict[bytes, bytes]) -> JSONResponse | None:
        scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
        if scheme.lower() == b"bearer" and hmac.compare_digest(token.strip(), self._token):
            return None
        if path in _PUBLIC_PAGES or path.startswith(_PUBLIC_FOLDERS):
            return None
        if not self._on_loopback or path.startswith(_ALWAYS_GUARDED):
            detail = (
                "Send the agent's token as 'Authorization: Bearer TOKEN'. 'edge-agent token' prints it on the device."
            )
            return JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": "Bearer"})
        if not _is_our_own(headers.get(b"host", b"localhost"), headers.get(b"origin"), headers.get(b"sec-fetch-site")):
            return JSONResponse({"detail": "A page or host name from elsewhere needs the agent's token."}, 403)
        return None


@lru_cache(maxsize=8)
def _is_our_own(host: bytes, origin: bytes | None, fetch_site: bytes | None) -> bool:
    """A browser on this machine reaches loopback for any web page, also under a name that the page controls."""
    try:
        named_loopback = is_loopback(urlsplit(f"//{host.decode()}").hostname or "")
    except ValueError:
        return False
    return named_loopback and origin in (None, b"http://" + host) and fetch_site in (None, b"none", b"same-origin")
