"""Clubs and their leaderboards, written by `services.clubs` and `services.leaderboards.club_entries`."""

from django.conf import settings
from django.db import models

from accounts import names
from game.models.attempt import Attempt
from game.models.nicknamed import Nicknamed
from game.models.revised import RevisedQuerySet
from game.models.room import CODE_LENGTH, Room, new_code, new_key

LONGEST_NAME = 60
RETURN_CODE_LENGTH = 8


class Club(models.Model):
    name = models.CharField(max_length=LONGEST_NAME)
    # Null while no member has an account.
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="clubs")
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    invite_key = models.CharField(max_length=20, unique=True, default=new_key)
    embed_key = models.CharField(max_length=20, unique=True, default=new_key)
    is_closed = models.BooleanField(default=False, help_text="To newcomers.")
    room = models.ForeignKey(Room, models.SET_NULL, null=True, blank=True, related_name="+")
    revision = models.PositiveBigIntegerField(default=0, help_text="Rises whenever its page would change.")
    created_on = models.DateField()
    active_at = models.DateTimeField()

    objects = RevisedQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def rooms(self) -> RevisedQuerySet[Room]:
        """Returns the club's own room, and the heats of its cups."""
        heats = Room.objects.filter(cup__schedule__club=self).values("pk")
        return Room.objects.filter(models.Q(pk=self.room_id) | models.Q(pk__in=heats))


class MemberQuerySet(models.QuerySet["Member"]):
    def listed(self) -> "MemberQuerySet":
        """Returns the members who are neither removed nor suspended."""
        return self.filter(player__is_active=True, is_removed=False)


class Member(Nicknamed):
    """A player's membership of a club.

    A removed member's row and results stay, so that the removal can be undone.
    """

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    nickname_key = models.CharField(max_length=3 * names.MAX_LENGTH, blank=True)
    is_removed = models.BooleanField(default=False)
    is_ranked = models.BooleanField(default=True, db_default=True, help_text="An owner may stay out.")
    joined_at = models.DateTimeField()
    return_secret = models.CharField(
        max_length=64, db_default="", default="", db_index=True, help_text="The digest of a return code."
    )
    return_by = models.DateTimeField(null=True, help_text="When that code runs out.")
    return_maker = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Who made the latest return code. This member can never be merged into that account.",
    )
    # A return code gives the membership to a new guest. These are what it has left behind.
    earlier_players = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="moved_memberships")
    earlier_games = models.ManyToManyField(Attempt, related_name="counts_for")
    came_by_embed = models.BooleanField(default=False, help_text="They are never shown the invite.")
    reader_key = models.CharField(
        max_length=64,
        db_default="",
        default="",
        help_text="The digest of the secret that an embed knows them by, also after they have signed up.",
    )

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_place_per_player")]

    @property
    def own_key(self) -> str:
        """Returns a URL key that works only for this member.

        It is safe on a projector, and survives a change of the club's links.
        """
        return f"member-{self.pk}"

    @property
    def key(self) -> str:
        return self.own_key if self.came_by_embed else self.club.invite_key


class ClubDay(models.Model):
    """One member's results at one daily. Scores are encoded as in `BoardEntry`."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="days", db_index=False)
    date = models.DateField()
    points = models.PositiveSmallIntegerField()
    first_attempt = models.ForeignKey(Attempt, models.SET_NULL, null=True, related_name="+")
    first_score = models.PositiveIntegerField(null=True)
    first_moves = models.PositiveSmallIntegerField(null=True)
    best_attempt = models.ForeignKey(Attempt, models.SET_NULL, null=True, related_name="+")
    best_score = models.PositiveIntegerField(null=True)
    best_moves = models.PositiveSmallIntegerField(null=True)
    first_finished_at = models.DateTimeField(null=True)
    best_finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["member", "date"], name="one_day_per_member")]

    def __str__(self) -> str:
        return f"Member {self.member_id} on {self.date}"


class Span(models.TextChoices):
    WEEK = "week"
    MONTH = "month"


class ClubTotal(models.Model):
    """The sum of a member's days in one week or month."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="totals", db_index=False)
    span = models.CharField(max_length=8, choices=Span)
    first_day = models.DateField()
    points = models.PositiveSmallIntegerField()
    days = models.PositiveSmallIntegerField()
    total_ms = models.PositiveBigIntegerField(help_text="Of their best times.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["member", "span", "first_day"], name="one_total_per_span")
        ]

    def __str__(self) -> str:
        return f"Member {self.member_id} in the {self.span} from {self.first_day}"
