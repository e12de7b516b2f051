import datetime as dt

import pytest

from game.models import Notice
from tests.harness.players import make_player, sign_in

TEXT = "Closed at <b>noon</b>"
SHOWN = "Closed at &lt;b&gt;noon&lt;/b&gt;"


@pytest.fixture
def post(admin_client, clock):
    def post(text, first_hour, last_hour):
        start, end = (clock.now() + dt.timedelta(hours=hours) for hours in (first_hour, last_hour))
        form = {"text": text, "starts_at": f"{start:%Y-%m-%dT%H:%M}", "ends_at": f"{end:%Y-%m-%dT%H:%M}"}
        return admin_client.post("/admin/game/notice/add/", form)

    return post


def test_a_notice_shows_between_its_times_on_shared_pages_and_personal_ones(site, post, clock):
    def pages_with(text):
        site.call(site.application.runtime.notices.read())
        asked = [("/", ""), ("/", session), ("/deal/", ""), ("/learn/", ""), ("/stats/", session)]
        return [text in site.get(path, cookie=cookie).text for path, cookie in asked]

    session = f"sessionid={sign_in(make_player('ada'))}"
    post(TEXT, 1, 4)
    post("Back soon", 2, 3)
    assert not any(pages_with("site-notice"))
    clock.advance(hours=1)
    assert all(pages_with(SHOWN))
    assert SHOWN not in site.get("/embed/pyramid-solitaire").text
    clock.advance(hours=1)
    assert all(pages_with("Back soon"))
    clock.advance(hours=2)
    assert not any(pages_with("site-notice"))


def test_a_notice_that_could_not_show_or_fit_is_refused(post):
    assert "must end after it starts" in post(TEXT, 2, 1).text
    assert "at most 120 characters" in post("x" * 121, 1, 2).text
    assert not Notice.objects.exists()
