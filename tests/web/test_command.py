"""The `bayesdash` command, as its own process."""

import json
import os
import re
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import ExitStack

import pytest

from tests.asking import callback_body
from tests.serving import COMMAND, Server


def run(*arguments, **settings):
    command = [*COMMAND, *arguments]
    return subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)


def test_a_port_in_use_gets_a_plain_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        stopped = run("--port", str(port))
    assert stopped.returncode == 1
    assert stopped.stderr == f"bayesdash: port {port} is in use. Choose another with --port.\n"


@pytest.mark.parametrize(
    ("name", "value"),
    [("PORT", "http"), ("BAYESDASH_LANGUAGE", "fr"), ("BAYESDASH_EMBED", "x; script-src *")],
)
def test_a_bad_setting_is_named(name, value):
    stopped = run(**{name: value})
    assert stopped.returncode == 1 and stopped.stderr.startswith(f"bayesdash: {name}=")


def request_bytes():
    body = json.dumps(callback_body({"path": "beta"})).encode()
    head = "POST /_dash-update-component HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"
    return f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body


ALONE = """
import os, socket
from bayesdash.cli import build
from bayesdash.serving.single import serve_alone
serve_alone(build().server, socket.create_server(("127.0.0.1", int(os.environ["PORT"]))))
"""
WAYS_TO_START = {
    "bayesdash": COMMAND,
    "python app.py": [sys.executable, "app.py", "--no-browser"],
    "gunicorn app:server": [
        "sh",
        "-c",
        'exec "$0" -m gunicorn -b 127.0.0.1:$PORT app:server',
        sys.executable,
    ],
    "as on Windows": [sys.executable, "-c", ALONE],
}


@pytest.mark.parametrize("command", WAYS_TO_START.values(), ids=WAYS_TO_START)
def test_idle_and_slow_connections_leave_room_for_others(command):
    with Server(command) as server, ExitStack() as connections:
        for sent in [0, 30, -30] * 200:  # nothing, part of the head, part of the body
            stalled = connections.enter_context(
                socket.create_connection(("127.0.0.1", server.port))
            )
            stalled.sendall(request_bytes()[:sent])
        # Shorter than any time-out after which the server would give up on the stalled ones.
        with urllib.request.urlopen(f"{server.url}/beta", timeout=4.5) as response:
            assert response.status == 200


def test_a_connection_that_falls_silent_is_closed():
    impatient = (
        "from bayesdash.serving.connection import UVICORN\nUVICORN['timeout_keep_alive'] = 1"
    )
    with Server([sys.executable, "-c", impatient + ALONE]) as server:
        for sent in (0, 30, -30):
            with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
                connection.sendall(request_bytes()[:sent])
                assert connection.recv(1) == b""


def test_an_endless_head_is_refused():
    with Server() as server, socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.settimeout(30)
        connection.sendall(b"GET /beta HTTP/1.1\r\nX: " + b"x" * 64_000)
        assert connection.recv(12) == b"HTTP/1.1 400"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no stop signal")
def test_a_stop_signal_lets_a_request_finish(capfd):
    with Server() as server, socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(request_bytes()[:-30])
        time.sleep(0.5)
        server.process.terminate()
        time.sleep(1.5)
        connection.sendall(request_bytes()[-30:])
        assert connection.recv(15) == b"HTTP/1.1 200 OK"
    assert server.process.returncode == 0
    assert not re.search("Error|SIGTERM|Traceback", capfd.readouterr().err)
