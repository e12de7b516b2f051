"""Whether someone is getting better: their first tries week by week, and their commonest mistake."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal, NamedTuple

from django.db.models import QuerySet

from game.engine import UNDO
from game.models import Attempt, DailyDeal
from game.models.daily import Phase, phase_of
from game.services.attempts.receipts import Receipt
from game.services.coach import coach
from game.services.daily import dailies
from game.times import MILLISECOND, from_epoch_ms

WEEKS = 8
LOSSES_JUDGED = 12
FEWEST_TO_COMPARE = 3
# A smaller change in the share cleared, or in the pace, is taken for luck.
REAL_CHANGE = 0.1


class Played(NamedTuple):
    """An ended game, whether the server keeps it or a visitor's browser does."""

    deal: int
    passes: int
    started_at: dt.datetime
    time_ms: int | None  # None for a loss
    assisted: bool
    log: str

    @property
    def moves(self) -> int:
        entries = self.log.split()
        return len(entries) - 2 * entries.count(UNDO)


class Period(NamedTuple):
    first: dt.date
    last: dt.date
    tried: int
    paces: list[float]  # in seconds a move, for each first try that cleared its deal

    @property
    def cleared(self) -> int:
        return len(self.paces)

    @property
    def percent(self) -> float:
        return 100 * self.cleared / self.tried

    @property
    def pace(self) -> float | None:
        return median(self.paces) if self.paces else None


@dataclass(frozen=True)
class Comparison:
    earlier: Period
    later: Period

    @property
    def verdict(self) -> Literal["clears_more", "clears_fewer", "faster", "steady"]:
        gain = round(self.later.percent - self.earlier.percent)
        if abs(gain) >= 100 * REAL_CHANGE:
            return "clears_more" if gain > 0 else "clears_fewer"
        before, now = self.earlier.pace, self.later.pace
        return "faster" if before and now and now <= before * (1 - REAL_CHANGE) else "steady"


class Mistake(NamedTuple):
    kind: str
    games: int
    of: int  # the games in which a mistake was found


def _first_day() -> dt.date:
    return dailies.today() - dt.timedelta(weeks=WEEKS, days=-1)


def _recent_dailies() -> QuerySet[DailyDeal]:
    return DailyDeal.objects.filter(date__range=(_first_day(), dailies.today()))


def from_receipt(receipt: Receipt, *, is_won: bool) -> Played:
    time_ms = receipt.elapsed_ms if is_won else None
    started_at = from_epoch_ms(receipt.started_at)
    return Played(receipt.deal, receipt.passes, started_at, time_ms, receipt.assisted, receipt.log)


def first_games_of(player_id: int) -> list[Played]:
    """Returns the player's first game at each recent daily, unless it is still open."""
    own = Attempt.objects.filter(player=player_id, deal__in=_recent_dailies().values("deal"))
    latest_first = own.order_by("-started_at", "-pk").values_list("deal", "pk")
    firsts = Attempt.objects.filter(pk__in=dict(latest_first).values()).exclude(status=Attempt.Status.OPEN)
    return [Played(*row) for row in firsts.values_list(*Played._fields)]


def losses_of(player_id: int) -> list[Played]:
    """Returns the player's latest losses. A room's are left out, since its round may still be running."""
    own = Attempt.objects.filter(player=player_id, passes=3, mode=Attempt.Mode.SOLO)
    lost = own.filter(status=Attempt.Status.LOST).exclude(log="").exclude(deal__in=_deals_being_raced())
    return [
        Played(*row) for row in lost.order_by("-finished_at").values_list(*Played._fields)[:LOSSES_JUDGED]
    ]


def weeks_in(games: Sequence[Played]) -> list[Period]:
    """Returns the weeks that have a first try, the earliest first.

    Weeks are counted back from today, so that each has an easy Monday and a hard Sunday.
    """
    dates = dict(_recent_dailies().values_list("deal", "date"))
    firsts: dict[dt.date, Played] = {}
    for game in sorted(games, key=lambda game: game.started_at):
        if game.deal in dates and game.started_at.date() == dates[game.deal]:
            firsts.setdefault(dates[game.deal], game)
    weeks = []
    for number in range(WEEKS):
        first = _first_day() + dt.timedelta(weeks=number)
        last = first + dt.timedelta(days=6)
        tries = [game for date, game in firsts.items() if first <= date <= last and game.passes == 3]
        if tries:
            weeks.append(Period(first, last, len(tries), [pace for pace in map(_pace_of, tries) if pace]))
    return weeks


def _pace_of(first_try: Played) -> float | None:
    """Returns its seconds a move, if it cleared the deal with no help before the day closed."""
    if not first_try.time_ms or first_try.assisted or not first_try.moves:
        return None
    ended_at = first_try.started_at + first_try.time_ms * MILLISECOND
    if phase_of(first_try.started_at.date(), ended_at) == Phase.CLOSED:
        return None
    return first_try.time_ms / 1000 / first_try.moves


def compare(weeks: Sequence[Period]) -> Comparison | None:
    """Sets the later half of the weeks against the earlier, if each has enough first tries."""
    halves = weeks[: len(weeks) // 2], weeks[len(weeks) // 2 :]
    if any(sum(week.tried for week in half) < FEWEST_TO_COMPARE for half in halves):
        return None
    return Comparison(*map(_joined, halves))


def _joined(weeks: Sequence[Period]) -> Period:
    paces = [pace for week in weeks for pace in week.paces]
    return Period(weeks[0].first, weeks[-1].last, sum(week.tried for week in weeks), paces)


def _deals_being_raced() -> list[int]:
    return [daily.deal for daily in _recent_dailies() if phase_of(daily.date) != Phase.CLOSED]


def losses_to_judge(games: Sequence[Played]) -> tuple[tuple[int, str], ...]:
    """Returns the latest losses. At a deal that is still being raced, the coach's word has a price."""
    raced = _deals_being_raced()
    lost = [game for game in games if game.time_ms is None and game.passes == 3 and game.deal not in raced]
    latest_first = sorted(lost, key=lambda game: game.started_at, reverse=True)
    return tuple((game.deal, game.log) for game in latest_first if game.log)[:LOSSES_JUDGED]


async def commonest_mistake(losses: tuple[tuple[int, str], ...]) -> Mistake | None:
    """Returns the kind of mistake that lost the most games, once one has lost two. Raises a Refusal."""
    kinds = await coach.mistakes(losses) if len(losses) > 1 else []
    for kind, games in Counter(kinds).most_common(1):
        if games > 1:
            return Mistake(kind, games, len(kinds))
    return None
