"""The only part that knows Dash and FastAPI. It names no tab and does no statistics."""

from bayesdash.web.app import create_app

__all__ = ["create_app"]
