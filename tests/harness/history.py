"""A generated site whose past can be made longer, while its recent weeks stay as they are."""

import datetime as dt
import json
import random
import re
from collections import Counter, defaultdict
from itertools import count

from allauth.usersessions.models import UserSession
from django.contrib.sessions.models import Session
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Count, Max, Sum
from django.db.models.functions import TruncMonth
from django.utils import timezone

from accounts.models import User
from game.engine import Position
from game.models import (
    Attempt,
    BoardEntry,
    BoardTally,
    Club,
    ClubDay,
    ClubTotal,
    Cup,
    CupEntry,
    CupSchedule,
    DailyDeal,
    Follow,
    Leaderboard,
    Member,
    MonthTotal,
    Rating,
    Report,
    Room,
    RoundEntry,
    ServedDay,
    Span,
)
from game.models.cup import ENTRIES_OPEN, ROUNDS
from game.models.leaderboard import UNCLEARED, band_of
from game.services.cups.timetable import START_IN_SLUG
from game.services.leaderboards.club_entries import days_in
from game.services.rooms import seats
from game.solver import solve
from tests.harness.bulk import insert
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

# The shorter past is longer than a month, so that a page which shows a month is as full in both.
A_TENTH, FULL = 40, 400
FIRST_TRIES_LOST = 0.6
# These show every day of the past, so their cost may grow with it.
SHOWS_EVERY_DAY = re.compile(r"/results\.(csv|xlsx)|/grid/.*from=|/export/")
NUMBERED = (User, Attempt, Cup, Club, Member)
YESTERDAYS_DEAL = 24
# A cup's deal is never a daily's. If it were today's, each racer would have played that a thousand times.
CUPS_DEAL = 7


def _log_of(line):
    times = [1000 * seq for seq, _ in enumerate(line, 1)]
    return {"log": " ".join(line), "times": json.dumps(times), "moves": len(line)}


LEGAL_AT_ANY_DEAL = _log_of(["turn", "undo"] * 30)


class History:
    """Each day, `crowd` accounts play the daily, half of them race a cup, and a club is made.

    A quarter of them are new that day, and as many guests come. `regular` is staff, and owns a club in which
    `club_size` members play every day. The rows go straight into the tables.
    """

    def __init__(self, crowd, club_size):
        self.crowd, self.now, self.days = crowd, timezone.now(), 0
        self.today = self.now.date()
        self._chance, self._rows, self._ids = random.Random(1), defaultdict(list), {}
        # Pages race against the games of today and yesterday. Older ones only need to be legal.
        self._logs = defaultdict(lambda: LEGAL_AT_ANY_DEAL)
        self._logs[WINNABLE_DEAL] = _log_of(WINNING_LINE)
        self._logs[YESTERDAYS_DEAL] = _log_of(solve(Position.from_deal(YESTERDAYS_DEAL)).line)
        self.regular = make_player("regular", is_staff=True, is_superuser=True, date_joined=self._at(FULL))
        self.club = Club.objects.create(
            name="Regulars", owner=self.regular, created_on=self._at(FULL).date(), active_at=self.now
        )
        soon = (self.now + ENTRIES_OPEN).replace(second=0, microsecond=0)  # So it is taking entries.
        self.schedule = CupSchedule.objects.create(
            owner=self.regular, title="Weekly", date=soon.date(), time=soon.time(), zone="UTC", is_weekly=True
        )
        self.room = seats.open_room(self.regular).room
        for date, deal in ((self.today, WINNABLE_DEAL), (self.today + dt.timedelta(1), 10**6)):
            DailyDeal.objects.get_or_create(date=date, defaults={"deal": deal, "win_share": 0.2, "par": 60})
        ServedDay.objects.bulk_create(ServedDay(date=self._at(back).date()) for back in range(1, FULL))
        self._number_from_the_tables()
        self.old_hands = [self._account(self._at(FULL)) for _ in range(max(crowd, club_size))]
        players = [self.regular.pk, *self.old_hands[: club_size - 1]]
        self._members = {player: self._member(self.club.pk, player, self._at(FULL)) for player in players}
        for player in self.old_hands[:50]:
            self._add(Follow, follower_id=self.regular.pk, followed_id=player)
        self._store()
        self.grow_to(A_TENTH)
        self.game = record(self.regular, WINNABLE_DEAL, WINNING_LINE, seconds=90)

    @property
    def values(self):
        """What to put in the parameters of the URL table's routes, for `Route.paths`."""
        yesterday = self._at(1)
        cups = Cup.objects.filter(phase=Cup.Phase.FINISHED).order_by("-field_size", "-due_at")
        return {
            "key": [self.club.invite_key, self.schedule.key],
            "code": [self.room.invite_key],
            "slug": [cups[0].slug],
            "name": [self.regular.username],
            "player_id": [self.old_hands[0]],
            "attempt_id": [self.game.pk],
            "object_id": [self.regular.pk, self.game.pk],
            "day": ["today", yesterday.date()],
            "date": [f"{yesterday:%Y/%m/%d}"],
            "month": [f"{self.today.replace(day=1) - dt.timedelta(1):%Y/%m}"],
            "app_label": ["game"],
        }

    @property
    def queries(self):
        """Query strings that make a page show more, by name. A view ignores fields that it does not read."""
        return {
            "": "",
            "everything": f"all=1&from={self._at(365).date()}&day=today&following=1&deal={WINNABLE_DEAL}",
        }

    def grow_to(self, days, regular_played=True):
        self._number_from_the_tables()
        for back in range(self.days, days):
            self._live_a_day(back, regular_played=regular_played and back > 0)
        self.days = days
        self._store()

    def add_crowded_pages(self, members, entrants):
        """Fills the regular's club, and adds a large cup to yesterday."""
        self._number_from_the_tables()
        moment = self._at(1) + dt.timedelta(hours=1)
        players = [self._account(moment) for _ in range(max(members, entrants))]
        for player in players[: members - len(self._members)]:
            self._club_day(self._member(self.club.pk, player, moment), self.now)
        self._hold_cup(moment, players[:entrants])
        self._store()

    def _at(self, days_back):
        return dt.datetime.combine(self.today - dt.timedelta(days_back), dt.time(), dt.UTC)

    def _live_a_day(self, back, regular_played):
        moment, is_today = self._at(back), back == 0
        date, deal = moment.date(), {0: WINNABLE_DEAL, 1: YESTERDAYS_DEAL}.get(back, moment.toordinal())
        if not is_today:
            self._add(DailyDeal, date=date, deal=deal, win_share=0.2, par=60)
        newcomers = [self._account(moment) for _ in range(self.crowd // 4)]
        players = [*newcomers, *self.old_hands[: self.crowd - len(newcomers)]]
        scores = []
        for player in [*players, self.regular.pk] if regular_played else players:
            scores += self._play_daily(player, moment, deal)
        for (board, band), number in Counter((board, band_of(score)) for board, score in scores).items():
            self._add(BoardTally, daily_id=date, board=board, band=band, count=number)
        for player, member in self._members.items():
            if regular_played or player != self.regular.pk:
                self._club_day(member, moment)
        self._make_club(moment, deal, owner=newcomers[0])
        if not is_today:
            self._hold_cup(moment + dt.timedelta(hours=18), players[: self.crowd // 2])
        for player in players[:3]:
            self._add(Report, player_id=player, reason="name", made_at=moment, settled_at=moment)

    def _account(self, moment):
        player = next(self._ids[User])
        name = f"player{player}"
        names = {"username": name, "name_key": name, "search_key": name, "guest_key": None}
        self._add(User, id=player, **names, date_joined=moment, last_login=moment)
        self._add(Rating, player_id=player, mu=25, sigma=3, score=player % 2000, rounds=9, raced_at=moment)
        # Sessions last half a year, and the site has pruned those that are older.
        if (ends_at := moment + dt.timedelta(180)) > self.now + dt.timedelta(1):
            self._add(Session, session_key=name, session_data="", expire_date=ends_at)
            self._add(UserSession, user_id=player, session_key=name, ip="127.0.0.1", data="{}")
        return player

    def _guest(self, moment):
        player = next(self._ids[User])
        names = {"username": None, "name_key": None, "search_key": None, "guest_key": f"guest{player}"}
        self._add(User, id=player, **names, date_joined=moment, last_login=max(moment, self._at(300)))
        return player

    def _game(self, player, moment, deal, daily=None, left=0):
        """Returns the new attempt's id, and its score."""
        attempt, time_ms = next(self._ids[Attempt]), None if left else self._chance.randrange(63_000, 180_000)
        self._add(
            Attempt,
            id=attempt,
            player_id=player,
            deal=deal,
            daily_id=daily,
            mode="solo" if daily else "room",
            status="lost" if left else "won",
            started_at=moment,
            finished_at=moment,
            **self._logs[deal],
            left=left,
            time_ms=time_ms,
            on_the_day=bool(daily) and not left,
        )
        return attempt, time_ms or UNCLEARED + left

    def _play_daily(self, player, moment, deal):
        """Returns the score on each leaderboard."""
        date, is_first_lost = moment.date(), self._chance.random() < FIRST_TRIES_LOST
        games = [self._game(player, moment, deal, date, left) for left in ((9, 0) if is_first_lost else (0,))]
        entered = {Leaderboard.FIRST.value: games[0], Leaderboard.BEST.value: games[-1]}
        own = {"daily_id": date, "player_id": player, "moves": len(WINNING_LINE), "finished_at": moment}
        for board, (attempt, score) in entered.items():
            self._add(BoardEntry, **own, board=board, attempt_id=attempt, score=score, band=band_of(score))
        return [(board, score) for board, (_, score) in entered.items()]

    def _make_club(self, moment, deal, owner):
        club = next(self._ids[Club])
        keys = {"code": f"{club:06}", "invite_key": f"i{club:019}", "embed_key": f"e{club:019}"}
        dates = {"created_on": moment.date(), "active_at": max(moment, self._at(300))}
        self._add(Club, id=club, name=f"Club {club}", owner_id=owner, **keys, **dates)
        for _ in range(self.crowd // 4):
            guest = self._guest(moment)
            self._game(guest, moment, deal, moment.date())
            self._club_day(self._member(club, guest, moment, f"guest{guest}"), moment)
        # An expired room's row is kept for a month.
        if moment > self._at(29):
            keys = {"code": f"{club:06}", "invite_key": f"i{club:019}", "watch_key": f"w{club:019}"}
            self._add(Room, **keys, active_at=moment)

    def _member(self, club, player, moment, nickname=""):
        member, names = next(self._ids[Member]), {"nickname": nickname, "nickname_key": nickname}
        self._add(Member, id=member, club_id=club, player_id=player, joined_at=moment, **names)
        return member

    def _club_day(self, member, moment):
        result = {"score": self._chance.randrange(63_000, 180_000), "moves": 63, "finished_at": moment}
        both = {f"{board}_{name}": value for board in ("first", "best") for name, value in result.items()}
        self._add(ClubDay, member_id=member, date=moment.date(), points=3, **both)

    def _hold_cup(self, moment, players):
        cup, size = next(self._ids[Cup]), len(players)
        times = {"due_at": moment, "starts_at": moment, "round_starts_at": moment}
        outcome = {"phase": Cup.Phase.FINISHED.value, "round_number": ROUNDS, "field_size": size}
        self._add(Cup, id=cup, slug=f"{moment:{START_IN_SLUG}}", **times, **outcome)
        for rank, player in enumerate(players, 1):
            rounds = []
            for number in range(1, ROUNDS + 1):
                attempt, time_ms = self._game(player, moment, CUPS_DEAL)
                self._add(RoundEntry, attempt_id=attempt, cup_id=cup, cup_round=number, field_size=9, place=1)
                rounds.append({"left": 0, "time_ms": time_ms, "attempt": attempt})
            result = {"rounds": json.dumps(rounds), "rank": rank, "time_ms": 200_000 + rank}
            scored = {"points": 100 - 99 * rank // size, "is_days_best": True}
            self._add(CupEntry, cup_id=cup, player_id=player, **result, **scored, rated_at=moment, rating=900)

    def _add(self, model, **row):
        self._rows[model].append(row)

    def _number_from_the_tables(self):
        for model in NUMBERED:
            self._ids[model] = count(1 + model.objects.aggregate(last=Max("pk", default=0))["last"])

    def _store(self):
        with transaction.atomic(), connection.cursor() as cursor:
            while self._rows:
                insert(*self._rows.popitem())
            self._add_up_totals()
            for statement in connection.ops.sequence_reset_sql(no_style(), NUMBERED):
                cursor.execute(statement)

    def _add_up_totals(self):
        MonthTotal.objects.all().delete()
        bests = BoardEntry.objects.filter(board=Leaderboard.BEST)
        by_month = bests.values("player_id", month=TruncMonth("daily__date"))
        insert(MonthTotal, by_month.annotate(days=Count("*"), total_ms=Sum("score")))

        ClubTotal.objects.all().delete()
        totals = defaultdict(Counter)
        for member, date, score in ClubDay.objects.values_list("member", "date", "best_score"):
            for span in Span:
                first_day, _ = days_in(span, date)
                totals[member, span.value, first_day].update(points=3, days=1, total_ms=score or 0)
        keys = ("member_id", "span", "first_day")
        insert(ClubTotal, (dict(zip(keys, key, strict=True), **total) for key, total in totals.items()))
