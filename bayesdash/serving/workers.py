"""gunicorn, with its own ASGI workers."""

import gc
import os
import resource
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from gunicorn.app.base import BaseApplication
from starlette.types import ASGIApp

from bayesdash.page.protocol import LARGEST_UPDATE
from bayesdash.serving.limits import GRACE_SECONDS, SILENT_SECONDS
from bayesdash.serving.silence import end_silent_connections

_OPEN_FILES = 20_000  # A browser opens up to seven connections, and some systems allow only 256.
_TICK_SECONDS = 0.5
_SILENT_WHEN_STOPPING = 3


def _prepare(worker: Any) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
    threading.Thread(target=_look_after, args=[worker], daemon=True).start()


def _look_after(worker: Any) -> None:
    """Does two things for the connections that gunicorn's ASGI worker leaves undone."""
    listeners = [each.sock for each in worker.sockets]
    ports = {each.getsockname()[1] for each in listeners}
    next_look = 0.0
    while True:
        time.sleep(_TICK_SECONDS)
        # A worker that is stopping waits for every connection, so idle ones then get less time.
        allowed = worker.cfg.keepalive if worker.alive else _SILENT_WHEN_STOPPING
        if sys.platform == "linux" and (time.monotonic() > next_look or not worker.alive):
            end_silent_connections(ports, allowed)
            next_look = time.monotonic() + allowed / 5
        # Each worker that starts cuts the shared backlog to 100, too few for a hall that joins.
        with suppress(OSError):  # A worker that is stopping has closed its listeners.
            for listener in listeners:
                listener.listen(worker.cfg.backlog)


GUNICORN: dict[str, Any] = {
    "worker_class": "asgi",
    "keepalive": SILENT_SECONDS,
    "graceful_timeout": GRACE_SECONDS,
    "limit_request_line": 64_000,
    "limit_request_fields": 50,
    "websocket_max_message_size": LARGEST_UPDATE,
    "preload_app": True,
    "control_socket_disable": True,
    "worker_tmp_dir": "/dev/shm" if os.access("/dev/shm", os.W_OK) else None,
    # Frozen objects are not scanned, so the workers go on sharing the memory that holds them.
    "pre_fork": lambda _arbiter, _worker: gc.freeze(),
    "post_worker_init": _prepare,
}


def serve(
    server: ASGIApp, listener: socket.socket, workers: int, ready: Callable[[], None]
) -> None:
    options = GUNICORN | {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "when_ready": lambda _arbiter: ready(),
    }

    class Application(BaseApplication):
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return server

    Application().run()
