"""Signs and reads receipts, which vouch for a visitor's result. Browsers keep them for years."""

import datetime as dt
from itertools import accumulate

from django.core import signing
from msgspec import Struct, convert, to_builtins

from game.models.attempt import TimedLog
from game.services import signing_keys
from game.times import from_epoch_ms


class Receipt(Struct, array_like=True):
    """A visitor's result. Add new fields last, with a default, so that earlier receipts stay readable."""

    token: str  # the same in every receipt for one game
    deal: int
    passes: int
    started_at: int
    elapsed_ms: int
    log: str
    gaps: list[int]  # the milliseconds before each entry
    assisted: bool
    coached: bool = False  # whether the visitor had given up the day's rank

    def timed_log(self) -> TimedLog:
        return list(zip(self.log.split(), accumulate(self.gaps), strict=True))

    def ended_at(self) -> dt.datetime:
        return from_epoch_ms(self.started_at + self.elapsed_ms)


def sign(receipt: Receipt) -> str:
    return _signer().sign_object(to_builtins(receipt), compress=True)


def read(text: str) -> Receipt | None:
    """Returns the receipt, or None unless this site signed exactly this text."""
    try:
        return convert(_signer().unsign_object(text), Receipt)
    except signing.BadSignature:
        return None


def _signer() -> signing.Signer:
    return signing_keys.signer("guest-receipt-1", signing.TimestampSigner)
