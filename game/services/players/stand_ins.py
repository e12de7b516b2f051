"""A stand-in is a guest whom nobody can be. It holds places in races, so that their results stand.

One takes over from a player who is erased, and from a guest who is merged into an account in the same race.
"""

import secrets
from dataclasses import asdict

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import STAND_IN_KEY, User
from game.models import Attempt, Cup, CupEntry, Report, Room, Round, RoundEntry, Seat
from game.services.attempts import attempts
from game.services.moderation import decisions
from game.services.nicknames import NAMELESS
from game.services.rivals import ghosts
from game.services.rooms.state import FIRST_LEASE


def stop(games: QuerySet[Attempt]) -> None:
    """Ends the open ones among these games. A race's game that was never seen is left to its round's end."""
    unseen = Q(mode=Attempt.Mode.ROOM, lease=FIRST_LEASE, journal__seq__isnull=True)
    for game in games.filter(status=Attempt.Status.OPEN).exclude(pk__in=games.filter(unseen)).order_by("pk"):
        attempts.stop(game.pk, at=max(timezone.now(), game.started_at))


def take_over(
    player: User, seats: QuerySet[Seat], entries: QuerySet[CupEntry], games: QuerySet[Attempt]
) -> User | None:
    """Gives these of the player's places and games to a new stand-in. Returns None if there are none."""
    if not (seats.exists() or entries.exists() or games.exists()):
        return None
    game_ids = list(games.values_list("pk", flat=True))
    stop(games)
    Cup.objects.filter(entries__in=entries).revise()
    Room.objects.filter(seats__in=seats).revise()

    # A suspended player has no place in a race, and so their stand-in must have none either.
    stand_in = User.objects.create(guest_key=STAND_IN_KEY + secrets.token_hex(16), is_active=player.is_active)
    seats.filter(status=Seat.Status.SEATED).update(status=Seat.Status.LEFT)
    seats.update(player=stand_in, is_present=False, ready_at=None)
    entries.update(player=stand_in)
    Attempt.objects.filter(pk__in=game_ids).update(player=stand_in)
    return stand_in


def anonymise(stand_in: User) -> None:
    """Takes from the stand-in all but its results: its names, its moves, and the reports about them."""
    Cup.objects.filter(entries__player=stand_in).revise()
    Room.objects.filter(seats__player=stand_in).revise()
    for entry in stand_in.cup_entries.all():
        decisions.forget_name(CupEntry, entry)
    Report.objects.filter(cup_entry__player=stand_in).delete()
    Report.objects.filter(attempt__player=stand_in).delete()
    stand_in.cup_entries.update(nickname=NAMELESS, nickname_key="")
    stand_in.seats.update(nickname=NAMELESS)
    stand_in.attempts.update(log="", times=[])
    # Without its moves, staff could not judge a held time.
    stand_in.attempts.filter(review=Attempt.Review.HELD).update(review=Attempt.Review.HIDDEN)


def replace_ghosts(player: User) -> None:
    """Gives each round that raced against one of the player's runs a nameless copy of its progress."""
    raced = Round.objects.filter(ghost__player=player)
    Room.objects.filter(rounds__in=raced).revise()
    for each in raced.select_related("ghost"):
        if (run := each.ghost) and run.time_ms is not None:
            copy = ghosts.Ghost(NAMELESS, "recorded", run.time_ms, ghosts.progress_of(run))
            Round.objects.filter(pk=each.pk).update(ghost=None, pacer=asdict(copy))


def idle() -> QuerySet[User]:
    """Returns the stand-ins whose rooms have expired, and whom no cup or rating needs."""
    rated = RoundEntry.objects.filter(attempt__player=OuterRef("pk"), rated_race__isnull=False)
    return User.objects.stand_ins().filter(~Exists(rated), seats=None, cup_entries=None)
