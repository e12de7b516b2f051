"""The ways to sign in to an account: a password, passkeys, and an organisation's sign-in."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User


def passkeys_of(player: User) -> QuerySet[Authenticator]:
    found: QuerySet[Authenticator] = Authenticator.objects.filter(user=player).order_by("pk")
    return found


def organisations_of(player: User) -> QuerySet[SocialAccount]:
    found: QuerySet[SocialAccount] = SocialAccount.objects.filter(user=player)
    return found if settings.ORGANISATION else found.none()


def working_organisations_of(player: User) -> QuerySet[SocialAccount]:
    """Leaves out a link that was last used with another provider than the site has now."""
    is_current = Q(extra_data__provider=settings.ORGANISATION_URL) | ~Q(extra_data__has_key="provider")
    return (
        organisations_of(player) if settings.EARLIER_ISSUER else organisations_of(player).filter(is_current)
    )


def drop_earlier_organisations(sociallogin: Any, **_: Any) -> None:
    """Lets a new link replace the old, since the account's page shows only one. It is a signal receiver."""
    organisations_of(sociallogin.user).exclude(pk=sociallogin.account.pk).delete()


def count(player: User) -> int:
    has_organisation = bool(settings.ORGANISATION) and working_organisations_of(player).exists()
    return player.has_usable_password() + passkeys_of(player).count() + has_organisation


def beside_password(player: User) -> dict[str, QuerySet[Any]]:
    """Returns all else that opens the account. An email address does, since it can reset the password."""
    return {
        "passkeys": passkeys_of(player),
        "organisations": SocialAccount.objects.filter(user=player),
        "addresses": EmailAddress.objects.filter(user=player),
    }


@transaction.atomic
def remove_all_but_password(player: User) -> bool:
    """Removes all else that opens the account, unless it has no password. Says whether it did."""
    if not player.has_usable_password():
        return False
    for ways in beside_password(player).values():
        ways.delete()
    User.objects.filter(pk=player.pk).update(email="")
    return True


def lock(player: User) -> User:
    """Makes other changes to this player's ways in wait for this transaction, and reloads the player."""
    return User.objects.select_for_update(no_key=True).get(pk=player.pk)


@transaction.atomic
def remove(player: User, ways: QuerySet[Authenticator] | QuerySet[SocialAccount]) -> bool:
    """Removes these ways to sign in, unless the player would have none left. Says whether it did."""
    # The lock keeps two tabs from each removing one of the last two.
    if count(lock(player)) <= ways.count():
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
