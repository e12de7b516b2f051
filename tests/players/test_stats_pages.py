import datetime as dt

import pytest

from game.models import Attempt, Follow
from game.services.attempts import attempts
from game.services.rivals import follows
from game.views.records import charts
from tests.harness.players import make_player, record
from tests.harness.records import play_daily


@pytest.fixture
def ada(daily):
    return make_player("Ada O'Neil")


PROFILE = "/players/Ada%20O'Neil/"


def test_a_profile_is_found_however_the_name_is_typed_and_the_name_stays_text(client, ada):
    assert '<bdi translate="no">Ada O&#x27;Neil</bdi></h1>' in client.get(PROFILE.lower()).text


def test_a_suspended_player_has_no_profile(client, ada):
    ada.is_active = False
    ada.save()
    assert client.get(PROFILE).status_code == 404


def test_a_held_result_shows_to_its_player_alone(client, clock, ada):
    replay = f"/review/{play_daily(clock, ada, seconds=1).pk}/"
    assert replay not in client.get(PROFILE).text
    client.force_login(ada)
    page = client.get("/stats/").text
    assert replay in page
    assert "ranks once it is confirmed" in page


def test_the_history_is_paged_latest_first_and_keeps_to_its_variant(client, ada):
    for deal in range(26):
        record(ada, deal, ["turn"], passes=1)
    assert client.get(PROFILE).context["history"] == []
    assert 'href="?passes=1&amp;page=2#history"' in client.get(f"{PROFILE}?passes=1").text
    assert [attempt.deal for attempt in client.get(f"{PROFILE}?passes=1&page=2").context["page"]] == [0]


def test_the_history_hides_a_secret_deals_number(client, ada, monkeypatch):
    Attempt.objects.filter(pk=record(ada, 987654321, ["turn"]).pk).update(mode=Attempt.Mode.ROOM)
    assert "Room race, deal 987654321" in client.get(PROFILE).text
    monkeypatch.setattr(attempts, "is_secret", lambda attempt: True)
    page = client.get(PROFILE).text
    assert "Room race" in page
    assert "987654321" not in page


def test_following_twice_or_unfollowing_twice_does_no_harm(client, ada):
    client.force_login(lin := make_player("lin"))
    for form, circle in (({}, [lin.pk, ada.pk]), ({"stop": ""}, [lin.pk])):
        for _ in range(2):
            assert client.post(f"/follow/{ada.pk}/", form).url == PROFILE
            assert follows.circle(lin.pk) == circle


def test_a_guest_is_sent_to_sign_in_and_a_link_cannot_follow(client, ada):
    assert client.post(f"/follow/{ada.pk}/").url.startswith("/accounts/login/?next=/players/")
    client.force_login(make_player("lin"))
    assert client.get(f"/follow/{ada.pk}/").status_code == 405
    assert not Follow.objects.exists()


def test_following_oneself_or_too_many_is_refused_with_the_reason(client, ada, monkeypatch):
    monkeypatch.setattr(follows, "MOST_FOLLOWED", 1)
    client.force_login(ada)
    follows.follow(ada.pk, make_player("lin").pk)
    sam = make_player("sam")
    assert "cannot follow yourself" in client.post(f"/follow/{ada.pk}/", follow=True).text
    assert "Unfollow one first" in client.post(f"/follow/{sam.pk}/", follow=True).text
    assert Follow.objects.count() == 1


def test_a_very_slow_win_does_not_flatten_the_chart_of_times(clock):
    chart = charts.times([(clock.now(), ms) for ms in (60_000, 30_000, 7_200_000)])
    assert [point.y for point in chart.points] == ["66.67%", "83.33%", "0.00%"]
    assert (chart.fastest.time_ms, chart.is_capped) == (30_000, True)


def test_the_activity_map_runs_from_a_monday_to_today_through_a_leap_day():
    leap_day, today = dt.date(2028, 2, 29), dt.date(2028, 3, 1)
    activity = charts.activity({leap_day: 4, today: 1}, today)
    assert activity.squares[0] == (dt.date(2027, 3, 1), 0, 0, 0, 0)
    assert activity.squares[-2:] == [(leap_day, 4, 3, 728, 14), (today, 1, 1, 728, 28)]
    assert (activity.games, activity.days, len(activity.months)) == (5, 2, 13)
