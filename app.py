"""For `gunicorn app:server` and `python app.py`."""

from bayesdash.cli import main
from bayesdash.web import create_app

app = create_app()
server = app.server

if __name__ == "__main__":
    main()
