"""One process, for where gunicorn does not run."""

import contextlib
import socket

import uvicorn
from flask import Flask

from bayesdash.serving.bridge import Bridge
from bayesdash.serving.connection import UVICORN


def serve_alone(server: Flask, listener: socket.socket) -> None:
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(uvicorn.Config(Bridge(server), **UVICORN)).run([listener])
