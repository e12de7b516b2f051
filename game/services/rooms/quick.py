"""Quick race: strangers in one room, or a lone player against a recorded run."""

import datetime as dt
import secrets
from collections.abc import Collection

from django.db.models import Q
from django.utils import timezone

from game.models import Attempt, DailyDeal, Room, Seat
from game.refusal import Refusal
from game.services import dailies
from game.services.rooms import rounds, seats
from game.services.rooms import state as states
from game.services.rooms.visitors import Visitor

GHOSTS_CONSIDERED = 50


def join(visitor: Visitor, nickname: str = "") -> Seat:
    """A seat in the gathering room. There is only ever one, so those who ask together meet."""
    while True:
        gathering = Room.objects.filter(is_gathering=True)
        room = gathering.first() or seats.try_new_room(is_quick=True, is_gathering=True, round_count=1)
        if not room:
            continue
        # Those who tired of waiting should not hold a seat, or a nickname, against newcomers.
        room.seats.filter(is_present=False, seen_at__lt=timezone.now() - seats.KEPT_EMPTY).delete()
        try:
            with states.editing(room.pk) as state:
                if state.room.is_gathering:
                    return seats.sit(state, visitor, nickname)
        except Refusal as error:
            if error.code not in ("room_full", "room_expired"):
                raise
            gathering.filter(pk=room.pk).update(is_gathering=False)


def race_ghost(room_id: int, visitor: Visitor, days_played: Collection[dt.date] = ()) -> None:
    """`days_played` are the dailies that only the visitor's browser knows of."""
    ghost = _pick_ghost(visitor, days_played, Room.objects.get(pk=room_id))
    with states.editing(room_id) as state:
        state.require_pause()
        if not state.room.is_quick or state.starters != [state.require_seat(visitor)]:
            raise Refusal("not_allowed", "A ghost is for a player who is waiting alone for a quick race.")
        if not ghost:
            raise Refusal("no_ghost", "There is no recorded win yet on a deal that you have not played.")
        rounds.deal_in(state, ghost.deal, ghost.passes, ghost)


def _pick_ghost(visitor: Visitor, days_played: Collection[dt.date], room: Room) -> Attempt | None:
    # Yesterday's daily can still be won during today's first hour.
    recent = Q(date__gte=dailies.today() - dt.timedelta(days=1))
    runs = (
        Attempt.objects.filter(
            Q(mode=Attempt.Mode.SOLO) | Q(round_entry__place__isnull=False),
            status=Attempt.Status.WON,
            assisted=False,
            review=Attempt.Review.CLEAR,
            player__is_active=True,
            passes=room.passes,
            time_ms__lt=room.cap_seconds * 1000,
        )
        .exclude(deal__in=DailyDeal.objects.filter(recent | Q(date__in=days_played)).values("deal"))
        .order_by("-pk")
    )
    if visitor.player_id:
        runs = runs.exclude(deal__in=Attempt.objects.filter(player=visitor.player_id).values("deal"))
    if visitor.guest_key:
        raced = Attempt.objects.filter(round_entry__seat__guest_key=visitor.guest_key)
        runs = runs.exclude(deal__in=raced.values("deal"))
    latest = list(runs[:GHOSTS_CONSIDERED])
    return secrets.choice(latest) if latest else None
