"""How uvicorn speaks HTTP here."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

GRACE_SECONDS = 5
_SILENT_SECONDS = 75
_LONGEST_HEAD = 64_000


class Connection(HttpToolsProtocol):
    """uvicorn's own would buffer a request's head without end, and wait for the rest for ever."""

    _head_bytes = 0
    _is_whole = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._close_if_silent()

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        self._is_whole = False
        super().data_received(data)
        if self._is_whole or self.transport.is_closing():
            return
        if self._head_bytes > _LONGEST_HEAD:
            self.send_400_response("The request's head is too long.")
        else:
            self._close_if_silent()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes, self._is_whole = 0, True
        super().on_message_complete()

    def _close_if_silent(self) -> None:
        close = self.timeout_keep_alive_handler
        self.timeout_keep_alive_task = self.loop.call_later(self.timeout_keep_alive, close)


UVICORN: dict[str, Any] = {
    "http": Connection,
    "ws": "none",
    "lifespan": "off",
    "access_log": False,
    "proxy_headers": False,
    "server_header": False,
    "timeout_keep_alive": _SILENT_SECONDS,
    "timeout_graceful_shutdown": GRACE_SECONDS,
}
