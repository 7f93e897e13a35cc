import pytest

from bayesdash.settings import Settings
from bayesdash.web import create_app


@pytest.fixture(scope="session")
def client():
    return create_app(Settings()).server.test_client()
