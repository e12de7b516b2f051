"""The keys that sign receipts, guests' clocks and challenge links. A process reads them once."""

import secrets
from functools import cache

from django.conf import settings
from django.core import signing

from game.models import SigningKey


@cache
def load() -> list[str]:
    """Returns the key that signs, and then the others that are accepted."""
    SigningKey.objects.get_or_create(is_current=True, defaults={"secret": secrets.token_urlsafe(50)})
    stored = SigningKey.objects.order_by("-is_current").values_list("secret", flat=True)
    # Release 0.1 signed with the secret key. An operator who restores its backup may supply that key later.
    return [*stored, settings.SECRET_KEY]


def are_loaded() -> bool:
    return load.cache_info().currsize > 0


def signer(salt: str, kind: type[signing.Signer] = signing.Signer) -> signing.Signer:
    key, *others = load()
    return kind(key=key, salt=salt, fallback_keys=list(others))
