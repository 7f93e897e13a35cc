"""Which requests leave the worker's own thread, so that the others are not kept waiting."""

import io
import threading
import time

import pytest

serving = pytest.importorskip("bayesdash.serving", reason="gunicorn does not run on Windows")


def test_a_large_request_and_the_one_after_a_slow_one_get_a_thread():
    def inner(environ, _start_response):
        busy_until = time.thread_time() + (0.03 if environ["wsgi.input"].read() == b"slow" else 0)
        while time.thread_time() < busy_until:
            pass
        return [threading.get_ident()]

    application = serving._slow_requests_aside(inner)

    def is_set_aside(body):
        environ = {"CONTENT_LENGTH": str(len(body)), "wsgi.input": io.BytesIO(body)}
        return application(environ, None) != [threading.get_ident()]

    bodies = [b"quick", b"x" * 9000, b"slow", b"slow", b"quick", b"quick"]
    assert [is_set_aside(body) for body in bodies] == [False, True, False, True, True, False]
