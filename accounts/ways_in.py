"""The ways to sign in to an account: a password, passkeys, and an organisation's sign-in."""

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User


def passkeys_of(player: User) -> QuerySet[Authenticator]:
    found: QuerySet[Authenticator] = Authenticator.objects.filter(user=player).order_by("pk")
    return found


def organisations_of(player: User) -> QuerySet[SocialAccount]:
    found: QuerySet[SocialAccount] = SocialAccount.objects.filter(user=player)
    return found if settings.ORGANISATION else found.none()


def count(player: User) -> int:
    return player.has_usable_password() + passkeys_of(player).count() + organisations_of(player).count()


@transaction.atomic
def remove(player: User, ways: QuerySet[Authenticator] | QuerySet[SocialAccount]) -> bool:
    """Removes these ways to sign in, unless the player would have none left. Says whether it did."""
    # The lock keeps two tabs from each removing one of the last two.
    if count(User.objects.select_for_update(no_key=True).get(pk=player.pk)) <= ways.count():
        return False
    ways.delete()
    return True


def remind_once(player: User) -> bool:
    """Says whether to tell this player, now, that a forgotten password would lock them out."""
    if player.is_guest or player.was_reminded or player.recovery_secret:
        return False
    has_mail = settings.EMAIL_ENABLED and EmailAddress.objects.filter(user=player, verified=True).exists()
    if has_mail or count(player) > player.has_usable_password():
        return False
    return bool(User.objects.filter(pk=player.pk, was_reminded=False).update(was_reminded=True))
