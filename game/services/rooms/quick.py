"""Quick race: strangers in one room, or a lone player against a recorded run or a pacer."""

import datetime as dt
import secrets
from statistics import median

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User, account_at
from game.models import Attempt, DailyDeal, Room, Seat
from game.refusal import Refusal
from game.services.daily import dailies, proof
from game.services.rooms import rounds, seats
from game.services.rooms import state as states
from game.services.rooms.rounds import Draw

GHOSTS_CONSIDERED = 50
WINS_CONSIDERED = 10
NEWCOMER_MS = 180_000
NEAR = 1.3  # A recorded run suits a player if it is within this factor of their usual time.


def join(player: User, nickname: str = "") -> Seat:
    """Seats the player in the gathering room, ready to race. There is only one, so players meet in it."""
    while True:
        gathering = Room.objects.filter(is_gathering=True)
        room = gathering.first() or seats.try_new_room(is_quick=True, is_gathering=True, round_count=1)
        if not room:
            continue
        # Free the seats and nicknames of players who gave up waiting.
        room.seats.filter(is_present=False, seen_at__lt=timezone.now() - seats.KEPT_EMPTY).delete()
        try:
            with states.editing(room.pk) as state:
                if state.room.is_gathering:
                    return _make_ready(seats.sit(state, player, nickname))
        except Refusal as error:
            if error.code not in ("room_full", "room_expired"):
                raise
            gathering.filter(pk=room.pk).update(is_gathering=False)


def _make_ready(seat: Seat) -> Seat:
    # A press in a second tab keeps the first one's time, so that it cannot put the countdown off.
    if not (seat.ready_at and seat.is_present):
        seat.ready_at = seat.seen_at = timezone.now()
        seat.save(update_fields=["ready_at", "seen_at"])
    return seat


def begin_if_due(room_id: int, draw: Draw) -> None:
    """Begins any room's next round if it is due. Every process may try, and the first one's deal is used."""
    with states.editing(room_id) as state:
        if not state.is_due_to_begin:
            return
        if len(state.starters) > 1:  # Only a quick race is ever due with one.
            rounds.deal_in(state, draw)
            return
        [seat] = state.starters
        usual_ms = _usual_time(seat.player)
        suitable = _ghosts_for(seat.player, state.room).filter(
            time_ms__range=(usual_ms / NEAR, usual_ms * NEAR)
        )
        if seat.player.is_guest:  # They may have seen dailies as a visitor, which only their browser knows.
            suitable = suitable.exclude(deal__in=DailyDeal.objects.values("deal"))
        # A ghost's deal has a public replay, so only a new one can prove a pace.
        if not proof.waiting_days(seat.player_id) and (ghost := _pick(suitable)):
            rounds.deal_in(state, Draw(ghost.deal, ghost.passes), ghost)
        else:
            rounds.deal_in(state, draw, pace=usual_ms / max(1, len(draw.line)))


def _usual_time(player: User) -> float:
    wins = Attempt.objects.fair_wins().filter(player=player)
    times = wins.order_by("-pk").values_list("time_ms", flat=True)[:WINS_CONSIDERED]
    return median(list(filter(None, times)) or [NEWCOMER_MS])


def _ghosts_for(player: User, room: Room) -> QuerySet[Attempt]:
    # Yesterday's daily can still be won during today's first hour.
    recent = Q(date__gte=dailies.today() - dt.timedelta(days=1))
    return (
        Attempt.objects.fair_wins()
        .filter(
            Q(mode=Attempt.Mode.SOLO) | Q(round_entry__place__isnull=False),
            account_at("player"),
            player__is_active=True,
            passes=room.passes,
            time_ms__lt=room.cap_seconds * 1000,
        )
        .exclude(deal__in=DailyDeal.objects.filter(recent).values("deal"))
        .exclude(unproven__gt=0)
        .exclude(deal__in=player.attempts.values("deal"))
        .order_by("-pk")
    )


def _pick(runs: QuerySet[Attempt]) -> Attempt | None:
    latest = list(runs[:GHOSTS_CONSIDERED])
    return secrets.choice(latest) if latest else None
