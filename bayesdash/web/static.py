"""Scripts and styles, compressed once and kept by browsers for a year."""

import gzip
import re

from dash import Dash
from dash.fingerprint import check_fingerprint
from flask import Response, request

_FOREVER = "public, max-age=31536000, immutable"
_LOADED_LATER = (
    "_dash-component-suites/dash/dcc/async-graph.js",
    "_dash-component-suites/dash/dcc/async-datepicker.js",  # holds code that the graph shares
    "_dash-component-suites/plotly/package_data/plotly.min.js",
)


def serve_compressed(app: Dash) -> None:
    files: dict[str, tuple[bytes, str]] = {}

    def stored() -> Response | None:
        if request.method != "GET" or not request.accept_encodings["gzip"]:
            return None
        path, is_versioned = check_fingerprint(request.path)
        if path not in files:
            return None
        body, content_type = files[path]
        keep = _FOREVER if is_versioned or "m" in request.args else "no-cache"
        headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding", "Cache-Control": keep}
        return Response(body, headers=headers, content_type=content_type)

    app.server.before_request(stored)
    # Flask takes no new hooks once it has served a request, so the files are fetched last.
    files.update(_fetch(app))


def _fetch(app: Dash) -> dict[str, tuple[bytes, str]]:
    """Everything that the page loads, asked of the app itself before the workers fork."""
    client, prefix = app.server.test_client(), app.config.routes_pathname_prefix
    linked = re.findall(r'(?:src|href)="(/[^"?]+\.(?:js|css))', client.get(prefix).text)
    files = {}
    for address in (*linked, *(prefix + path for path in _LOADED_LATER)):
        with client.get(address) as response:
            files[check_fingerprint(address)[0]] = (
                gzip.compress(response.data, 9),
                response.content_type,
            )
    return files
