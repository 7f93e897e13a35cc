"""One uvicorn process, for where gunicorn does not run."""

import contextlib
import socket

import uvicorn
from starlette.types import ASGIApp

from bayesdash.page.protocol import LARGEST_UPDATE
from bayesdash.serving.limits import GRACE_SECONDS, SILENT_SECONDS


def serve_alone(server: ASGIApp, listener: socket.socket) -> None:
    config = uvicorn.Config(
        server,
        http="h11",  # Only this one of uvicorn's parsers limits a request's head.
        ws="websockets-sansio",
        ws_max_size=LARGEST_UPDATE,
        ws_per_message_deflate=False,
        access_log=False,
        log_level="warning",  # Below this level, uvicorn logs the address of every WebSocket.
        server_header=False,
        timeout_keep_alive=SILENT_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
