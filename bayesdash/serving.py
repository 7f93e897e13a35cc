"""The production server: gunicorn with gevent, where an idle or slow connection costs nothing."""

import gc
import io
import os
import socket
import time
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from gevent import monkey
from gevent.local import local
from gunicorn.app.base import BaseApplication
from gunicorn.workers.ggevent import GeventWorker

from bayesdash.tables import MAX_BYTES

_LARGE_BODY = 8_000  # bytes; a file, or a table of hundreds of rows
_SLOW_SECONDS = 0.02
_SLOW_AT_ONCE = 2  # reading a million rows takes 200 MB


class Worker(GeventWorker):
    def patch(self) -> None:
        """Only sockets wait cooperatively: the app is loaded by now, with real locks."""
        monkey.patch_socket(dns=False)
        self.sockets = [socket.socket(fileno=each.detach()) for each in self.sockets]


def serve(
    application: WSGIApplication, listener: socket.socket, workers: int, ready: Callable[[], None]
) -> None:
    options: dict[str, Any] = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": f"{__name__}.Worker",
        "worker_connections": 4000,
        "keepalive": 75,
        "graceful_timeout": 5,
        "preload_app": True,
        "control_socket_disable": True,
        "worker_tmp_dir": "/dev/shm" if os.access("/dev/shm", os.W_OK) else None,
        "limit_request_line": 8190,
        "when_ready": lambda _arbiter: ready(),
        # Without this, a connection whose next request has already come goes first for ever.
        "post_request": lambda _worker, _request, _environ, _response: gevent.sleep(0),
    }

    class Server(BaseApplication):
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return _slow_requests_aside(application)

    gc.freeze()  # what is loaded by now stays: workers share its pages and never scan it
    Server().run()


def _slow_requests_aside(inner: WSGIApplication) -> WSGIApplication:
    """gevent never interrupts a request, so one that may be slow gets a real thread.

    It may be if its body is large, or if the last one on its connection was: drags repeat.
    """
    connection = local()

    def timed(environ: WSGIEnvironment, start: StartResponse) -> tuple[Iterable[bytes], bool]:
        before = time.thread_time()
        return inner(environ, start), time.thread_time() - before > _SLOW_SECONDS

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        length = int(environ.get("CONTENT_LENGTH") or 0)
        least = 0 if getattr(connection, "was_slow", False) else _LARGE_BODY
        if least < length <= MAX_BYTES:
            environ["wsgi.input"] = io.BytesIO(environ["wsgi.input"].read(length))
            threads = gevent.get_hub().threadpool
            threads.maxsize = _SLOW_AT_ONCE
            body, connection.was_slow = threads.apply(timed, (environ, start_response))
        else:
            body, connection.was_slow = timed(environ, start_response)
        return body

    return application
