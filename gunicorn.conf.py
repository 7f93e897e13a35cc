"""Gives `gunicorn app:server` the workers of the `bayesdash` command."""

from bayesdash.serving.workers import GUNICORN

globals().update(GUNICORN)
