"""Times as messages and logs hold them: whole milliseconds."""

import datetime as dt

MILLISECOND = dt.timedelta(milliseconds=1)


def epoch_ms(moment: dt.datetime) -> int:
    return int(moment.timestamp() * 1000)
