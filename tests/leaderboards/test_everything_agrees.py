"""People play at random over several days, and whatever is derived from their games must agree.

After each step, every page and frame must match a plain model, and every stored table one that is rebuilt.
Set SEEDS to try more histories than the usual few.
"""

import datetime as dt
import html
import json
import os
import random
import re
from dataclasses import dataclass, field

import pytest
from django.test import Client
from django.urls import reverse

from accounts import guests
from accounts.models import User
from game.formats import clock as clock_time
from game.formats import ordinal, result_time
from game.models import Attempt
from game.services.clubs import owning
from game.services.moderation import reviews
from game.services.players import summary
from tests.harness.clubs import guest_socket, join
from tests.harness.players import make_player
from tests.harness.records import daily_on, line_of
from tests.leaderboards.history import History
from tests.leaderboards.proving import win_quick_race
from tests.leaderboards.rebuilding import race_results, rebuilt_tables, stored_tables

DAY = dt.timedelta(days=1)
# Seconds a move, and the leaderboards that such a win waits for: before a quick race, and after it.
PACES = {
    "slow": (2, set(), set()),
    "fast": (0.8, {"first"}, set()),
    "very fast": (0.23, {"first", "best"}, {"first"}),
    "inhuman": (0, {"first", "best"}, {"first", "best"}),
}
PROOF_PACE = 0.9


@dataclass
class Played:
    date: dt.date
    attempt: int | None
    time_ms: int | None
    left: int
    moves: int
    assisted: bool
    pace: str
    waits: set
    number: int

    @property
    def merit(self):
        return self.left, self.time_ms or 0, self.moves, self.number

    def waits_for(self, board, in_club):
        return board in self.waits and (self.pace == "inhuman" or not in_club)


@dataclass(eq=False)
class Person:
    name: str
    account: User | None = None
    secret: str = ""  # while they are a guest
    is_proven: bool = False
    ranks_from: dt.date = dt.date.min
    games: list = field(default_factory=list)
    browser: Client = field(default_factory=Client)

    def on(self, date):
        return [game for game in self.games if game.date == date]

    def result(self, date, board, *, in_club=False):
        """The game that counts on that leaderboard, if any."""
        games = self.on(date)[:1] if board == "first" else [game for game in self.on(date) if not game.left]
        counted = [game for game in games if not (game.assisted or game.waits_for(board, in_club))]
        return min(counted, key=lambda game: game.merit, default=None)

    def streak(self, today):
        won = {game.date for game in self.games if not game.left}
        runs = [0]
        for last in (today, today - DAY, today - 2 * DAY):
            runs.append(next(length for length in range(99) if last - length * DAY not in won))
        return max(runs)


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def section(page, start, end):
    return page.split(start, 1)[1].split(end, 1)[0] if start in page else ""


def names_in(markup):
    return re.findall(r'<bdi translate="no">(\w+)</bdi>', markup)


def rank_of(person, rows):
    return next((rank for rank, row in enumerate(rows, 1) if row[0] is person), None)


class Days:
    """Plays on the site, and keeps its own account of who stands where."""

    def __init__(self, site, connect, clock, seed):
        self.site, self.connect, self.clock, self.chance = site, connect, clock, random.Random(seed)
        self.people = [Person(name, make_player(name, is_proven=False)) for name in ("ada", "bo", "cy")]
        self.club = owning.create(self.people[0].account.pk, "Friends")
        self.members, self.played = [self.people[0]], 0
        for person in self.people:
            person.browser.force_login(person.account)
        for name in ("gus", "hal"):
            join(self.club, name)
            self.people.append(Person(name, secret=name))
            self.people[-1].browser.cookies[guests.COOKIE] = name
            self.members.append(self.people[-1])

    @property
    def today(self):
        return self.clock.now().date()

    # The model

    def board(self, date, board):
        listed = [each for each in self.people if each.account and each.ranks_from <= date]
        rows = [(person, game) for person in listed if (game := person.result(date, board))]
        return sorted(rows, key=lambda row: row[1].merit)

    def place(self, person, date, board, game):
        if not game:
            return None
        games = [each for other, each in self.board(date, board) if other is not person] + [game]
        rank = 1 + sum(each.merit < game.merit for each in games)
        return rank, len(games), sum(not each.left for each in games), game.time_ms, game.left

    def standing(self, person, date):
        """The places of the first try and the best time, and those that are waiting."""
        first, best = (person.result(date, board) for board in ("first", "best"))
        unaided = [game for game in person.on(date) if not game.assisted]
        waiting_first = next((game for game in person.on(date)[:1] if game in unaided and game.waits), None)
        faster = [game for game in unaided if "best" in game.waits and (not best or game.merit < best.merit)]
        waiting_best = min(faster, key=lambda game: game.merit, default=None)
        games = [("first", first), ("best", best), ("first", waiting_first), ("best", waiting_best)]
        return [self.place(person, date, board, game) for board, game in games]

    # The steps. Each returns the person whose pages are then checked.

    def play(self, person, *, pace="slow", loses=False, hint=False):
        if person.secret:
            socket = guest_socket(self.site, person.secret)
        else:
            socket = self.connect(self.site, person.account)
        line = line_of(daily_on(self.today).deal)
        started = socket.start(daily="today")
        if hint:
            assert socket.ask("hint")["type"] == "hint"
        moves = line[: self.chance.choice([0, 3, 12, 30])] if loses else line
        left = socket.play(*moves[:-1])["left"] if moves else 28
        seconds, unproven, proven = PACES[pace]
        self.clock.advance(seconds=seconds * len(line) * self.chance.uniform(1, 1.05))
        told = socket.ask("give_up") if loses else socket.play(moves[-1])
        socket.close()
        self.played += 1
        waits = set() if loses else set(proven if person.is_proven else unproven)
        figures = told.get("time_ms"), left if loses else 0, told.get("moves", max(0, len(moves) - 1))
        assisted = hint or started["assisted"]
        person.games.append(Played(self.today, started["id"], *figures, assisted, pace, waits, self.played))
        self.check_standing(told["day"], person)
        self.check_club_place(told, person)
        if not loses and person.account:
            first, best, *_ = self.standing(person, self.today)
            assert (told["rank"], told["best_ms"]) == ((best[0], best[3]) if best else (None, None))
            assert told.get("first_try") == (first and list(first[:2]))
            assert told["ranked"] == (not assisted and "best" not in waits)
        return person, told

    def win(self):
        return self.play(self.chance.choice(self.people))[0]

    def lose(self):
        return self.play(self.chance.choice(self.people), loses=True)[0]

    def take_a_hint(self):
        return self.play(self.chance.choice(self.people), hint=True, loses=self.chance.random() < 0.5)[0]

    def win_fast(self):
        return self.play(self.chance.choice(self.people), pace=self.chance.choice([*PACES][1:]))[0]

    def prove(self):
        accounts = [each for each in self.people if each.account]
        waiting = [each for each in accounts if any(game.waits for game in each.on(self.today))]
        person = self.chance.choice(waiting or accounts)
        win_quick_race(person.account, PROOF_PACE, self.clock)
        person.is_proven = True
        for game in person.on(self.today):
            game.waits &= PACES[game.pace][2]
        return person

    def release(self):
        waiting = [(person, game) for person in self.people for game in person.games if game.waits]
        if not waiting:
            return self.win_fast()
        person, game = self.chance.choice(waiting)
        reviews.set_review(game.attempt, Attempt.Review.CLEAR)
        game.waits = set()
        return person

    def sign_up(self, person=None):
        if not (person := person or next((each for each in self.people if each.secret), None)):
            return self.visit_and_sign_up()
        password = "a long and unusual phrase"
        form = {"username": person.name, "password1": password, "password2": password, "remember": "on"}
        assert person.browser.post(reverse("account_signup"), form).status_code == 302
        person.account, person.secret, person.ranks_from = (
            User.objects.get(username=person.name),
            "",
            self.today,
        )
        return person

    def visit_and_sign_up(self):
        """The place that a visitor is promised is checked in `play`, and the one that they get afterwards."""
        visitor = Person(f"new{self.played}")
        pace, loses = self.chance.choice(["slow", "fast"]), self.chance.random() < 0.5
        _, told = self.play(visitor, pace=pace, loses=loses)
        self.people.append(self.sign_up(visitor))
        claim = {"player": visitor.account.pk, "receipts": [told["receipt"]]}
        assert visitor.browser.post("/play/claim", claim, "application/json").json()["added"] == 1
        visitor.games[0].attempt = visitor.account.attempts.get().pk
        return visitor

    def pass_midnight(self):
        tomorrow = daily_on(self.today + self.chance.choice([1, 1, 1, 3]) * DAY).date
        self.clock.move_to(f"{tomorrow} 02:00")
        return self.chance.choice(self.people)

    # The checks

    def check_standing(self, day, person):
        places = [
            day["first"],
            day["best"],
            *((day["waiting"] or {}).get(each) for each in ("first", "best")),
        ]
        figures = [
            each and tuple(each[name] for name in ("rank", "of", "cleared", "time_ms", "left"))
            for each in places
        ]
        assert (figures, day["guest"]) == (self.standing(person, self.today), not person.account)

    def check_club_place(self, told, person):
        tries = {
            each: game for each in self.members if (game := each.result(self.today, "first", in_club=True))
        }
        order = sorted(tries, key=lambda member: tries[member].merit)
        expected = [["Friends", order.index(person) + 1, len(order)]] if person in order else None
        assert told.get("club_places") == expected

    def check_own_pages(self, person):
        today, get = self.today, person.browser.get
        first, best, waiting_first, waiting_best = self.standing(person, today)
        week = get("/play/me", {"day": "today"}).json()["page"]["week"]
        assert get("/play/me?only=page&day=today").json()["page"]["week"] == week
        if person.on(today):
            self.check_standing(week["standing"], person)
            reopened = person.browser.post("/play/win", {"day": "today"}, "application/json").json()
            self.check_standing(reopened["result"]["day"], person)
        else:
            assert not (week["standing"] or {}).get("first")

        page = get(reverse("day", args=[today])).text
        own_day = text_of(section(page, "<p data-own-day", "</p>"))
        if shown := waiting_first or first:
            assert f"{ordinal(shown[0])} of {shown[1]}." in text_of(
                section(page, "data-first-try>", "</strong>")
            )
        assert ("ranks once it is confirmed" in own_day) == bool(waiting_first or waiting_best)
        own_row = text_of(section(page, 'aria-current="true">\n  <td class="rank">', "</td>"))
        is_listed = first and person.account
        assert own_row == (str(first[0]) if is_listed else f"({shown[0]})" if shown else "")
        if best and person.account:
            assert f"Best time: {result_time(best[3])}, {ordinal(best[0])} of {best[1]}." in own_day
            assert week["days"][str(today)]["time_ms"] == best[3]

        calendar = get(reverse("month", args=[today])).text
        for date in {game.date for game in person.games if game.date.month == today.month}:
            self.check_calendar_day(person, date, text_of(section(calendar, f'data-date="{date}"', "</a>")))
        assert (week["yesterday"] or {}).get("rank") == rank_of(person, self.board(today - DAY, "first"))
        pages = calendar, get("/stats/").text
        streaks = [re.search(r'data-streak="current">(\d+)', each)[1] for each in pages]
        assert [week["streak"], *map(int, streaks)] == [person.streak(today)] * 3

    def check_calendar_day(self, person, date, cell):
        ranks = [str(rank) for rank, row in enumerate(self.board(date, "first"), 1) if row[0] is person]
        assert re.findall(r"first try, rank (\d+) #?\1\b", cell) == ranks
        for other, game in self.board(date, "best"):
            assert other is not person or f" {clock_time(game.time_ms)}" in cell

    def check_leaders(self, person):
        today, get = self.today, Client().get
        first, best = (self.board(today, board) for board in ("first", "best"))
        for board, rows in (("first", first), ("best", best)):
            names = [each.name for each, _ in rows]
            query = {"board": "best"} if board == "best" else {}
            assert (
                names_in(section(get(reverse("day", args=[today]), query).text, "<tbody", "</table>"))
                == names
            )
            assert names_in(get("/embed/pyramid-solitaire", {"view": "standings"} | query).text) == names[:10]
        overview = section(get("/leaderboards/").text, "<h2>Today’s first tries", "</section>")
        assert names_in(overview) == [each.name for each, _ in first][:5]

        def figures_in(frame):
            rows = [[(row["name"], row["time_ms"]) for row in frame[board]] for board in ("first", "best")]
            return rows, frame["tried"], frame["first_cleared"], frame["cleared"]

        listed = [[(each.name, game.time_ms) for each, game in rows][:10] for rows in (first, best)]
        expected = listed, len(first), sum(not game.left for _, game in first), len(best)
        assert figures_in(json.loads(self.site.get("/api/v1/daily/today").text)) == expected
        watcher = self.connect(self.site, person.account, "/ws/v1/standings/today")
        frame = watcher.receive("standings", lambda frame: "you" in frame or not person.account)
        watcher.close()
        you = frame.get("you", {})
        assert figures_in(frame) == expected
        assert (you.get("first") or {}).get("rank") == rank_of(person, first)
        assert you.get("rank") == rank_of(person, best)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.postgres)])
def test_every_page_and_frame_gives_the_same_rank_best_time_and_streak(site, connect, clock, seed):
    days = Days(site, connect, clock, seed)
    each_once = [days.take_a_hint, days.prove, days.release, days.sign_up, days.visit_and_sign_up]
    steps = each_once + [days.pass_midnight] * 2 + [days.win, days.lose, days.win_fast] * 5
    days.chance.shuffle(steps)
    for step in steps:
        person = step()
        days.check_own_pages(person)
        days.check_leaders(person)
    for person in days.people:
        days.check_own_pages(person)
    assert stored_tables() == rebuilt_tables()


@pytest.mark.both_databases
@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "1"))))
def test_every_stored_table_equals_one_rebuilt_from_nothing_and_races_stand(db, clock, monkeypatch, seed):
    monkeypatch.setattr(summary, "STORED_EVERY", 1)
    history = History(clock, seed)
    for step in history.steps():
        if step in history.changes_of_hands:
            before = race_results()
            step()
            after = race_results()
            assert {key: after.get(key) for key in before} == before, step.__name__
        else:
            step()
        assert stored_tables() == rebuilt_tables(), step.__name__
