"""Loads a cup's stored state, for the processes that serve its racers."""

from dataclasses import dataclass

from django.db.models import Count

from game.models import Cup, CupEntry, Rating, Seat
from game.models.rating import PROVISIONAL_ROUNDS


@dataclass(frozen=True)
class CupState:
    cup: Cup
    # Both are keyed by player id, and are empty until the cup starts. Entries are in rank order.
    entries: dict[int, CupEntry]
    heats: dict[int, int]
    provisional: frozenset[int]


def load(cup_id: int) -> CupState | None:
    if not (cup := Cup.objects.select_related("schedule").filter(pk=cup_id).first()):
        return None
    if not cup.round_number:
        return CupState(cup, {}, {}, frozenset())
    entries = cup.entries.filter(player__is_active=True).select_related("player")
    unsure = Rating.objects.filter(player__cup_entries__cup=cup, rounds__lt=PROVISIONAL_ROUNDS)
    return CupState(
        cup,
        {
            each.player_id: each
            for each in sorted(entries, key=lambda each: (not each.rank, each.rank or 0, each.pk))
        },
        dict(Seat.objects.filter(room__cup=cup).values_list("player", "room")),
        frozenset(unsure.values_list("player", flat=True) if cup.is_over else ()),
    )


def entry_counts(cup_ids: list[int]) -> dict[int, int]:
    """Returns how many have entered each cup. Entering does not raise the revision."""
    return dict(CupEntry.objects.filter(cup__in=cup_ids).values_list("cup").annotate(Count("pk")))


def heats_racing(cup: Cup) -> list[int]:
    """Returns the room ids of the latest round's heats, including any made for late entrants."""
    return list(cup.heats.filter(rounds__number=cup.round_number).values_list("pk", flat=True))
