"""Thirty people behind one address, at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from accounts.models import User
from game.services.rooms import seats
from tests.harness.rooms import as_player

CLASS = [f"pupil{number}" for number in range(30)]
PASSWORD = "seven rows of cards"


def together(act, names=CLASS):
    with ThreadPoolExecutor(len(names)) as threads:
        return {response.status for response in threads.map(act, names)}


def peak_megabytes(site):
    return int(Path(f"/proc/{site.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1000


def test_all_sign_up_sign_in_and_enter_a_room_in_level_memory(start_site, daily):
    site = start_site(DJANGO_SETTINGS_MODULE="pyramid_site.settings")  # Its hashes are the real ones.
    before = peak_megabytes(site)
    twice = [CLASS[0], *CLASS]  # One of them presses the button twice.
    form = {"password1": PASSWORD, "password2": PASSWORD, "csrfmiddlewaretoken": "t" * 32}

    def sign_up(name):
        return site.post("/accounts/signup/", form | {"username": name}, Accept="text/html")

    assert together(sign_up, twice) == {302}
    assert User.objects.count() == len(CLASS)
    assert together(lambda name: site.post("/accounts/login/", {"login": name, "password": PASSWORD})) == {
        302
    }
    assert peak_megabytes(site) - before < 450
    code = seats.open_room(as_player("teacher")).room.code
    assert together(lambda _: site.get(f"/race/{code}/")) == {302}
