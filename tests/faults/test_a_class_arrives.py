"""Thirty people behind one address, at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher, make_password

from accounts.models import User
from game.services.rooms import seats
from tests.harness.players import make_player
from tests.harness.rooms import as_player

CLASS = [f"pupil{number}" for number in range(30)]
PASSWORD = "seven rows of cards"


def together(act, names=CLASS):
    with ThreadPoolExecutor(len(names)) as threads:
        return {response.status for response in threads.map(act, names)}


def peak_megabytes(site):
    status = Path(f"/proc/{site.page_process().pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1000


def sign_up(site, name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, "csrfmiddlewaretoken": "t" * 32}
    return site.post("/accounts/signup/", form, Accept="text/html")


def sign_in(site, name):
    return site.post("/accounts/login/", {"login": name, "password": PASSWORD})


@pytest.mark.both_databases
def test_all_sign_up_sign_in_and_enter_a_room(site):
    twice = [CLASS[0], *CLASS]  # One of them presses the button twice.
    assert together(partial(sign_up, site), twice) == {302}
    assert User.objects.count() == len(CLASS)
    assert together(partial(sign_in, site)) == {302}
    code = seats.open_room(as_player("teacher")).room.code
    assert together(lambda _: site.get(f"/race/{code}/")) == {302}


def test_their_passwords_are_checked_a_few_at_a_time(start_site, daily):
    site, names = start_site(DJANGO_SETTINGS_MODULE="pyramid_site.settings"), CLASS[:12]
    for name in names:
        make_player(name)
    # Checking a real hash takes 100 MB.
    User.objects.update(password=make_password(PASSWORD, hasher=Argon2PasswordHasher()))
    assert sign_in(site, names[0]).status == 302
    with_one = peak_megabytes(site)
    assert with_one > 150, "The process that is measured must be the one that hashes."
    assert together(partial(sign_in, site), names) == {302}
    assert peak_megabytes(site) - with_one < 300
