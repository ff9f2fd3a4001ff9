"""HTTP with limits on what a connection may take up before any token is checked.

uvicorn has none: it gathers a request's head without end, and keeps a silent connection for ever.
"""

import asyncio
import resource
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_LONGEST_HEAD = 64 << 10
_HEAD_SECONDS = 10
_SPARE_DESCRIPTORS = 64  # for restarting the model, and for cameras


class LimitedHttp(HttpToolsProtocol):
    _idle: ClassVar[dict["LimitedHttp", None]] = {}  # connections with no request under way, the longest idle first
    _in_body, _head_bytes = False, 0
    _head_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._idle[self] = None
        self._start_head_timer()
        if len(self.connections) > resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _SPARE_DESCRIPTORS:
            longest_idle = next(iter(self._idle))
            del self._idle[longest_idle]
            longest_idle.transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._no_longer_idle()
        super().connection_lost(error)

    def data_received(self, data: bytes | memoryview) -> None:
        if not self._in_body:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > _LONGEST_HEAD:
            self._refuse(f"The URL and headers are over {_LONGEST_HEAD >> 10} kB.")
        elif self._head_bytes:  # a head that came whole, as nearly all do, needs no timer
            self._start_head_timer()

    def on_headers_complete(self) -> None:
        self._no_longer_idle()
        self._in_body, self._head_bytes = True, 0
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._in_body = False
        super().on_message_complete()

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self._idle[self] = None
        super().on_response_complete()

    def _start_head_timer(self) -> None:
        reason = f"The headers did not arrive within {_HEAD_SECONDS} s."
        self._head_timer = self._head_timer or self.loop.call_later(_HEAD_SECONDS, self._refuse, reason)

    def _no_longer_idle(self) -> None:
        self._idle.pop(self, None)
        if self._head_timer:
            self._head_timer.cancel()
            self._head_timer = None

    def _refuse(self, reason: str) -> None:
        if not self._head_bytes:
            self.transport.close()  # a browser that connected ahead would take a 400 as its next request's answer
        elif not self.transport.is_closing():
            self.send_400_response(reason)
