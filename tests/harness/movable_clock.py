"""A clock that a test moves, by writing an offset in seconds to a file."""

import datetime as dt

# The cache dates its entries by the real clock, so it must keep the real `now` to expire them.
import django.core.cache.backends.db  # noqa: F401


def moved_now(offset_file):
    return dt.datetime.now(dt.UTC) + dt.timedelta(seconds=float(offset_file.read_text()))


class Clock:
    """The time for this process and for every site that is started with it. It keeps ticking."""

    def __init__(self, offset_file):
        self.offset_file = offset_file
        # Midday, so that no test meets midnight by chance, nor the end of a limit's ten minutes.
        self.move_to(dt.datetime.now(dt.UTC).replace(hour=12, minute=1, second=0))

    def now(self):
        return moved_now(self.offset_file)

    def move_to(self, moment):
        if isinstance(moment, str):
            moment = dt.datetime.fromisoformat(moment).replace(tzinfo=dt.UTC)
        draft = self.offset_file.with_suffix(".draft")
        draft.write_text(str((moment - dt.datetime.now(dt.UTC)).total_seconds()))
        draft.replace(self.offset_file)

    def advance(self, **span):
        self.move_to(self.now() + dt.timedelta(**span))
