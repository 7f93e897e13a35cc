"""The `bayesdash` command."""

import argparse
import errno
import os
import socket
import sys
import threading
import webbrowser
from typing import TYPE_CHECKING

from bayesdash.settings import Settings

if TYPE_CHECKING:
    from dash import Dash

_ONE_THREAD_EACH = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")


def main() -> None:
    parser = argparse.ArgumentParser(prog="bayesdash", description="Serve the dashboard.")
    parser.add_argument("--host", help="127.0.0.1 by default; 0.0.0.0 serves the whole room")
    parser.add_argument("--port", help="8050 by default, or PORT")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    arguments = parser.parse_args()
    settings = Settings.from_environment({"BAYESDASH_HOST": arguments.host, "PORT": arguments.port})
    listener = _listen(settings)

    server = build(settings).server
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    url = f"http://{f'[{host}]' if ':' in host else host}:{settings.port}{settings.prefix}"

    def announce() -> None:
        print(f"bayesdash is at {url} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:
            threading.Timer(0.5, webbrowser.open, [url]).start()

    if sys.platform == "win32":  # gunicorn does not run there
        from bayesdash.serving.single import serve_alone

        announce()
        serve_alone(server, listener)
    else:
        from bayesdash.serving.workers import serve

        serve(server, listener, settings.workers, announce)


def build(settings: Settings | None = None) -> "Dash":
    # BLAS reads these when NumPy is imported; its threads would only fight the workers.
    for name in _ONE_THREAD_EACH:
        os.environ.setdefault(name, "1")
    from bayesdash.web import create_app

    return create_app(settings)


def _listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        return socket.create_server((settings.host, settings.port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"bayesdash: port {settings.port} is in use. Choose another with --port.")
        sys.exit(f"bayesdash: cannot listen on {settings.host}:{settings.port}: {error.strerror}")
