import pytest


@pytest.fixture
def site(server, daily):
    return server
