"""A short way from the callback's request to its reply.

Dash's general dispatch, with Flask's around it, costs as much as computing a view. There is one
callback, so its requests are unwrapped here, in Dash's own wire format.
"""

import gzip
from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
from werkzeug.exceptions import BadRequest, HTTPException
from werkzeug.http import parse_accept_header
from werkzeug.wsgi import get_input_stream

from bayesdash.web.safety import LARGEST_UPDATE, refuse_compressed, safety_headers

Callback = Callable[[object, str], dict[str, Any]]

_LARGE_REPLY = 100_000  # bytes; below this, compressing costs more time than it saves


def answering_directly(inner: WSGIApplication, path: str, callback: Callback) -> WSGIApplication:
    """`callback` gets the input's value and the Accept-Language header."""
    headers = safety_headers()

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"] != path or environ["REQUEST_METHOD"] != "POST":
            return inner(environ, start_response)
        try:
            value = _input_value(environ)
        except HTTPException as refusal:
            response = refusal.get_response()
            response.headers.extend(headers)
            return response(environ, start_response)
        reply = callback(value, environ.get("HTTP_ACCEPT_LANGUAGE", ""))
        envelope = {"multi": True, "response": {"reply": {"data": reply}}}
        body = orjson.dumps(envelope, option=orjson.OPT_SERIALIZE_NUMPY)
        described = [("Content-Type", "application/json")]
        if (
            len(body) > _LARGE_REPLY
            and parse_accept_header(environ.get("HTTP_ACCEPT_ENCODING"))["gzip"]
        ):
            body = gzip.compress(body, 1)
            described.append(("Content-Encoding", "gzip"))
        start_response("200 OK", [*described, ("Content-Length", str(len(body))), *headers])
        return [body]

    return application


def _input_value(environ: WSGIEnvironment) -> object:
    refuse_compressed(environ)
    body = get_input_stream(environ, max_content_length=LARGEST_UPDATE).read()
    try:
        envelope = orjson.loads(body)
    except orjson.JSONDecodeError:
        envelope = None
    match envelope:
        case {"output": "reply.data", "inputs": [{"id": "update", "value": value}]}:
            return value
    raise BadRequest("This is not a request that the dashboard's page makes.")
