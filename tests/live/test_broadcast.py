import datetime as dt
import threading

import pytest

from game.engine import deal_cards
from game.services import live
from game.services.attempts import attempts
from tests.harness import cups
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


def watch(connect, site):
    return connect(site, path="/ws/v1/live?guest=1")


def names(news):
    return [run[1] for run in news["runs"]]


def test_a_new_site_shows_computers(site, connect):
    news = watch(connect, site).receive("recording")
    assert (news["kind"], len(news["cards"])) == ("computers", 52)
    assert [name.endswith("(computer)") for name in names(news)] == [True] * 3


def test_a_dailys_runs_are_shown_only_once_its_day_has_closed(site, connect, daily, clock):
    record(make_player("ada"), WINNABLE_DEAL, WINNING_LINE)
    clock.move_to(f"{daily.date + dt.timedelta(days=1)} 00:50")
    viewer = watch(connect, site)
    assert viewer.receive("recording")["kind"] == "computers"
    clock.advance(minutes=15)
    news = viewer.receive("recording", lambda news: news["kind"] == "recording")
    assert (names(news), tuple(news["cards"])) == (["ada"], deal_cards(WINNABLE_DEAL))
    assert (news["day"], news["round"]) == (str(daily.date), None)


def test_a_cup_is_shown_thirty_seconds_late_and_any_racer_can_be_followed(site, connect, clock):
    clock.move_to(clock.now().replace(hour=17, minute=50))
    cup = [cups.enter(f"Racer{number}") for number in range(10)][-1]
    cup = cups.deal(cup, clock)
    for number, entry in enumerate(cup.round_entries.order_by("seat__nickname")):
        log = enumerate(WINNING_LINE[: 10 - number], 1)
        attempts.append([attempts.Entry(entry.pk, 1, seq, move, seq * 2500) for seq, move in log])
    clock.move_to(cup.starts_at + dt.timedelta(seconds=26))
    viewer = watch(connect, site)
    news = viewer.receive("recording")
    assert (news["kind"], news["cards"], [run[-1] for run in news["runs"]]) == ("live", None, [[]] * 8)
    assert (news["day"], news["round"]) == (None, 1)

    clock.move_to(cup.starts_at + dt.timedelta(seconds=40))
    news = viewer.receive("recording", lambda news: news["cards"])
    assert [at for _, at in news["runs"][0][-1]] == [2500, 5000, 7500, 10_000]
    viewer.send("racers")
    last = {name: run_id for run_id, name in viewer.receive("racers")["racers"]}["Racer9"]
    viewer.send("follow", racer=last)
    assert viewer.receive("followed")["run"][1:4] == ["Racer9", "guest", 10]
    assert viewer.receive("recording")["runs"][0][-2] == 4, "A viewer is sent each move once."


def test_the_best_of_those_still_playing_are_sent_once_the_leaders_have_finished(site, connect, clock):
    clock.move_to(clock.now().replace(hour=17, minute=50))
    cup = cups.deal([cups.enter(f"Racer{number}") for number in range(10)][-1], clock)
    *finishers, slow, absent = cup.round_entries.order_by("pk").values_list("pk", flat=True)
    entry_of = dict(cup.entries.values_list("player__attempts", "pk"))
    for place, attempt_id in enumerate([*finishers, slow]):
        gap_ms = 2000 if attempt_id == slow else 400 + place
        log = enumerate(WINNING_LINE[:40] if attempt_id == slow else WINNING_LINE, 1)
        attempts.append([attempts.Entry(attempt_id, 1, seq, move, seq * gap_ms) for seq, move in log])
    for attempt_id in [*finishers, absent]:
        attempts.finish(attempt_id)
    clock.move_to(cup.starts_at + dt.timedelta(seconds=85))
    news = watch(connect, site).receive("recording")
    assert ([run[0] for run in news["runs"]], news["playing"], news["racing"]) == (
        [entry_of[each] for each in [*finishers, slow]],
        [entry_of[slow]],
        1,
    )


def test_a_finished_recording_is_sent_whole_and_plays_to_its_end(site, connect, daily, clock):
    record(make_player("ada"), WINNABLE_DEAL, WINNING_LINE, seconds=250)
    record(make_player("asleep"), WINNABLE_DEAL, WINNING_LINE, seconds=9000)
    clock.move_to(f"{daily.date + dt.timedelta(days=1)} 02:00")
    viewer = watch(connect, site)
    first = viewer.receive("recording")
    assert (names(first), first["length_ms"]) == (["ada"], 250_000)
    assert first["runs"][0][-1][-1] == [WINNING_LINE[-1], 250_000]
    clock.advance(seconds=248)
    assert watch(connect, site).receive("recording") == first
    clock.advance(seconds=20)
    assert viewer.receive("recording")["zero_at"] > first["zero_at"] + 250_000, "Nothing comes in between."


def test_the_places_are_those_of_the_break(site, connect, clock):
    clock.move_to(clock.now().replace(hour=17, minute=50))
    cup = [cups.enter(name) for name in ("Stuck", "Failed", "Left", "Idle", "Too fast")][-1]
    short = list(WINNING_LINE[:-1])
    cup = cups.play_round(cup, clock, {"Stuck": 90, "Failed": short, "Left": 40, "Too fast": 50})
    cup = cups.play_round(cup, clock, {"Stuck": short, "Failed": 60, "Too fast": 1})
    runs = watch(connect, site).receive("recording")["runs"]
    ranked = [(entry.name, entry.rank) for entry in cup.entries.ranked()]
    assert ranked == [("Failed", 1), ("Stuck", 2), ("Left", 3)]
    assert [(run[1], run[3]) for run in runs] == [*ranked, ("Idle", None)]


def test_a_round_is_read_ahead_and_goes_on_while_the_database_is_slow(site, connect, clock, monkeypatch):
    clock.move_to(clock.now().replace(hour=17, minute=50))
    cup = cups.deal(cups.enter("Bo"), clock)
    log = enumerate(WINNING_LINE[:20], 1)
    attempts.append(
        [attempts.Entry(cup.round_entries.get().pk, 1, seq, move, seq * 2000) for seq, move in log]
    )
    clock.move_to(cup.starts_at + dt.timedelta(seconds=41))
    readings, is_answering, moves_of = [], threading.Event(), live.moves_of

    def slow_after_the_first(attempt_ids):
        readings.append(attempt_ids)
        if len(readings) > 1:
            is_answering.wait(10)
        return moves_of(attempt_ids)

    def wait_for_moves(count):
        viewer.receive("recording", lambda news: news["runs"][0][-2] + len(news["runs"][0][-1]) >= count)

    monkeypatch.setattr(live, "moves_of", slow_after_the_first)
    for _ in range(5):
        viewer = watch(connect, site)
        wait_for_moves(5)
    clock.advance(seconds=10)
    wait_for_moves(10)
    assert len(readings) == 1
    clock.advance(seconds=10)
    wait_for_moves(15)
    clock.advance(seconds=10)
    wait_for_moves(20)
    assert len(readings) == 2
    is_answering.set()
