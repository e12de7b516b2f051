"""Times as messages and logs hold them: whole milliseconds."""

import datetime as dt

MILLISECOND = dt.timedelta(milliseconds=1)
_EPOCH = dt.datetime.fromtimestamp(0, dt.UTC)


def epoch_ms(moment: dt.datetime) -> int:
    return (moment - _EPOCH) // MILLISECOND


def from_epoch_ms(milliseconds: int) -> dt.datetime:
    return _EPOCH + milliseconds * MILLISECOND
