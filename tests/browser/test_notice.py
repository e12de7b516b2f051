"""The staff's notice, above a game and in the service worker's pages."""

import datetime as dt

from game.models import Notice
from tests.browser import table
from tests.harness.processes import wait_until

LONGEST = (
    "The site will be closed for maintenance on Wednesday evening, from 21:00 to about 21:30 UTC. "
    "All of your games are kept."
)
STORED_PAGE = "async () => (await caches.match('/deal/', { ignoreVary: true }))?.text()"


def test_the_longest_notice_leaves_the_whole_table_in_view_and_is_not_stored_for_offline(
    site, open_page, clock
):
    Notice.objects.create(text=LONGEST, starts_at=clock.now(), ends_at=clock.now() + dt.timedelta(hours=1))
    wait_until(lambda: LONGEST in site.get("/deal/").text)
    page = open_page(site, service_workers="allow", **table.PHONE)
    table.start(page)
    notice, board = (page.locator(each).bounding_box() for each in (".site-notice", ".table"))
    assert notice["y"] + notice["height"] <= board["y"]
    assert board["y"] + board["height"] <= table.PHONE["viewport"]["height"]
    assert LONGEST not in wait_until(lambda: page.evaluate(STORED_PAGE))
