"""An account's own cup: scheduling it, moving it and cancelling it."""

import datetime as dt

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.forms import model_to_dict
from django.utils import timezone
from django.utils.translation import gettext_lazy, ngettext_lazy

from accounts.models import User
from game.models import Cup, CupSchedule
from game.refusal import Refusal
from game.services.cups import running, timetable

MOST_SCHEDULED = 10
FURTHEST_AHEAD = dt.timedelta(days=366)


def coming(schedules: QuerySet[CupSchedule]) -> list[CupSchedule]:
    now = timezone.now()
    lately = Q(is_weekly=True) | Q(date__gte=now.date() - dt.timedelta(days=1))
    return [
        each for each in schedules.filter(lately, is_cancelled=False).order_by("pk") if each.start_after(now)
    ]


@transaction.atomic
def save(schedule: CupSchedule) -> CupSchedule:
    """Schedules or moves a cup. Those who had entered stay in it.

    Safe to repeat: a new schedule that equals one of its owner's is that one.
    """
    now = timezone.now()
    owner = User.objects.select_for_update(no_key=True).get(pk=schedule.owner_id or 0)
    details = model_to_dict(schedule, ["title", "date", "time", "zone", "is_weekly", "club", "is_cancelled"])
    if not schedule.pk and (same := owner.cup_schedules.filter(**details).first()):
        return same
    if not (start := schedule.start_after(now)):
        raise Refusal("bad_message", gettext_lazy("That time has passed. Choose a later one."))
    if start > now + FURTHEST_AHEAD:
        raise Refusal("bad_message", gettext_lazy("A cup can be scheduled up to a year ahead."))
    others = CupSchedule.objects.filter(owner=schedule.owner_id).exclude(pk=schedule.pk)
    if len(coming(others)) >= MOST_SCHEDULED:
        too_many = ngettext_lazy(
            "You have %(count)s cup to come already. Cancel it first.",
            "You have %(count)s cups to come already. Cancel one first.",
            MOST_SCHEDULED,
        )
        raise Refusal("not_allowed", too_many, count=MOST_SCHEDULED)
    schedule.sequence += 1
    schedule.save()
    for cup in _unstarted(schedule).exclude(due_at=start):
        _move(cup, timetable.cup_at(schedule, start))
    return schedule


@transaction.atomic
def cancel(schedule: CupSchedule) -> None:
    """Cancels the schedule. A cup that has begun is played to its end, and earlier results stay."""
    CupSchedule.objects.filter(pk=schedule.pk).update(is_cancelled=True, sequence=F("sequence") + 1)
    schedule.is_cancelled = True
    for cup in _unstarted(schedule):
        running.discard(cup)


@transaction.atomic
def delete(schedule: CupSchedule) -> None:
    """Deletes the schedule and its cups' results. Each racer keeps their own games."""
    cups = list(schedule.cups.select_for_update())
    if any(cup.phase in (Cup.Phase.ROUND, Cup.Phase.BREAK) for cup in cups):
        raise Refusal("not_allowed", gettext_lazy("This cup is being raced. Delete it when it has ended."))
    for cup in cups:
        running.discard(cup)
    schedule.delete()


def reset_title(schedule: CupSchedule) -> None:
    CupSchedule.objects.filter(pk=schedule.pk).update(title=f"Cup {schedule.pk}")
    schedule.cups.all().revise()


def _unstarted(schedule: CupSchedule) -> QuerySet[Cup]:
    return schedule.cups.select_for_update().filter(phase=Cup.Phase.ENTRIES)


def _move(cup: Cup, moved: Cup) -> None:
    """Hands a cup's entries to the cup of its new time, since the time is part of a cup's id.

    Discarding the old one makes its entrants' pages load again, and so find the new one.
    """
    Cup.objects.bulk_create([moved], ignore_conflicts=True)
    moved = Cup.objects.get(slug=moved.slug)
    cup.entries.exclude(player__in=moved.entries.values("player")).update(cup=moved)
    running.discard(cup)
