"""Merges a guest into an existing account, and deletes guests who never came back."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.guests import COOKIE_AGE
from accounts.models import User
from game.models import Attempt, Report, Room
from game.refusal import Refusal
from game.services import nicknames, uptime
from game.services.attempts import attempts, results
from game.services.clubs import members
from game.services.coach import pricing
from game.services.daily import dailies, proof
from game.services.leaderboards import club_entries

PRUNED_AT_ONCE = 20


def obstacle_to_merging(guest: User, account: User) -> Refusal | None:
    """Returns why the guest cannot become this account, or None if they can."""
    if guest.memberships.filter(return_maker=account).exists():
        message = gettext_lazy(
            "This guest is a member for whom you made a return code. "
            "Owners cannot take over the games of their members."
        )
        return Refusal("not_allowed", message)
    return None


def cost_of_merging(guest: User) -> str:
    """Returns what the guest's games would cost an account on a day that is open.

    That is "rank" if the guest has used the coach, "first_try" if they have seen the cards, and otherwise "".
    """
    open_days = dailies.still_open()
    if guest.coached_days.filter(daily__in=open_days).exists():
        return "rank"
    return "first_try" if guest.attempts.filter(deal__in=[daily.deal for daily in open_days]).exists() else ""


@transaction.atomic
def merge(guest: User, account: User) -> None:
    """Gives the account all that the guest has, and deletes the guest. The person must have agreed."""
    locked = User.objects.select_for_update(no_key=True).order_by("pk").in_bulk([guest.pk, account.pk])
    if guest.pk not in locked or not locked[guest.pk].is_guest:
        return
    if obstacle := obstacle_to_merging(guest, account):
        raise obstacle
    User.objects.filter(pk=account.pk).update(merged_ids=[*locked[account.pk].merged_ids, guest.pk])
    _merge_games(guest, account)
    if account.attempts.filter(round_entry__is_proof=True).exists():
        proof.update_proven_paces([account.pk])
    results.rank_games_from_guest_days(account.pk)
    _merge_places(guest, account)
    _merge_seats(guest, account)
    guest.cup_entries.exclude(cup__in=account.cup_entries.values("cup")).update(player=account)
    nicknames.show_account(account)
    guest.carried_records.update(player=account)
    Report.objects.filter(reporter=guest).update(reporter=account)
    guest.delete()


def _merge_games(guest: User, account: User) -> None:
    # A player has one open game at a deal, so the account's stays and the guest's ends where it stands.
    for game in guest.attempts.filter(status=Attempt.Status.OPEN, mode=Attempt.Mode.SOLO):
        if attempts.open_id(account.pk, game.deal, game.passes):
            attempts.stop(game.pk, at=timezone.now())
    for paid in guest.coached_days.select_related("daily"):
        pricing.charge(account.pk, paid.daily, paid.since)
    for paid in account.coached_days.select_related("daily"):
        guest.attempts.filter(deal=paid.daily.deal).exclude(finished_at__lt=paid.since).update(assisted=True)
    guest.attempts.update(player=account)


def _merge_places(guest: User, account: User) -> None:
    dates = {date for date in guest.memberships.values_list("days__date", flat=True) if date}
    for place in guest.memberships.all():
        if own := account.memberships.filter(club=place.club_id).first():
            own.joined_at = min(own.joined_at, place.joined_at)
            own.reader_key = place.reader_key or own.reader_key
            own.save(update_fields=["joined_at", "reader_key"])
            own.earlier_games.add(*place.earlier_games.all())
        else:
            guest.memberships.filter(pk=place.pk).update(player=account)
    for date in sorted(dates):
        club_entries.refresh(date, [account.pk])
    members.count_open_days(account.pk)
    for club_id in account.memberships.order_by("club").values_list("club", flat=True):
        with members.editing(club_id, is_activity=False) as club:
            members.appoint_owner_if_none(club)


def _merge_seats(guest: User, account: User) -> None:
    for seat in guest.seats.all():
        # An account is seated as soon as it opens a room. The guest's seat replaces it, unless it has raced.
        account.seats.filter(room=seat.room_id, entries=None).exclude(status="removed").delete()
        if not account.seats.filter(room=seat.room_id).exists():
            guest.seats.filter(pk=seat.pk).update(player=account)
        Room.objects.filter(pk=seat.room_id).revise()


@transaction.atomic
def erase(guest: User) -> None:
    """Deletes the guest. A membership that a return code has moved keeps the games behind its results."""
    for member in guest.moved_memberships.order_by("pk"):
        games = member.earlier_games.filter(player=guest)
        for game in games.filter(status=Attempt.Status.OPEN):
            attempts.stop(game.pk, at=timezone.now())
        games.update(player=member.player_id)
    guest.delete()


def prune() -> None:
    """Deletes guests whose cookie must have expired. A visit renews it, and is noted once a day."""
    if since := uptime.days_ago(COOKIE_AGE.days + 1):
        for guest in User.objects.guests().filter(last_login__lt=since)[:PRUNED_AT_ONCE]:
            erase(guest)
