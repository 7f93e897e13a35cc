"""A short way from the callback's request to its reply.

Dash's general dispatch costs as much as computing a view. There is one callback, so its requests
are unwrapped here, in Dash's own wire format.
"""

import gzip
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import orjson
from flask import Flask, Response, request
from werkzeug.http import parse_accept_header

from bayesdash.web.safety import LARGEST_UPDATE, NOT_COMPRESSED

_LARGE_REPLY = 100_000  # bytes; below this, compressing costs more time than it saves
_JSON = (b"content-type", b"application/json")
_TEXT = (b"content-type", b"text/plain")


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class Endpoint(NamedTuple):
    """`callback` gets the input's value and the Accept-Language header."""

    path: str
    callback: Callable[[object, str], dict[str, Any]]

    def answer(self, body: bytes, headers: Mapping[bytes, bytes]) -> Answer:
        """The names of the `headers` are in lower case."""
        if headers.get(b"content-encoding"):
            return Answer(415, [_TEXT], NOT_COMPRESSED.encode())
        if len(body) > LARGEST_UPDATE:
            return Answer(413, [_TEXT], b"The request is too large.")
        match _decoded(body):
            case {"output": "reply.data", "inputs": [{"id": "update", "value": value}]}:
                reply = self.callback(value, headers.get(b"accept-language", b"").decode("latin-1"))
            case _:
                return Answer(400, [_TEXT], b"The dashboard's page makes no such request.")
        envelope = {"multi": True, "response": {"reply": {"data": reply}}}
        body = orjson.dumps(envelope, option=orjson.OPT_SERIALIZE_NUMPY)
        if len(body) > _LARGE_REPLY:
            accepted = headers.get(b"accept-encoding", b"").decode("latin-1")
            if parse_accept_header(accepted)["gzip"]:
                return Answer(200, [_JSON, (b"content-encoding", b"gzip")], gzip.compress(body, 1))
        return Answer(200, [_JSON], body)

    def replace_dispatch(self, server: Flask) -> None:
        """For any WSGI server. `Bridge` finds the endpoint, and calls it without Flask."""

        def view() -> Response:
            given = {k.lower().encode(): text.encode("latin-1") for k, text in request.headers}
            status, headers, body = self.answer(request.get_data(), given)
            return Response(body, status, [(k.decode(), text.decode()) for k, text in headers])

        server.view_functions[self.path] = view
        server.extensions["endpoint"] = self


def _decoded(body: bytes) -> object:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        return None
