"""gunicorn, with an event loop in each worker."""

import gc
import os
import resource
import signal
import socket
from collections.abc import Callable
from typing import Any

from flask import Flask
from gunicorn.app.base import BaseApplication
from uvicorn_worker import UvicornWorker

from bayesdash.serving.connection import GRACE_SECONDS, UVICORN

_OPEN_FILES = 10_000  # a browser opens six connections, and some systems allow only 256

GUNICORN: dict[str, Any] = {
    "worker_class": f"{__name__}.Worker",
    "graceful_timeout": GRACE_SECONDS + 1,
    "preload_app": True,
    "control_socket_disable": True,
    "worker_tmp_dir": "/dev/shm" if os.access("/dev/shm", os.W_OK) else None,
    "pre_fork": lambda _arbiter, _worker: gc.freeze(),  # workers share what is loaded, unscanned
}


class Worker(UvicornWorker):
    CONFIG_KWARGS = UVICORN

    def init_signals(self) -> None:
        """uvicorn raises a stop signal again once it has stopped; that is no crash to log."""
        super().init_signals()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self.handle_exit)

    def run(self) -> None:
        wrappers: list[Any] = self.sockets  # gunicorn's, which would be closed twice
        self.sockets = [each.sock for each in wrappers]
        super().run()

    def load_wsgi(self) -> None:
        from bayesdash.serving.bridge import Bridge  # with NumPy, which must wait for the app

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
        super().load_wsgi()
        self.wsgi = Bridge(self.wsgi)  # type: ignore[assignment, arg-type]


def serve(server: Flask, listener: socket.socket, workers: int, ready: Callable[[], None]) -> None:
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
