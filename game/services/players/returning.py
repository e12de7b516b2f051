"""Return codes, with which a club's owner restores a guest's membership on another computer.

The owner could type the code themselves, so it never opens the earlier guest. It makes a new guest, who gets
the membership, what was raced in the club's own room and cups, and the streak. The earlier guest keeps
everything else, and their games so far go on counting for the membership.
"""

import datetime as dt
import re
import secrets

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import codes, guests
from accounts.models import User, guest_at
from game.models import Attempt, CarriedRecord, Club, CoachedDay, Cup, DailyDeal, Member, Reach
from game.models.club import RETURN_CODE_LENGTH
from game.refusal import Refusal
from game.services import derived
from game.services.clubs import members
from game.services.daily import dailies
from game.services.players import calendar

MOVED = _("Your membership of this club has moved to another computer, with a return code from its owner.")
WHAT_MOVES = _(
    "Your membership, your results in this club and your streak move to this computer. "
    "The computer that you used before keeps your other games and clubs, and leaves this club."
)


def no_such_code() -> Refusal:
    return Refusal(
        "no_such_club",
        _(
            "That code does not work. A club's code has six letters and digits. "
            "A return code has eight, and works once, within an hour."
        ),
    )


def looks_like_code(typed: str) -> bool:
    """Says whether text that could be a nickname was meant as a return code, perhaps with one slip."""
    signs = re.sub(r"\W", "", typed.upper())
    slips = sum(sign not in codes.ALPHABET for sign in signs)
    is_grouped = re.fullmatch(r"\s*\w{3,5}\s*[-\u2013]\s*\w{3,5}\s*", typed)
    # A name such as Frank99 is one slip from a code too. Its vowel tells it apart.
    may_have_slipped = is_grouped or not re.search("[AEIOUY]", signs)
    is_near = abs(len(signs) - RETURN_CODE_LENGTH) <= 1 and slips <= (1 if may_have_slipped else 0)
    return is_near or bool(codes.find(typed, RETURN_CODE_LENGTH))


def find(typed: str, club_id: int | None = None) -> Member | None:
    """Returns the member whose return code this is, in any club or in this one. It changes nothing."""
    waiting = Member.objects.listed().filter(
        guest_at("player"),
        return_secret=codes.digest(codes.find(typed, RETURN_CODE_LENGTH)),
        return_by__gt=timezone.now(),
    )
    return (waiting.filter(club=club_id) if club_id else waiting).select_related("club", "player").first()


def member_returned_to(secret: str) -> Member | None:
    """Returns the membership that a code has given to the guest with this secret."""
    own = Member.objects.listed().filter(player__guest_key=codes.digest(secret))
    return own.filter(earlier_players__isnull=False).select_related("club", "player").first()


@transaction.atomic
def use_code(typed: str, secret: str, club_id: int | None = None) -> Member:
    """Spends the code, and gives its membership to a new guest who has this secret. Safe to repeat."""
    if member := find(typed, club_id):
        # Attempts are locked before their rooms and clubs, as when a game ends.
        list(member.player.attempts.filter(status=Attempt.Status.OPEN).order_by("pk").select_for_update())
        with members.editing(member.club_id) as club:
            if find(typed) and not guests.find(secret):
                with guests.enrolling(secret) as newcomer:
                    _move(member, club, newcomer)
    if not (returned := member_returned_to(secret)):
        raise no_such_code()
    return returned


def _move(member: Member, club: Club, newcomer: User) -> None:
    earlier = member.player
    dates = {*member.days.values_list("date", flat=True), *(daily.date for daily in dailies.still_open())}
    deals = DailyDeal.objects.filter(date__in=dates).values("deal")
    counted = earlier.attempts.filter(deal__in=deals, started_at__date__in=dates, reach__gt=Reach.NONE)
    member.earlier_games.add(*counted)
    member.earlier_players.add(earlier)
    for paid in earlier.coached_days.filter(daily__in=dailies.still_open()):
        CoachedDay.objects.create(player=newcomer, daily_id=paid.daily_id, since=paid.since)
    User.objects.filter(pk=newcomer.pk).update(nickname=member.nickname)
    _carry_calendar(member, newcomer)
    _move_races(earlier, club, newcomer)
    Member.objects.filter(pk=member.pk).update(
        player=newcomer, return_secret="", reader_key="", return_maker=member.return_maker_id or club.owner_id
    )


def _carry_calendar(member: Member, newcomer: User) -> None:
    """Gives the newcomer the days of their streak, and the days and times that the club's own tables show."""
    days: dict[dt.date, dict[str, object]] = {}
    for day in member.days.all():
        state = calendar.State.CLEARED if day.best_score else calendar.State.TRIED
        days[day.date] = {"state": state, "best_time_ms": day.best_score}
    for date in streak_dates(member.player_id):
        best_ms = days.get(date, {}).get("best_time_ms")
        days[date] = {"state": calendar.State.CLEARED, "best_time_ms": best_ms}
    CarriedRecord.objects.create(
        player=newcomer,
        key=secrets.token_hex(32),
        ended_at=timezone.now(),
        tallies={},
        days={str(date): day for date, day in days.items()},
    )


def streak_dates(player_id: int) -> list[dt.date]:
    """Returns the days of the player's current streak."""
    dates = []
    for last, length in calendar.runs_of(player_id).items():
        if calendar.streak_of({last: length}).current:
            dates += [last - back * calendar.DAY for back in range(length)]
    return dates


def _move_races(earlier: User, club: Club, newcomer: User) -> None:
    cups, rooms = Cup.objects.filter(schedule__club=club), club.rooms
    raced_there = Q(round_entry__round__room__in=rooms) | Q(round_entry__cup__in=cups)
    cups.filter(entries__player=earlier).revise()
    rooms.filter(seats__player=earlier).revise()
    earlier.attempts.filter(raced_there).update(player=newcomer)
    earlier.cup_entries.filter(cup__in=cups).update(player=newcomer)
    earlier.seats.filter(room__in=rooms).update(player=newcomer)
    derived.refresh(newcomer.attempts.all())


def has_moved(club: Club, player_id: int | None) -> bool:
    """Says whether a return code has taken this player's membership to another computer."""
    return bool(player_id) and club.members.filter(earlier_players=player_id).exists()
