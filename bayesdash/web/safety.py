"""Headers, limits and errors that hold for every request."""

from dash import Dash
from flask import Response, abort, request
from werkzeug.exceptions import HTTPException

from bayesdash.settings import Settings
from bayesdash.web.reply import log_fault

LARGEST_UPDATE = 4 * 2**20


def guard(app: Dash, settings: Settings) -> None:
    policy = [
        "default-src 'self'",
        f"script-src 'self' {' '.join(app.csp_hashes())}",
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
    ]
    if settings.embed != "*":  # as a source, * would shut out a book opened from disk
        policy.append(f"frame-ancestors 'self' {settings.embed}".replace("'self' 'none'", "'none'"))
    headers = [
        ("Content-Security-Policy", "; ".join(policy)),
        ("X-Content-Type-Options", "nosniff"),
        ("Referrer-Policy", "no-referrer"),
    ]

    def refuse_compressed() -> None:
        # The page never sends one, and a small compressed body can be a huge one.
        if request.environ.get("HTTP_CONTENT_ENCODING"):
            abort(415, "Compressed request bodies are not accepted.")

    def add_headers(response: Response) -> Response:
        response.headers.extend(headers)
        return response

    def plain_error(error: Exception) -> HTTPException | tuple[str, int]:
        if isinstance(error, HTTPException):
            return error
        # Views catch their own faults, so Dash raises only on a request it cannot make out.
        if str(request.endpoint).startswith(settings.prefix + "_dash-"):
            return "This is not a request that the dashboard's page makes.", 400
        log_fault(error)
        return "The dashboard could not answer this request.", 500

    app.server.config["MAX_CONTENT_LENGTH"] = LARGEST_UPDATE
    app.server.before_request(refuse_compressed)
    app.server.after_request(add_headers)
    app.server.register_error_handler(Exception, plain_error)
