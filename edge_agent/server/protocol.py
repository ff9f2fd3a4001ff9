"""HTTP with limits on the request's head, which httptools would gather without end, before any token is checked."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_LONGEST_HEAD = 64 << 10
_HEAD_SECONDS = 10


class LimitedHttp(HttpToolsProtocol):
    _in_body, _head_bytes = False, 0

    def data_received(self, data: bytes) -> None:
        if not self._in_body:
            self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > _LONGEST_HEAD:
            self._refuse(f"The URL and headers are over {_LONGEST_HEAD >> 10} kB.")

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_timer = self.loop.call_later(
            _HEAD_SECONDS, self._refuse, f"The headers did not arrive within {_HEAD_SECONDS} s."
        )

    def on_headers_complete(self) -> None:
        self._head_timer.cancel()
        self._in_body, self._head_bytes = True, 0
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._in_body = False
        super().on_message_complete()

    def _refuse(self, reason: str) -> None:
        if not self.transport.is_closing():
            self.send_400_response(reason)
