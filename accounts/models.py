import datetime as dt
import secrets
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names

NAME_TAKEN = _("That name is taken, or looks just like one that is. Capital letters make no difference.")
# A stand-in's `guest_key` begins with this. No secret's digest does, so nobody can play as one.
STAND_IN_KEY = "stand-in:"

# Sent with the `players` who are about to be deleted. Unlike `pre_delete`, it comes before Django lists the
# rows that go with them, so a receiver can still keep some of those.
erasing = Signal()


class NameKeyField(models.CharField):  # type: ignore[type-arg]
    """A field that is set from the name on every insert and save, `bulk_create` included."""

    key_of = staticmethod(names.name_key)

    def pre_save(self, model_instance: Any, add: bool) -> str | None:
        name = model_instance.username
        key = None if name is None else self.key_of(name)
        setattr(model_instance, self.attname, key)
        return key


class SearchKeyField(NameKeyField):
    key_of = staticmethod(names.search_key)


def guest_at(relation: str) -> models.Q:
    """Returns the condition that the player whom this relation leads to is a guest."""
    return models.Q((f"{relation}__guest_key__isnull", False))


def account_at(relation: str) -> models.Q:
    """Returns the condition that the player whom this relation leads to has an account."""
    # SQLite takes `guest_key IS NULL` to match one row, and would start a join from every account.
    return ~guest_at(relation)


def stand_in_at(relation: str) -> models.Q:
    """Returns the condition that the player whom this relation leads to is a stand-in."""
    return guest_at(relation) & models.Q((f"{relation}__guest_key__startswith", STAND_IN_KEY))


class UserQuerySet(models.QuerySet["User"]):
    @transaction.atomic
    def delete(self) -> tuple[int, dict[str, int]]:
        # The receivers may change what this queryset matches.
        players = self.model._base_manager.filter(pk__in=list(self.values_list("pk", flat=True)))
        erasing.send(self.model, players=players)
        return players.delete()


class UserManager(auth.UserManager["User"]):
    def get_queryset(self) -> UserQuerySet:
        return UserQuerySet(self.model, using=self._db)

    def stand_ins(self) -> models.QuerySet["User"]:
        """Returns the guests who only hold the results of players who have gone. None has ever visited."""
        return self.guests().filter(last_login=None, guest_key__startswith=STAND_IN_KEY)

    def guests(self) -> models.QuerySet["User"]:
        return self.filter(guest_key__isnull=False)

    def accounts(self) -> models.QuerySet["User"]:
        return self.exclude(guest_key__isnull=False)  # `account_at` says why it is negated.

    def named(self, name: str) -> models.QuerySet["User"]:
        """Returns a queryset of the player who has this name, however it is typed. It may be empty."""
        return self.filter(name_key=names.name_key(name))

    def matching(self, text: str) -> models.QuerySet["User"]:
        """Returns the players whose names hold this text, whatever its accents, case and punctuation."""
        key = names.search_key(text)
        return self.filter(search_key__contains=key) if key else self.none()

    def signing_in_as(self, name: str) -> "User | None":
        """Returns the player who signs in with this name. A retired name counts: they may know no other."""
        return self.named(name).first() or self.filter(retired_names__key=names.name_key(name)).first()

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(auth.AbstractUser):
    """A player. An account has a name and a way to sign in, and a guest has only a secret."""

    username = models.CharField(  # type: ignore[assignment]  # noqa: DJ001
        "name",
        null=True,
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=[names.validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    # Folding the case can turn one letter into three.
    name_key = NameKeyField(max_length=3 * names.MAX_LENGTH, unique=True, null=True, editable=False)
    search_key = SearchKeyField(max_length=3 * names.MAX_LENGTH, null=True, editable=False)
    # The digest of a guest's secret, so that a copy of the database lets nobody play as them.
    guest_key = models.CharField(max_length=64, unique=True, null=True, editable=False)  # noqa: DJ001
    nickname = models.CharField(
        max_length=names.MAX_LENGTH,
        db_default="",
        default="",
        editable=False,
        help_text="The one that a guest last chose.",
    )
    must_rename = models.BooleanField(default=False, db_default=False, help_text="Staff have reset the name.")
    recovery_secret = models.CharField(
        max_length=64, db_default="", default="", editable=False, help_text="The recovery code's digest."
    )
    was_reminded = models.BooleanField(
        default=False, db_default=False, editable=False, help_text="To make a recovery code."
    )
    merged_ids = models.JSONField(
        default=list,
        db_default=models.Value([], models.JSONField()),
        editable=False,
        help_text="The guests that were merged into this account. Their browsers may still hold games.",
    )
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        verbose_name = "player"
        indexes = [
            models.Index(fields=["date_joined"], name="player_joined"),
            models.Index(
                fields=["last_login"], condition=models.Q(guest_key__isnull=False), name="guest_seen"
            ),
        ]

    def __str__(self) -> str:
        return self.username or "a guest"

    @property
    def is_guest(self) -> bool:
        return self.guest_key is not None

    @property
    def is_stand_in(self) -> bool:
        return (self.guest_key or "").startswith(STAND_IN_KEY)

    @property
    def has_new_password(self) -> bool:
        """Whether a password has been set since the last save. Rehashing the old one does not count."""
        return vars(self).get("_password") is not None

    def save(self, **options: Any) -> None:
        fields = set(options.get("update_fields") or ())
        if "username" in fields:
            fields |= {"name_key", "search_key"}
        if self.has_new_password:
            # Whoever knew the old password could have made the code.
            self.recovery_secret, self.was_reminded = "", False
            if "password" in fields:
                fields |= {"recovery_secret", "was_reminded"}
        if fields:
            options["update_fields"] = fields
        super().save(**options)

    @transaction.atomic
    def delete(self, *arguments: Any, **options: Any) -> tuple[int, dict[str, int]]:
        erasing.send(User, players=User.objects.filter(pk=self.pk))
        return super().delete(*arguments, **options)

    def clean(self) -> None:
        super().clean()
        if self.username and User.objects.named(self.username).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return names.tidy_name(username) if isinstance(username, str) else username

    def retire_name(self, name: str) -> None:
        RetiredName.objects.update_or_create(key=names.name_key(name), defaults={"player": self})

    def outranks(self, other: "User") -> bool:
        """Says whether this player may moderate the other. Only a superuser may change a staff account."""
        return self.is_superuser or not (other.is_staff or other.is_superuser)

    def get_full_name(self) -> str:
        return str(self)

    def get_short_name(self) -> str:
        return str(self)


class RetiredName(models.Model):
    """A name that staff took from a player. It still signs them in, and nobody can choose it."""

    key = models.CharField(max_length=3 * names.MAX_LENGTH, unique=True)
    player = models.ForeignKey(User, models.CASCADE, related_name="retired_names")

    def __str__(self) -> str:
        return self.key


def new_invite_key() -> str:
    return secrets.token_hex(12)


def in_two_weeks() -> dt.datetime:
    return timezone.now() + dt.timedelta(days=14)


class InviteQuerySet(models.QuerySet["Invite"]):
    def usable(self) -> "InviteQuerySet":
        return self.filter(is_revoked=False, expires_at__gt=timezone.now(), uses__lt=models.F("most_uses"))


class Invite(models.Model):
    """A link that lets people sign up while `PYRAMID_SIGNUP` is `invite`."""

    key = models.CharField(max_length=24, unique=True, default=new_invite_key, editable=False)
    note = models.CharField(max_length=100, blank=True, help_text="Whom it is for. Only staff see this.")
    most_uses = models.PositiveIntegerField("accounts allowed", default=1)
    uses = models.PositiveIntegerField("accounts made", default=0, editable=False)
    expires_at = models.DateTimeField(default=in_two_weeks)
    is_revoked = models.BooleanField("revoked", default=False)

    objects = InviteQuerySet.as_manager()

    def __str__(self) -> str:
        return self.note or f"Invite {self.pk}"
