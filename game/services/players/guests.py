"""Merges a guest into an existing account."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.models import User
from game.models import Attempt, Club, Cup, DailyDeal, Report, Room, RoundEntry, Seat
from game.models.daily import GRACE
from game.refusal import Refusal
from game.services import derived
from game.services.attempts import attempts
from game.services.coach import pricing
from game.services.daily import dailies
from game.services.players import changes, stand_ins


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
    game_ids = list(guest.attempts.values_list("pk", flat=True))
    game_ids += Attempt.objects.filter(counts_for__player=guest).values_list("pk", flat=True)
    # The account's own games count in the guest's clubs too, from the day that the guest joined.
    if first := guest.memberships.order_by("joined_at").first():
        days = DailyDeal.objects.filter(date__gte=(first.joined_at - GRACE).date())
        game_ids += account.attempts.filter(deal__in=days.values("deal")).values_list("pk", flat=True)

    _reconcile_games(guest, account)
    _merge_memberships(guest, account)
    stand_in = _merge_races(guest, account)
    guest.attempts.update(player=account)
    guest.carried_records.update(player=account)
    Report.objects.filter(reporter=guest).update(reporter=account)
    merged_ids = [*locked[account.pk].merged_ids, guest.pk, *([stand_in.pk] if stand_in else [])]
    User.objects.filter(pk=account.pk).update(merged_ids=merged_ids)
    guest.delete()

    derived.refresh(Attempt.objects.filter(pk__in=game_ids))
    changes.show(account)


def _reconcile_games(guest: User, account: User) -> None:
    """Makes the two players' games fit to be one player's."""
    # A player has one open game at a deal, so the account's stays and the guest's ends where it stands.
    for game in guest.attempts.filter(status=Attempt.Status.OPEN, mode=Attempt.Mode.SOLO):
        if attempts.open_id(account.pk, game.deal, game.passes):
            attempts.stop(game.pk, at=timezone.now())
    for paid in guest.coached_days.select_related("daily"):
        pricing.charge(account.pk, paid.daily, paid.since)
    for paid in account.coached_days.select_related("daily"):
        guest.attempts.filter(deal=paid.daily.deal).exclude(finished_at__lt=paid.since).update(assisted=True)


def _merge_memberships(guest: User, account: User) -> None:
    # Their days are about to be worked out again, and days are locked before clubs.
    DailyDeal.objects.filter(attempts__player=guest).revise()
    Club.objects.filter(members__player=guest).revise()
    account.moved_memberships.add(*guest.moved_memberships.all())
    for member in guest.memberships.all():
        if own := account.memberships.filter(club=member.club_id).first():
            own.joined_at = min(own.joined_at, member.joined_at)
            own.reader_key = member.reader_key or own.reader_key
            own.save(update_fields=["joined_at", "reader_key"])
            own.earlier_games.add(*member.earlier_games.all())
            own.earlier_players.add(*member.earlier_players.all())
            member.delete()
        else:
            guest.memberships.filter(pk=member.pk).update(player=account)


def _merge_races(guest: User, account: User) -> User | None:
    """Gives the account the guest's places in rooms and cups.

    Where both have raced, both results stand. The guest's then goes to a stand-in, who is returned.
    """
    Cup.objects.filter(entries__player=guest).revise()
    Room.objects.filter(seats__player=guest).revise()
    # An account is seated as soon as it opens a room, so a place that has not raced gives way.
    _drop_unraced_places(account, where=guest)
    _drop_unraced_places(guest, where=account)

    entries = guest.cup_entries.filter(cup__in=account.cup_entries.values("cup"))
    shared_rooms = Q(room__in=account.seats.values("room")) | Q(room__cup__in=entries.values("cup"))
    seats = guest.seats.filter(shared_rooms)
    # An ended round knows its games by their ids, so those can be the account's like any others.
    unplaced = guest.attempts.filter(round_entry__seat__in=seats, round_entry__place=None)
    stand_in = stand_ins.take_over(guest, seats, entries, unplaced)
    guest.seats.update(player=account)
    guest.cup_entries.update(player=account)
    return stand_in


def _drop_unraced_places(player: User, where: User) -> None:
    """Deletes the player's places that hold no result, in the rooms and cups that `where` is in too."""
    raced_cups = RoundEntry.objects.filter(attempt__player=player, cup__isnull=False).values("cup")
    other_cups = where.cup_entries.values("cup")
    player.cup_entries.filter(cup__in=other_cups).exclude(cup__in=raced_cups).delete()
    player.seats.filter(room__cup__in=other_cups).exclude(room__cup__in=raced_cups).delete()
    seats = player.seats.filter(room__in=where.seats.values("room"), room__cup=None, entries=None)
    seats.exclude(status=Seat.Status.REMOVED).delete()
