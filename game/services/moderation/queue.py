"""Groups reports and held times into cases, one for each thing that waits for staff."""

import datetime as dt
from dataclasses import dataclass, field

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from accounts.models import User
from game.models import Attempt, Club, CupEntry, CupSchedule, DailyDeal, Member, Reach, Report
from game.models.report import Subject

# The models that can be reported, keyed by the field of Report that points to each.
KINDS: dict[str, type[Subject]] = {
    "player": User,
    "club": Club,
    "member": Member,
    "attempt": Attempt,
    "cup_entry": CupEntry,
    "cup_schedule": CupSchedule,
}
READ_AT_ONCE = 200


@dataclass
class Case:
    subject: Subject
    since: dt.datetime
    reports: list[Report] = field(default_factory=list)

    @property
    def kind(self) -> str:
        return kind_of(self.subject)

    @property
    def earlier_names(self) -> list[str]:
        """Returns the reported names that differ from the subject's current name."""
        return sorted({report.reported_name for report in self.reports} - {"", str(self.subject)})


def kind_of(subject: Subject) -> str:
    return next(kind for kind, model in KINDS.items() if isinstance(subject, model))


def report(reporter_id: int | None, subject: Subject, reason: str, note: str) -> None:
    """Stores a report, unless an identical one is still open."""
    fields = {"reporter_id": reporter_id, kind_of(subject): subject, "reason": reason, "note": note}
    if not open_reports().filter(**fields).exists():
        name = "" if isinstance(subject, Attempt) else str(subject)
        Report.objects.create(**fields, reported_name=name, made_at=timezone.now())


def open_reports() -> QuerySet[Report]:
    return Report.objects.filter(settled_at=None)


def held_times() -> QuerySet[Attempt]:
    """Returns the held wins that a release would give a place: in a room, or on a day's leaderboard."""
    is_on_its_day = Exists(DailyDeal.objects.filter(deal=OuterRef("deal"), date=OuterRef("day")))
    held = Attempt.objects.filter(review=Attempt.Review.HELD).annotate(day=TruncDate("started_at"))
    return held.filter(Q(mode=Attempt.Mode.ROOM) | Q(is_on_its_day, assisted=False, reach__gt=Reach.NONE))


def cases() -> list[Case]:
    """Returns the open cases, the oldest first."""
    found: dict[Subject, Case] = {}
    for attempt in held_times().select_related("player").order_by("finished_at")[:READ_AT_ONCE]:
        found[attempt] = Case(attempt, attempt.finished_at or attempt.started_at)
    reports = open_reports().select_related("reporter", "player", "club", "member__club", "attempt__player")
    for each in reports.order_by("pk")[:READ_AT_ONCE]:
        found.setdefault(each.subject, Case(each.subject, each.made_at)).reports.append(each)
    return sorted(found.values(), key=lambda case: case.since)
