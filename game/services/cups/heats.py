"""A cup's heats. Entrants wait in rooms by order of arrival, and are regrouped by rating for the start."""

import datetime as dt
from collections.abc import Sequence
from itertools import groupby
from math import ceil

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from game.models import Cup, CupEntry, Rating, Room, Seat, sql
from game.models.cup import CAP_SECONDS, ROUNDS
from game.models.room import EXPIRES_AFTER
from game.services.cups import capacity
from game.services.ratings.skill import Skill
from game.services.rooms import kinds, rounds, seats
from game.services.rooms.rounds import Draw

HEAT_SIZE = 12


def seat_arrivals(arrivals: Sequence[tuple[int, int]]) -> dict[tuple[int, int], int]:
    """Seats the entrants among these (cup id, player id) pairs, and returns each one's room id."""
    rooms: dict[tuple[int, int], int] = {}
    for cup_id, pairs in groupby(sorted(arrivals), key=lambda pair: pair[0]):
        player_ids = {player_id for _, player_id in pairs}
        with transaction.atomic():
            if not (cup := Cup.objects.select_for_update(no_key=True).filter(pk=cup_id).first()):
                continue
            seated = seat_entries(cup, list(cup.entries.filter(player__in=player_ids)))
            rooms |= {(cup_id, seat.player_id): seat.room_id for seat in seated}
            Room.objects.filter(pk__in={seat.room_id for seat in seated}).revise()
            present = Seat.objects.filter(pk__in=[seat.pk for seat in seated])
            present.update(is_present=True, seen_at=timezone.now())
    return rooms


def seat_entries(cup: Cup, entries: Sequence[CupEntry]) -> list[Seat]:
    """Returns these entrants' seats, and makes any that are missing. The caller must lock the cup's row."""
    known = list(Seat.objects.filter(room__cup=cup, player__in=[entry.player_id for entry in entries]))
    has_seat = {seat.player_id for seat in known}
    if cup.is_over or not (newcomers := [entry for entry in entries if entry.player_id not in has_seat]):
        return known

    newcomers = capacity.admit(cup, newcomers)
    latest = cup.heats.annotate(size=Count("seats")).order_by("pk").last()
    places: list[Room] = [latest] * max(0, HEAT_SIZE - latest.size) if latest else []
    while len(places) < len(newcomers):
        places += [_new_heat(cup)] * HEAT_SIZE
    now = timezone.now()
    made = Seat.objects.bulk_create(
        Seat(room=room, player_id=entry.player_id, nickname=entry.nickname, joined_at=now, seen_at=now)
        for entry, room in zip(newcomers, places, strict=False)
    )
    if cup.phase == Cup.Phase.ROUND and now < cup.round_starts_at:
        _deal_in_during_countdown(cup, made)
    return known + made


def _deal_in_during_countdown(cup: Cup, newcomers: list[Seat]) -> None:
    running = {each.room_id: each for each in rounds.of_cup(cup)}
    if not (model := next(iter(running.values()), None)):
        return
    for room_id in {seat.room_id for seat in newcomers} - running.keys():
        running[room_id] = rounds.new_in_cup(cup, room_id, Draw(model.deal, model.passes))
        running[room_id].save()
    rounds.open_entries([(running[seat.room_id], seat) for seat in newcomers], kinds.Heat(cup))


def _new_heat(cup: Cup) -> Room:
    while not (room := seats.try_new_room(cup=cup, cap_seconds=CAP_SECONDS, round_count=ROUNDS)):
        pass
    return room


def regroup(cup: Cup) -> None:
    """Moves every seat into new heats of even size, grouped by rating. Absent entrants come last."""
    cup.heats.all().revise()
    seated = list(Seat.objects.filter(room__cup=cup, player__cup_entries__cup=cup))
    scores = dict(Rating.objects.filter(player__cup_entries__cup=cup).values_list("player", "score"))
    newcomers = Skill().score
    seated.sort(key=lambda seat: (not seat.is_present, -scores.get(seat.player_id, newcomers), seat.pk))
    heats = [_new_heat(cup) for _ in range(ceil(len(seated) / HEAT_SIZE))]
    for place, seat in enumerate(seated):
        seat.room = heats[place * len(heats) // len(seated)]
    sql.save_all(seated, ["room"])


def revise_all(cup: Cup) -> None:
    """Raises the revisions of the heats that have a seat. Those that `regroup` has emptied never change."""
    cup.heats.filter(seats__isnull=False).revise()


def close(cup: Cup) -> None:
    """Expires the heats now, which sends their racers to the cup's page."""
    cup.heats.all().revise(active_at=timezone.now() - EXPIRES_AFTER - dt.timedelta(minutes=1))
