"""How many racers a cup admits.

A place is a seat, and only a socket takes a seat. So an entrant who never connects keeps nobody out.
"""

from collections.abc import Sequence

from django.conf import settings
from django.utils.functional import lazy
from django.utils.translation import ngettext_lazy

from game import formats
from game.models import Cup, CupEntry, Seat, sql
from game.refusal import Refusal

# `python -m benchmarks.cup` measures how many one process can race fairly.
RACERS_A_WORKER = 1_000
# One process deals and ranks the whole cup, so more workers do not raise the limit for ever.
LARGEST_BY_DEFAULT = 3_000
LARGEST_OWN_CUP = 1_000


def of_public_cups() -> int:
    return settings.CUP_CAPACITY or min(settings.WORKERS * RACERS_A_WORKER, LARGEST_BY_DEFAULT)


def of_own_cups() -> int:
    return min(of_public_cups(), LARGEST_OWN_CUP)


def _of(cup: Cup) -> int:
    return of_public_cups() if cup.is_public else of_own_cups()


def _places_left(cup: Cup) -> int:
    seats = "game_seat AS seat JOIN game_room AS room ON room.id = seat.room_id"
    count = f"SELECT COUNT(*) FROM {seats} WHERE cup_id = %s AND status = %s"
    [(taken,)] = sql.select(count, cup.pk, Seat.Status.SEATED)
    return max(0, _of(cup) - int(taken))


def obstacle_for(cup: Cup) -> Refusal | None:
    """Returns what to tell someone who has no place in the cup, if it is full."""
    if _places_left(cup):
        return None
    full = ngettext_lazy(
        "This cup is full: %(count)s person has entered.",
        "This cup is full: %(count)s people have entered.",
        _of(cup),
    )
    return Refusal("room_full", full, count=lazy(formats.number, str)(_of(cup)))


def admit(cup: Cup, newcomers: Sequence[CupEntry]) -> list[CupEntry]:
    """Returns those of these entrants who get a place, earliest first. The caller must lock the cup's row.

    The others' entries are withdrawn, so that no page tells them that they are in.
    """
    in_order, places = sorted(newcomers, key=lambda entry: entry.pk), _places_left(cup)
    # An entry that holds a result is kept, whatever became of its seat.
    if turned_away := [entry.pk for entry in in_order[places:] if not any(entry.rounds)]:
        CupEntry.objects.filter(pk__in=turned_away).delete()
    return in_order[:places]
