import datetime as dt

import pytest

from game.engine import deal_cards
from game.services.attempts import attempts
from tests.harness import cups
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


def watch(connect, site):
    return connect(site, path="/ws/v1/live?guest=1")


def names(show):
    return [run[1] for run in show["runs"]]


def test_a_new_site_shows_computers(site, connect):
    show = watch(connect, site).receive("show")
    assert (show["kind"], len(show["cards"])) == ("computers", 52)
    assert [name.endswith("(computer)") for name in names(show)] == [True] * 3


def test_a_dailys_runs_are_shown_only_once_its_day_has_closed(site, connect, daily, clock):
    record(make_player("ada"), WINNABLE_DEAL, WINNING_LINE)
    clock.move_to(f"{daily.date + dt.timedelta(days=1)} 00:50")
    viewer = watch(connect, site)
    assert viewer.receive("show")["kind"] == "computers"
    clock.advance(minutes=15)
    show = viewer.receive("show", lambda show: show["kind"] == "recording")
    assert (names(show), tuple(show["cards"])) == (["ada"], deal_cards(WINNABLE_DEAL))
    assert (show["day"], show["round"]) == (str(daily.date), None)


def test_a_cup_is_shown_thirty_seconds_late_and_any_racer_can_be_followed(site, connect, clock):
    clock.move_to(clock.now().replace(hour=17, minute=50))
    cup = [cups.enter(f"Racer{number}") for number in range(10)][-1]
    cup = cups.deal(cup, clock)
    for number, entry in enumerate(cup.round_entries.order_by("pk")):
        log = enumerate(WINNING_LINE[: 10 - number], 1)
        attempts.append([attempts.Entry(entry.pk, 1, seq, move, seq * 2500) for seq, move in log])
    clock.move_to(cup.starts_at + dt.timedelta(seconds=26))
    viewer = watch(connect, site)
    show = viewer.receive("show")
    assert (show["kind"], show["cards"], [run[-1] for run in show["runs"]]) == ("live", None, [[]] * 8)
    assert (show["day"], show["round"]) == (None, 1)

    clock.move_to(cup.starts_at + dt.timedelta(seconds=40))
    show = viewer.receive("show", lambda show: show["cards"])
    assert [at for _, at in show["runs"][0][-1]] == [2500, 5000, 7500, 10_000]
    viewer.send("racers")
    last = {name: run_id for run_id, name in viewer.receive("racers")["racers"]}["Racer9"]
    viewer.send("follow", racer=last)
    assert viewer.receive("followed")["run"][1:4] == ["Racer9", "guest", 10]
    assert viewer.receive("show")["runs"][0][-2] == 4, "A viewer is sent each move once."


def test_the_best_of_those_still_playing_are_sent_once_the_leaders_have_finished(site, connect, clock):
    clock.move_to(clock.now().replace(hour=17, minute=50))
    cup = cups.deal([cups.enter(f"Racer{number}") for number in range(10)][-1], clock)
    *finishers, slow, absent = cup.round_entries.order_by("pk").values_list("pk", flat=True)
    for attempt_id in [*finishers, slow]:
        gap_ms = 2000 if attempt_id == slow else 400
        log = enumerate(WINNING_LINE[:40] if attempt_id == slow else WINNING_LINE, 1)
        attempts.append([attempts.Entry(attempt_id, 1, seq, move, seq * gap_ms) for seq, move in log])
    for attempt_id in [*finishers, absent]:
        attempts.finish(attempt_id)
    clock.move_to(cup.starts_at + dt.timedelta(seconds=85))
    show = watch(connect, site).receive("show")
    assert ([run[0] for run in show["runs"]], show["playing"], show["racing"]) == (
        [*finishers, slow],
        [slow],
        1,
    )


def test_a_recording_plays_to_its_end(site, connect, daily, clock):
    record(make_player("ada"), WINNABLE_DEAL, WINNING_LINE, seconds=250)
    record(make_player("asleep"), WINNABLE_DEAL, WINNING_LINE, seconds=9000)
    clock.move_to(f"{daily.date + dt.timedelta(days=1)} 02:00")
    viewer = watch(connect, site)
    first = viewer.receive("show")
    assert (names(first), first["length_ms"]) == (["ada"], 250_000)
    clock.advance(seconds=248)
    assert viewer.receive("show", lambda show: show["runs"][0][-1][-1:] == [[WINNING_LINE[-1], 250_000]])
