"""The daily's calendar and Atom feeds. They need no account, and are the same for every subscriber."""

import datetime as dt
from collections.abc import Callable, Sequence
from functools import partial

from django.conf import settings
from django.contrib.syndication.views import Feed
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.feedgenerator import Atom1Feed
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.links import absolute_url
from game import formats
from game.models.daily import Phase, day_closes_at, day_ends_at, phase_of
from game.refusal import Refusal
from game.services.clubs import club_links
from game.services.daily import dailies, podiums
from game.services.leaderboards.ranking import Row
from game.services.players.calendar import DAY
from game.views.clubs.finding import UNLISTED
from game.views.feeds.calendars import calendar_of, reminder
from game.views.feeds.options import USUAL_TIME, FeedOptions, LocalCalendarOptions, plain_refusal
from game.views.shared.game_links import Linked
from game.views.shared.refusals import status_of
from game.views.shared.serving import shared

DAYS_IN_FEED = 7


@require_safe
@shared(reads=LocalCalendarOptions.base_fields, also_for_players=True)
def calendar(request: HttpRequest) -> HttpResponse:
    """Returns one event that repeats daily. With no zone its time floats, and so is local everywhere."""
    options = LocalCalendarOptions(request.GET)
    if not options.is_valid():
        return options.refusal()
    time = options.cleaned_data["time"] or USUAL_TIME
    # West of Greenwich it may still be yesterday.
    start = dt.datetime.combine(dailies.today() - DAY, time, options.cleaned_data["zone"])
    with translation.override(options.cleaned_data["lang"]):
        title = gettext("%(site)s: today’s deal") % {"site": settings.SITE_NAME}  # noqa: RUF001
    link = absolute_url(request, reverse("home"))
    event = reminder(title, link, start, uid=f"daily-{time:%H%M}", warning=dt.timedelta())
    event.add("rrule", {"freq": "daily"})
    event.add("transp", "TRANSPARENT")  # It leaves its reader free for meetings.
    return calendar_of(settings.SITE_NAME, [event])


class DailyFeed(Feed):  # type: ignore[type-arg]
    """An entry for each recent day. It never names the deal's number, from which the cards follow."""

    feed_type = Atom1Feed

    def __init__(
        self,
        request: HttpRequest,
        title: str,
        podium_on: Callable[[dt.date], Sequence[Row]],
        page: str,
        since: dt.date = dt.date.min,
    ) -> None:
        self.title, self.author_name = title, settings.SITE_NAME
        self.link = absolute_url(request, page)
        self.feed_url = absolute_url(request, request.get_full_path())
        self.feed_guid = absolute_url(request, request.path)
        self._request, self._podium_on, self._since = request, podium_on, since

    def items(self) -> list[dt.date]:
        recent = (dailies.today() - back * DAY for back in range(DAYS_IN_FEED))
        return [date for date in recent if date >= self._since]

    def item_title(self, date: dt.date) -> str:
        return gettext("The daily of %(date)s") % {"date": formats.when(date)}

    def item_link(self, date: dt.date) -> str:
        return absolute_url(self._request, Linked(day=date).path)

    def item_guid(self, date: dt.date) -> str:
        return f"{self.feed_guid}#{date}"

    def item_description(self, date: dt.date) -> str:
        podium = self._podium_on(date - DAY)
        context = {"link": self.item_link(date), "podium": podium, "is_final": _has_closed(date - DAY)}
        return render_to_string("game/feeds/entry.html", context)

    def item_pubdate(self, date: dt.date) -> dt.datetime:
        return day_ends_at(date - DAY)

    def item_updateddate(self, date: dt.date) -> dt.datetime:
        # Yesterday's podium can change until that day has closed.
        return day_closes_at(date - DAY) if _has_closed(date - DAY) else self.item_pubdate(date)


def _has_closed(date: dt.date) -> bool:
    return phase_of(date) == Phase.CLOSED


@require_safe
@shared(reads=FeedOptions.base_fields, also_for_players=True)
def of_site(request: HttpRequest) -> HttpResponse:
    return _answer(request, DailyFeed(request, settings.SITE_NAME, podiums.of_day, reverse("home")))


@require_safe
@shared(reads=FeedOptions.base_fields, also_for_players=True)
def of_club(request: HttpRequest, key: str) -> HttpResponse:
    """Returns a club's feed to whoever has its invite key or its embed key, as its standings are."""
    try:
        link = club_links.find(club_links.key_in(key), None, "invite", "embed")
    except Refusal as refusal:
        return plain_refusal(str(refusal), status_of(refusal))
    club = link.club
    # An embed's readers are never shown the invite.
    page = reverse("club", args=[club.invite_key]) if link.kind == "invite" else reverse("home")
    feed = DailyFeed(request, club.name, partial(podiums.of_club, club.pk), page, since=club.created_on)
    response = _answer(request, feed)
    response["X-Robots-Tag"] = UNLISTED["X-Robots-Tag"]
    return response


def _answer(request: HttpRequest, feed: DailyFeed) -> HttpResponse:
    options = FeedOptions(request.GET)
    if not options.is_valid():
        return options.refusal()
    with translation.override(options.cleaned_data["lang"]):
        response = feed(request)
    response["Content-Language"] = options.cleaned_data["lang"]
    return response
