"""Readies the rest of the site for a player's deletion, whether by themselves, by staff or by pruning."""

from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from game.models import Attempt, Club, Cup, CupSchedule, Member, Reach, Room, RoundEntry
from game.models.cup import NOT_OVER
from game.services import derived
from game.services.clubs import members, upkeep
from game.services.cups import own_cups
from game.services.moderation import decisions
from game.services.players import stand_ins


def before_deleting(players: QuerySet[User], **_: Any) -> None:
    """Receives `accounts.models.erasing`. A flood of guests who have done nothing costs a few queries."""
    player_id = OuterRef("pk")
    has_left_a_mark = (
        Exists(Attempt.objects.filter(player=player_id))
        | Exists(Member.objects.filter(player=player_id))
        | Exists(CupSchedule.objects.filter(owner=player_id))
        | ~Q(merged_ids=[])
    )
    for player in players.filter(has_left_a_mark).order_by("pk"):
        _release(player)
    Cup.objects.filter(entries__player__in=players, phase__in=NOT_OVER).revise()
    Room.objects.filter(seats__player__in=players).revise()


def _release(player: User) -> None:
    stand_ins.stop(player.attempts.all())
    player.board_entries.all().delete()
    _leave_games_to_heirs(player)
    _leave_clubs(player)
    _cancel_cups(player)
    if not player.is_stand_in:
        _leave_races(player)


def _leave_games_to_heirs(player: User) -> None:
    """Gives each membership that a return code took from the player the games behind its results."""
    heirs = Member.objects.filter(earlier_games__player=player).exclude(player=player)
    for member in heirs.distinct().order_by("pk"):
        game_ids = list(member.earlier_games.filter(player=player).values_list("pk", flat=True))
        games = Attempt.objects.filter(pk__in=game_ids)
        games.update(player=member.player_id, reach=Reach.CLUBS)
        derived.refresh(games)


def _leave_clubs(player: User) -> None:
    clubs = Club.objects.filter(pk__in=list(player.memberships.values_list("club", flat=True)))
    clubs.revise()
    player.memberships.all().delete()
    player.clubs.update(owner=None)
    for club in clubs:
        if club.members.filter(is_removed=False).exists():
            members.appoint_owner_if_none(club)
        else:
            upkeep.delete(club)


def _cancel_cups(player: User) -> None:
    """Takes the player's words off the cups that they scheduled, and cancels those that are to come."""
    for schedule in player.cup_schedules.all():
        decisions.forget_name(CupSchedule, schedule)
        own_cups.reset_title(schedule)
        own_cups.cancel(schedule)


def _leave_races(player: User) -> None:
    """Leaves the player's results in rooms and cups to a stand-in, who has no name."""
    stand_ins.replace_ghosts(player)
    still_matters = Q(round__isnull=False) | Q(cup__isnull=False) | Q(rated_race__isnull=False)
    raced = RoundEntry.objects.filter(still_matters, attempt__player=player)
    seats = player.seats.filter(Q(pk__in=raced.values("seat")) | Q(room__cup__in=raced.values("cup")))
    entries = player.cup_entries.filter(cup__in=raced.values("cup"))
    own = stand_ins.take_over(player, seats, entries, player.attempts.filter(round_entry__in=raced))
    from_merges = User.objects.stand_ins().filter(pk__in=player.merged_ids)
    for stand_in in filter(None, [own, *from_merges]):
        stand_ins.anonymise(stand_in)
