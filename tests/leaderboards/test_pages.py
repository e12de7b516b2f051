import pytest

from game.models import Attempt
from game.services.moderation import reviews
from game.services.rivals import follows
from tests.harness.players import make_player
from tests.harness.records import make_field, play_daily

DAY, TABLE = "/daily/2026/12/25/", "/daily/2026/12/table/"

pytestmark = pytest.mark.both_databases


@pytest.fixture(autouse=True)
def _christmas(db, clock):
    clock.move_to("2026-12-25 12:00")


def listed(response):
    return [(row.rank, row.name) for row in response.context["rows"]]


@pytest.mark.parametrize("path", [DAY, f"{DAY}?board=first", TABLE])
def test_a_board_is_paged_with_the_viewers_row_pinned_where_it_is_missing(client, clock, path):
    client.force_login(make_field(clock, 27)[26])
    first = client.get(path)
    assert listed(first) == [(place + 1, f"p{place}") for place in range(25)]
    assert (first.context["pinned"].rank, first.context["own_page"]) == (27, 2)
    second = client.get(path + ("&" if "?" in path else "?") + "page=2")
    assert (listed(second), second.context["pinned"]) == ([(26, "p25"), (27, "p26")], None)


@pytest.mark.parametrize("path", [f"{DAY}?", f"{DAY}?board=first&", f"{TABLE}?"])
def test_any_board_filters_to_the_followed_ranked_among_themselves(client, clock, path):
    players = make_field(clock, 5)
    assert client.get(f"{path}following=1").url.startswith("/accounts/login/?next=/daily/")
    for other in (players[4], players[1], make_player("idle")):
        follows.follow(players[2].pk, other.pk)
    client.force_login(players[2])
    assert listed(client.get(f"{path}following=1")) == [(1, "p1"), (2, "p2"), (3, "p4")]


@pytest.mark.parametrize("path", [DAY, f"{DAY}?board=first", TABLE])
def test_suspended_players_and_held_or_hidden_results_are_on_no_board(client, clock, path):
    suspended, fair = make_field(clock, 2)
    suspended.is_active = False
    suspended.save()
    play_daily(clock, make_player("held"), seconds=1)
    reviews.set_review(play_daily(clock, make_player("hidden")).pk, Attempt.Review.HIDDEN)
    assert listed(client.get(path)) == [(1, fair.username)]


def test_the_clear_rate_is_the_share_of_first_tries_that_won(client, clock):
    make_field(clock, 1)
    for name in ("ada", "lin"):
        play_daily(clock, player := make_player(name), moves=0)
    play_daily(clock, player)
    page = client.get(f"{DAY}?board=first").text
    assert "<dt>Players cleared</dt><dd>2</dd>" in page
    assert "<dt>Clear rate</dt><dd>33%</dd>" in page
    assert page.count(">28 left</a>") == 2


def test_every_time_links_to_its_replay_and_the_viewers_bin_is_marked(client, clock):
    client.force_login(make_field(clock, 7)[6])
    response = client.get(DAY)
    for place, attempt in enumerate(Attempt.objects.order_by("time_ms")):
        assert f'href="/replay/{attempt.pk}/">0:4{place}.0</a>' in response.text
    assert [(bar.bin.count, bar.is_own) for bar in response.context["histogram"][:2]] == [
        (5, False),
        (2, True),
    ]
    assert "7th of 7" in response.text


def test_the_monthly_table_ranks_by_days_on_the_day_then_by_total_time(client, clock):
    steady, quick, slow, late = map(make_player, ("steady", "quick", "slow", "late"))
    play_daily(clock, quick, "2026-11-30 23:59:30")
    play_daily(clock, steady, "2026-12-01 00:00:01", seconds=200)
    play_daily(clock, slow, seconds=90)
    play_daily(clock, late, "2026-12-31 12:00", day="2026-12-01")
    play_daily(clock, quick, seconds=80)
    play_daily(clock, quick, seconds=50)
    play_daily(clock, steady, "2026-12-31 23:59:30", seconds=100)
    play_daily(clock, slow, "2027-01-01 00:05")
    rows = [(row.name, row.days, row.total_ms) for row in client.get(TABLE).context["rows"]]
    assert rows == [("steady", 2, 300_000), ("quick", 1, 50_000), ("slow", 1, 90_000)]
    assert listed(client.get("/daily/2027/01/table/")) == [(1, "slow")]
