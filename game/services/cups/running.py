"""Takes a cup from round to round. Any process may try a step, and a row lock lets only one do it."""

import datetime as dt
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from game.models import Attempt, Cup, Round, Seat
from game.models.cup import CAP_SECONDS, NOT_OVER, ROUNDS
from game.services.cups import heats, scoring, timetable
from game.services.daily import proof
from game.services.rivals import pacers
from game.services.rooms import kinds, rounds
from game.services.rooms.rounds import Draw
from game.services.rooms.state import AWAY_WAIT, CAP_GRACE

COUNTDOWN = dt.timedelta(seconds=8)
BREAK = dt.timedelta(seconds=20)
SMALL_FIELD = 5
# A step that is this overdue means that the whole site was down.
OUTAGE = dt.timedelta(seconds=20)
RETURN_WAIT = dt.timedelta(seconds=45)
CALLED_OFF_AFTER = dt.timedelta(minutes=10)


def due() -> list[Cup]:
    """Returns the cups whose next round should be dealt, or whose round should end."""
    now = timezone.now()
    begun = Cup.objects.filter(phase__in=NOT_OVER, round_starts_at__lte=now + COUNTDOWN)
    return [cup for cup in begun if cup.phase != Cup.Phase.ROUND or _is_round_over(cup)]


def _is_round_over(cup: Cup) -> bool:
    """Returns whether the round should end.

    Once someone has finished, absent racers get only a short wait, as in any room.
    """
    now = timezone.now()
    if not cup.round_starts_at <= now < cup.cap_at + CAP_GRACE:
        return now >= cup.round_starts_at
    games = cup.round_entries.filter(cup_round=cup.round_number)
    unfinished = games.filter(attempt__status=Attempt.Status.OPEN)
    if unfinished.filter(Q(seat__is_present=True) | Q(seat__away_since__gt=now - AWAY_WAIT)).exists():
        return False
    return not unfinished.exists() or games.filter(attempt__finished_at__lt=now - AWAY_WAIT).exists()


def _locked(seen: Cup) -> Cup | None:
    """Locks and returns the cup, or returns None if another process has already taken this step."""
    same = Cup.objects.filter(pk=seen.pk, phase=seen.phase, round_starts_at=seen.round_starts_at)
    return same.select_for_update(no_key=True).first()


@transaction.atomic
def deal(seen: Cup, draw: Draw) -> None:
    """Starts the next round's countdown in every heat. After an outage, it waits or calls the cup off."""
    if not (cup := _locked(seen)):
        return
    now = timezone.now()
    # An entry that was on its way while staff skipped the cup will have stored the cup again.
    if not cup.entries.exists() or (cup.round_number == 0 and timetable.is_skipped(cup.slug)):
        discard(cup)
        return
    if now > cup.round_starts_at + CALLED_OFF_AFTER:
        cup.phase, cup.was_held_up = Cup.Phase.CALLED_OFF, True
        heats.close(cup)
    elif now > cup.round_starts_at + OUTAGE:
        cup.round_starts_at, cup.was_held_up = now + RETURN_WAIT, True
    else:
        _deal(cup, draw)
    if cup.round_number == 0:
        cup.starts_at = cup.round_starts_at
    cup.save()
    Cup.objects.filter(pk=cup.pk).revise()
    heats.revise_all(cup)


def _deal(cup: Cup, draw: Draw) -> None:
    if cup.round_number == 0:
        heats.regroup(cup)
    seated = Seat.objects.filter(room__cup=cup, status=Seat.Status.SEATED, player__is_active=True)
    starters = list(seated.filter(player__cup_entries__cup=cup).order_by("pk"))
    cup.phase, cup.round_number = Cup.Phase.ROUND, cup.round_number + 1
    cup.round_starts_at = max(cup.round_starts_at, timezone.now() + rounds.COUNTDOWN)
    pacer = rounds.pacer_for(draw, pacers.STEADY, CAP_SECONDS) if len(starters) < SMALL_FIELD else None
    made = {
        room_id: rounds.new_in_cup(cup, room_id, draw, pacer) for room_id in {s.room_id for s in starters}
    }
    Round.objects.bulk_create(made.values())
    rounds.open_entries([(made[seat.room_id], seat) for seat in starters], kinds.Heat(cup))


def end_round(seen: Cup) -> None:
    """Ends the round in every heat at once, since an ended round shows its deal."""
    running, kind = rounds.of_cup(seen), kinds.Heat(seen)
    ended_at = min(timezone.now(), seen.cap_at)
    rounds.stop_games(running, ended_at, kind)
    _prove_paces(running)
    with transaction.atomic():
        if not (cup := _locked(seen)):
            return
        now = timezone.now()
        heats.revise_all(cup)
        rounds.close(running, ended_at, kind)
        cup.was_held_up |= now > cup.cap_at + OUTAGE
        cup.phase = Cup.Phase.FINISHED if cup.round_number == ROUNDS else Cup.Phase.BREAK
        cup.round_starts_at = now + BREAK
        if cup.phase == Cup.Phase.BREAK and now > cup.cap_at + CALLED_OFF_AFTER:
            cup.phase = Cup.Phase.CALLED_OFF
            heats.close(cup)
        scoring.rank_entries(cup)
        if cup.phase == Cup.Phase.FINISHED and not (cup.was_held_up or cup.round_entries.exists()):
            discard(cup)


def _prove_paces(running: Sequence[Round]) -> None:
    wins = Attempt.objects.filter(round_entry__round__in=running, round_entry__is_proof=True, left=0)
    if winners := set(wins.values_list("player", flat=True)):
        proof.update_proven_paces(winners)


def discard(cup: Cup) -> None:
    """Deletes the cup, and sends away whoever is in its heats."""
    heats.close(cup)
    cup.delete()
