"""For `gunicorn app:server` and `python app.py`."""

from bayesdash.cli import build, main

if __name__ == "__main__":
    main()
else:
    app = build()
    server = app.server
