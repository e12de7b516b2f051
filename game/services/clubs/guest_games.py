"""A guest member's games at the daily. They are stored for the guest's clubs, and are on no other board."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from game.models import Attempt, JournalEntry, Member
from game.models.attempt import attempts_of_guests
from game.services import dailies, results
from game.services.clubs import members
from game.services.guests import claims, receipts
from game.services.guests.receipts import Receipt
from game.services.leaderboards import club_entries
from game.services.visitors import Visitor
from game.spare_time import paced
from game.times import from_epoch_ms


@transaction.atomic
def store(guest_key: str, receipt: Receipt, *, is_over: bool) -> bool:
    """Says whether this guest is a member. Safe to repeat, and a game's first result stands."""
    if not Visitor(guest_key=guest_key).memberships().filter(is_removed=False).exists():
        return False
    daily = dailies.with_deal(receipt.deal)
    started_at = from_epoch_ms(receipt.started_at)
    if not (daily and daily.date == started_at.date() and receipt.passes == 3):
        return True
    begun = Attempt(
        guest_key=guest_key, receipt_token=receipt.token, deal=daily.deal, daily=daily, started_at=started_at
    )
    Attempt.objects.bulk_create([begun], ignore_conflicts=True)
    own = Attempt.objects.filter(receipt_token=receipt.token, guest_key=guest_key, status=Attempt.Status.OPEN)
    if not (attempt := own.select_for_update().first()):
        return True
    if receipt.assisted and not attempt.assisted:
        attempt.assisted = True
        attempt.save(update_fields=["assisted"])
    if is_over:
        results.judge(attempt, receipt.timed_log(), ended_at=receipt.ended_at())
        results.record([attempt])
    else:
        attempt.journal.all().delete()
        JournalEntry.objects.bulk_create(
            JournalEntry(attempt=attempt, seq=seq, move=move, at_ms=at_ms)
            for seq, (move, at_ms) in enumerate(receipt.timed_log(), 1)
        )
    return True


def has_had_help(guest_key: str, deal: int) -> bool:
    """Whether the coach's price is paid, on whichever of the guest's devices."""
    own = attempts_of_guests().filter(guest_key=guest_key, deal=deal)
    has_cleared = own.filter(status=Attempt.Status.WON, assisted=False).exists
    return own.filter(assisted=True).exists() and not has_cleared()


def bring(guest_key: str, texts: Sequence[str]) -> None:
    """Games from before the guest joined. Those at a day that has closed, and unsigned ones, are left out."""
    open_deals = {daily.deal for daily in dailies.still_open()}
    sound = {
        each.token: each for each in map(receipts.read, paced(set(texts))) if each and each.deal in open_deals
    }
    known = Attempt.objects.filter(receipt_token__in=sound).exclude(status=Attempt.Status.OPEN)
    for token in paced(sound.keys() - set(known.values_list("receipt_token", flat=True))):
        store(guest_key, sound[token], is_over=True)


def move_to_account(guest_key: str, player_id: int) -> None:
    """The guest's places and results become the account's. Where it has a place already, the two are one."""
    places = list(Visitor(guest_key=guest_key).memberships())
    for place in places:
        with members.editing(place.club_id) as club:
            own = club.members.filter(player=player_id)
            if own.exists():
                own.filter(joined_at__gt=place.joined_at).update(joined_at=place.joined_at)
                Member.objects.filter(pk=place.pk).delete()
            else:
                Member.objects.filter(pk=place.pk).update(
                    player=player_id, guest_key="", nickname="", nickname_key="", seen_at=timezone.now()
                )
            members.settle_owner(club)
    if places:
        with transaction.atomic():
            taken = claims.take_over(player_id, attempts_of_guests().filter(guest_key=guest_key))
            dates = {each.started_at.date() for each in taken} | {each.date for each in dailies.still_open()}
            for date in sorted(dates):
                club_entries.refresh(date, [player_id], [])
