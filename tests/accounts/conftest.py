import pytest

from tests.harness.players import make_player

PASSWORD = "seven rows of cards"


@pytest.fixture(autouse=True)
def quick_hashes(settings):
    settings.PASSWORD_HASHERS = [*settings.PASSWORD_HASHERS, "django.contrib.auth.hashers.MD5PasswordHasher"][
        ::-1
    ]


@pytest.fixture
def sam(db):
    return make_player("Sam", password=PASSWORD)


@pytest.fixture
def sign_up(client, db):
    def sign_up(name, email="", password=PASSWORD, path="/accounts/signup/"):
        fields = {"username": name, "email": email, "password1": password, "password2": password}
        return client.post(path, fields)

    return sign_up


@pytest.fixture
def log_in(client, db):
    def log_in(login, password=PASSWORD, **fields):
        return client.post("/accounts/login/", {"login": login, "password": password, **fields})

    return log_in
