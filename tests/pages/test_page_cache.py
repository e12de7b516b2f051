import datetime as dt
import json
import re

import pytest
from django.core.signals import request_started

from game.models import DailyDeal
from game.services.clubs import owning
from game.services.cups import timetable
from game.services.daily import dailies
from game.services.rivals import follows
from pyramid_site.pages.queues import Queue
from tests.harness import cups
from tests.harness.players import make_player, record, sign_in
from tests.harness.processes import wait_until
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

SHARED = ("/", "/deal/", "/learn/", "/how-to-play/", "/embed/pyramid-solitaire", "/api/v1/daily/today/ghosts")


@pytest.fixture
def stopped_clock(clock, monkeypatch):
    """So that every request of a test falls in one second, unless the test moves the time."""
    moments = [clock.now()]
    monkeypatch.setattr("django.utils.timezone.now", lambda: moments[-1])
    return moments


@pytest.fixture
def worked_out():
    """The paths that reached Django."""
    paths = []

    def note(scope, **_):
        paths.append(scope["path"])

    request_started.connect(note)
    yield paths
    request_started.disconnect(note)


def cookie_of(player):
    return f"theme=dark; sessionid={sign_in(player)}"


def test_what_guests_see_is_worked_out_once(site, stopped_clock, worked_out):
    for path in SHARED:
        first, second = site.get(path), site.get(path, cookie="csrftoken=abc; other=1")
        assert (first.status, first.text) == (200, second.text)
        assert "set-cookie" not in second.headers
        assert not re.search(r'csrfmiddlewaretoken" value="\w', second.text)
    assert worked_out == list(SHARED)


def test_nothing_of_one_players_reaches_another_or_a_guest(site, stopped_clock):
    ada, lin, friend = map(make_player, ("adalovelace", "linus", "grace"))
    # With this many ahead of her, only a follower is given the friend's run to race.
    faster = [make_player(f"p{number}") for number in range(12)]
    for seconds, player in enumerate([*faster, friend], 30):
        record(player, WINNABLE_DEAL, WINNING_LINE, seconds)
    follows.follow(ada.pk, friend.pk)
    clubs = [owning.create(player.pk, f"Club of {player.username}") for player in (ada, lin)]
    secrets = ("adalovelace", "grace", clubs[0].invite_key)
    for path in SHARED:
        site.get(path, cookie=cookie_of(ada))
        for cookie in ("", cookie_of(lin)):
            text = site.get(path, cookie=cookie).text
            assert [secret for secret in secrets if secret in text] == []
    assert clubs[0].invite_key in site.get("/play/me?day=today", cookie=cookie_of(ada)).text
    assert "grace" in site.get("/api/v1/daily/today/ghosts", cookie=cookie_of(ada)).text


def test_players_share_one_page_and_each_gets_their_own_part(site, stopped_clock, worked_out):
    cookies = {name: cookie_of(make_player(name)) for name in ("ada", "lin")}
    for path in ("/", "/cup/"):
        assert "data-own-part" not in site.get(path).text
        [page] = {site.get(path, cookie=cookie).text for cookie in cookies.values()}
        assert "data-own-part" in page
    assert worked_out == ["/", "/", "/cup/", "/cup/"]
    for name, cookie in cookies.items():
        answer = site.get("/play/me", cookie=cookie)
        assert json.loads(answer.text)["attributes"]["data-player"] == name
        assert "no-store" in answer.headers["cache-control"]


def test_entrants_share_their_heats_page_and_everyone_else_is_sent_on(site, clock, ada):
    clock.move_to(timetable.current().opens_at)
    cup = [cups.enter(who) for who in (ada, "Mia")][-1]
    heat, own_part, elsewhere = f"/race/{cup.room_key}/", f"/play/me?heat={cup.slug}", f"/cup/{cup.slug}/"
    entrant, outsider = cookie_of(ada), cookie_of(make_player("lin"))
    assert site.get(heat).headers["location"] == elsewhere
    assert {"data-own-part" in site.get(heat, cookie=each).text for each in (entrant, outsider)} == {True}
    assert "go_to" not in json.loads(site.get(own_part, cookie=entrant).text)
    assert json.loads(site.get(own_part, cookie=outsider).text) == {"go_to": elsewhere}
    # The cached page cannot ask an account about the guest who entered from the same browser.
    assert "data-own-part" not in site.get(heat, cookie=f"{outsider}; racer=Mia").text


def test_a_win_shows_at_once(site, stopped_clock):
    def names():
        standings, rivals = (
            json.loads(site.get(f"/api/v1/daily/today{end}").text) for end in ("", "/ghosts")
        )
        return [row["name"] for row in standings["best"] + rivals["ghosts"]]

    assert names() == []
    record(make_player("ada"), WINNABLE_DEAL, WINNING_LINE)
    assert names() == ["ada", "ada"]


def test_a_new_day_shows_at_once(site, stopped_clock, daily):
    tomorrow = DailyDeal.objects.create(date=daily.date + dt.timedelta(days=1), deal=7, win_share=0.2, par=60)
    midnight = dt.datetime.combine(tomorrow.date, dt.time(), dt.UTC)
    for moment, deal in ((midnight - dt.timedelta(microseconds=1), WINNABLE_DEAL), (midnight, 7)):
        stopped_clock.append(moment)
        assert re.search(r"No\. (\d+)", site.get("/").text)[1] == str(deal)
        assert json.loads(site.get("/api/v1/daily/today").text)["deal"] == deal


def test_tomorrows_deal_is_ready_before_midnight_and_shown_to_nobody(site, clock, daily):
    clock.move_to(f"{daily.date}T23:55:00")
    site.call(site.application.runtime.days.prepare_tomorrow())
    tomorrow = wait_until(lambda: DailyDeal.objects.filter(date__gt=daily.date).first())
    assert dailies.stored(tomorrow.date) is dailies.with_deal(tomorrow.deal) is None
    for path in ("/?day={}", "/api/v1/daily/{}", "/api/v1/daily/{}/ghosts"):
        answer = site.get(path.format(tomorrow.date))
        assert answer.status == 404 and str(tomorrow.deal) not in answer.text


def test_only_the_parameters_that_a_view_reads_make_it_run_again(site, stopped_clock, worked_out):
    for path in ("/?utm=1", "/?today=2&days", "/", "/api/v1/cups/next?a=1", "/api/v1/cups/next?a=2"):
        assert site.get(path).status == 200
    assert worked_out == ["/", "/api/v1/cups/next"]
    assert site.get("/?utm=1&day=never&other").status == 404
    assert site.get("/deal/?number=7&x=1&passes=1").headers["location"] == "/deal/7/?passes=1"


def test_a_503_is_never_kept(site, stopped_clock):
    queue = site.admission.queues["pages"]
    site.admission.queues["pages"] = Queue(at_once=0, longest=1, wait_seconds=0.01, turn_seconds=1)
    assert site.get("/").status == 503
    site.admission.queues["pages"] = queue
    assert site.get("/").status == 200
