"""Keeps the staff's notices in memory, so that a page shows one with no query, even in an outage."""

from django.utils import timezone

from game.models import Notice
from game.realtime.process.lanes import Lane


class Notices:
    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._not_over: list[Notice] = []

    async def read(self) -> None:
        latest_first = Notice.objects.filter(ends_at__gt=timezone.now()).order_by("-starts_at", "-pk")
        self._not_over = await self._lane.run(lambda: list(latest_first))

    def current(self) -> str:
        """Returns the text to show now. Of notices that overlap, it is that of the last to start."""
        now = timezone.now()
        return next((each.text for each in self._not_over if each.starts_at <= now < each.ends_at), "")
