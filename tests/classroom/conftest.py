from contextlib import ExitStack

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from bayesdash.settings import Settings
from bayesdash.web.classroom import router
from tests.postgres import Postgres


@pytest.fixture
def sqlite(tmp_path):
    return f"sqlite:///{tmp_path}/classes.db"


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database(request):
    found = request.getfixturevalue(request.param)
    return found if isinstance(found, str) else found.url


@pytest.fixture
def replica(sqlite):
    """Starts one more server, with only the routes of classes, given its settings.

    Its requests seem to come from the address `peer`.
    """
    with ExitStack() as running:

        def start(database=sqlite, peer="203.0.113.1", **settings):
            app = FastAPI()
            app.include_router(router(Settings(database=database, **settings)))
            client = TestClient(app, follow_redirects=False, client=(peer, 50000))
            return running.enter_context(client)

        yield start


@pytest.fixture
def host(replica, monkeypatch):
    """A server for requests that come one at a time, so it need not wait to gather them."""
    monkeypatch.setattr("bayesdash.classroom.batches._REST_SECONDS", 0)
    return replica()
