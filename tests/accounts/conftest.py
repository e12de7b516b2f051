import re
import runpy

import pytest

from pyramid_site import account_settings
from tests.harness.players import make_player

PASSWORD = "seven rows of cards"
NEW_PASSWORD = {"password1": "a different pyramid", "password2": "a different pyramid"}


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


@pytest.fixture
def configure(settings, monkeypatch):
    """Sets variables, and changes the settings for mail and the organisation as a restart would."""

    def configure(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        for name, value in runpy.run_path(account_settings.__file__).items():
            if name.isupper() and re.search("EMAIL|ORGANISATION|ISSUER|PROVIDERS", name):
                setattr(settings, name, value)

    return configure


def grow_stale(client):
    """Makes the client's sign-in too old to change the ways in."""
    session = client.session
    session["signed_in_at"] = 0
    session.save()


def make_code(client):
    page = "/accounts/recovery-code/"
    return client.post(page, {"replaces": client.get(page).context["replaces"]}, follow=True).context["code"]
