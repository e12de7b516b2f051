"""Carries out staff decisions on cases. Each goes into the admin's history, with its author."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from game.models import Attempt, Club, CupEntry, Member
from game.models.report import Subject
from game.refusal import Refusal
from game.services import nicknames
from game.services.clubs import members
from game.services.cups import own_cups
from game.services.moderation import queue, reviews


class Decision(NamedTuple):
    label: str
    done: str
    permission: str
    carry_out: Callable[[Any], object]


def _reset_player(player: User) -> None:
    player.retire_name(str(player))
    player.username = nicknames.made_up("Player", player.pk)
    player.must_rename = True
    player.save(update_fields=["username", "must_rename"])


def _suspend(player: User) -> None:
    player.is_active = False
    player.save(update_fields=["is_active"])


def _reset_club(club: Club) -> None:
    Club.objects.filter(pk=club.pk).revise(name=f"Club {club.pk}")


def _reset_member(member: Member) -> None:
    with members.editing(member.club_id, is_activity=False):
        nicknames.reset(member)


def _review_as(review: Attempt.Review) -> Callable[[Attempt], None]:
    return lambda attempt: reviews.set_review(attempt.pk, review)


_REPORTS, _PLAYERS, _RESULTS = "game.change_report", "accounts.change_user", "game.change_attempt"
_DISMISS = {"dismiss": Decision("Dismiss", "Dismissed", _REPORTS, lambda _: None)}
_HIDE = {"hide": Decision("Hide the result", "Hidden", _RESULTS, _review_as(Attempt.Review.HIDDEN))}
_RELEASE = {"release": Decision("Release", "Released", _RESULTS, _review_as(Attempt.Review.CLEAR))}
_BY_KIND = {
    "player": {
        "reset": Decision("Reset the name", "Name reset", _PLAYERS, _reset_player),
        "suspend": Decision("Suspend", "Suspended", _PLAYERS, _suspend),
    },
    "club": {"reset": Decision("Reset the name", "Name reset", _REPORTS, _reset_club)},
    "member": {"reset": Decision("Reset the nickname", "Nickname reset", _REPORTS, _reset_member)},
    "attempt": _HIDE,
    "cup_entry": {"reset": Decision("Reset the nickname", "Nickname reset", _REPORTS, nicknames.reset)},
    "cup_schedule": {"reset": Decision("Reset the title", "Title reset", _REPORTS, own_cups.reset_title)},
}


def _is_held(subject: Subject) -> bool:
    return isinstance(subject, Attempt) and subject.review == Attempt.Review.HELD


def _acted_on(subject: Subject) -> Subject:
    """Returns what a decision changes. A member or an entrant may be shown under a name from elsewhere."""
    return nicknames.source_of(subject) if isinstance(subject, Member | CupEntry) else subject


def open_to(staff: User, subject: Subject) -> dict[str, Decision]:
    subject = _acted_on(subject)
    is_beyond_them = isinstance(subject, User) and (subject == staff or not staff.outranks(subject))
    choices = (_RELEASE if _is_held(subject) else _DISMISS) | (
        {} if is_beyond_them else _BY_KIND[queue.kind_of(subject)]
    )
    done = _done_already(subject)
    return {
        name: each for name, each in choices.items() if name not in done and staff.has_perm(each.permission)
    }


def _done_already(subject: Subject) -> set[str]:
    if isinstance(subject, User):
        return {
            name
            for name, is_so in (("suspend", not subject.is_active), ("reset", subject.must_rename))
            if is_so
        }
    return {"hide"} if isinstance(subject, Attempt) and subject.review == Attempt.Review.HIDDEN else set()


def forget_name(sender: type[Subject], instance: Subject, **_: Any) -> None:
    """Takes the name of a deleted player, club, member, cup or entrant out of the admin's history."""
    kind = ContentType.objects.get_for_model(sender)
    LogEntry.objects.filter(content_type=kind, object_id=str(instance.pk)).update(object_repr="(deleted)")


@transaction.atomic
def settle(staff: User, subject: Subject, name: str) -> str:
    """Carries out the named decision, closes the subject's reports, and returns a message for staff."""
    reports = queue.open_reports().filter(**{queue.kind_of(subject): subject})
    if not (_is_held(subject) or reports.exists()):
        raise Refusal("closed", "That has been settled already.")
    if not (decision := open_to(staff, subject).get(name)):
        raise Refusal("not_allowed", "You do not have permission to decide that.")
    reports.update(settled_at=timezone.now(), decision=decision.done)
    LogEntry.objects.log_actions(staff.pk, [subject], CHANGE, decision.done)
    done = f"{decision.done}: {subject}."
    decision.carry_out(_acted_on(subject))
    return done
