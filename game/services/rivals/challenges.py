"""Signs a win's time and progress into a code for a link. The code contains no moves."""

import base64
import binascii
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import accumulate, pairwise

from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext
from msgspec import Struct, msgpack

from accounts.models import User
from game.services import signing_keys
from game.services.rivals.ghosts import Ghost

_SIGNATURE_BYTES = 12
_TICK_MS = 100


class Challenge(Struct, array_like=True):
    """A challenge link's contents. Links stay in chats for years, so add new fields last, with a default."""

    time_ms: int
    assisted: bool
    player_id: int | None
    lefts: bytes  # each new low of the cards left
    gaps: list[int]  # the ticks before each

    def ghost(self) -> Ghost:
        """Returns the run as a ghost, under the sender's current name if they still have one."""
        sender = User.objects.filter(pk=self.player_id, is_active=True).first() if self.player_id else None
        times = [ticks * _TICK_MS for ticks in accumulate(self.gaps)]
        progress = list(zip([*times[:-1], self.time_ms], self.lefts, strict=True))
        # Translators: This stands for the name of a challenge's sender, where they have none.
        name = (sender and sender.username) or gettext("A friend")
        return Ghost(name, "challenger", self.time_ms, progress)


def issue(
    deal: int, passes: int, progress: Iterable[tuple[int, int]], player_id: int | None, *, assisted: bool
) -> str:
    """Returns a win's signed code. `progress` pairs each entry's milliseconds with the cards then left."""
    lows: list[tuple[int, int]] = []
    for at_ms, left in progress:
        if not lows or left < lows[-1][1]:
            lows.append((at_ms, left))
    gaps = [after - before for before, after in pairwise([0, *(at_ms // _TICK_MS for at_ms, _ in lows)])]
    body = msgpack.encode(Challenge(lows[-1][0], assisted, player_id, bytes(left for _, left in lows), gaps))
    # Letters and digits alone, since chat apps take other characters for punctuation or emphasis.
    return base64.b32encode(_signatures(deal, passes, body)[0] + body).decode().rstrip("=").lower()


def read(deal: int, passes: int, text: str) -> Challenge | None:
    """Returns the challenge, or None unless this site issued it for this deal.

    Text pasted after the code is ignored.
    """
    code = re.split(r"[^A-Za-z0-9]", text.strip(), maxsplit=1)[0]
    with suppress(binascii.Error):
        signed = base64.b32decode(code + "=" * (-len(code) % 8), casefold=True)
        signature, body = signed[:_SIGNATURE_BYTES], signed[_SIGNATURE_BYTES:]
        if any(constant_time_compare(signature, each) for each in _signatures(deal, passes, body)):
            return msgpack.decode(body, type=Challenge)
    return None


def _signatures(deal: int, passes: int, body: bytes) -> list[bytes]:
    salt, keys = f"challenge-1:{deal}:{passes}", signing_keys.load()
    return [salted_hmac(salt, body, key, algorithm="sha256").digest()[:_SIGNATURE_BYTES] for key in keys]
