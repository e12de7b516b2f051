"""The daily's Atom feeds, as feedparser reads them."""

import re

import feedparser
import pytest
from django.urls import resolve

from game.models import Attempt, DailyDeal
from game.services.clubs import owning
from game.services.moderation import reviews
from tests.harness.clubs import join
from tests.harness.players import make_player
from tests.harness.records import make_field, play_daily
from tests.harness.rooms import as_player

FEED = "/daily/feed.atom"


@pytest.fixture(autouse=True)
def midday(db, clock):
    clock.move_to("2027-03-10 12:00")


def read(client, path=FEED):
    response = client.get(path)
    assert not response.cookies
    parsed = feedparser.parse(response.content)
    assert (parsed.version, parsed.bozo) == ("atom10", False)
    return parsed


def podium_in(entry):
    return [re.sub("<.*?>", "", item) for item in re.findall("<li>(.*?)</li>", entry.summary)]


def test_each_day_has_its_link_and_the_podium_of_the_day_before(client, clock):
    make_field(clock, 4)
    clock.advance(days=1)
    make_field(clock, 1, start=9)
    today, yesterday, *earlier = read(client).entries
    assert (today.title, today.link) == ("The daily of 11 March 2027", "http://testserver/?day=2027-03-11")
    assert podium_in(today) == ["p0 · 0:40.0", "p1 · 0:41.0", "p2 · 0:42.0"]
    assert (podium_in(yesterday), len(earlier)) == ([], 5)


def test_it_draws_no_deal_and_gives_none_away(client, clock):
    make_field(clock, 1)
    DailyDeal.objects.update(deal=3141592653)
    clock.advance(days=1)
    assert not re.search(r"3141592653|/replay/|/deal/|\b[2-9TJQK][cdh]\b", client.get(FEED).text)
    assert DailyDeal.objects.count() == 1


def test_an_entry_is_updated_once_when_the_day_before_closes(client, clock):
    make_field(clock, 1)
    clock.move_to("2027-03-11 00:10")
    early = read(client).entries[0]
    clock.move_to("2027-03-12 09:00")
    late = read(client, f"{FEED}?lang=en").entries[1]
    assert (early.id, early.published) == (late.id, late.published)
    assert (early.updated, "so far" in early.summary) == ("2027-03-11T00:00:00+00:00", True)
    assert (late.updated, "so far" in late.summary) == ("2027-03-11T01:00:00+00:00", False)


def test_the_podium_leaves_out_hidden_games_and_those_who_removed_no_card(client, clock):
    cheat, _ = make_field(clock, 2)
    play_daily(clock, make_player("looker"), moves=0)
    reviews.set_review(cheat.attempts.get().pk, Attempt.Review.HIDDEN)
    clock.advance(days=1)
    assert podium_in(read(client).entries[0]) == ["p1 · 0:41.0"]


def test_a_clubs_feed_names_its_guests_and_keeps_the_invite_from_an_embeds_readers(client, clock):
    club = owning.create(make_player("ada").pk, "Tom & <Jerry>")
    join(club, "Mia")
    play_daily(clock, as_player("Mia"))
    make_field(clock, 1)
    clock.advance(days=1)
    for key in (club.invite_key, club.embed_key):
        feed = read(client, f"/clubs/{key}/feed.atom")
        assert [podium_in(entry) for entry in feed.entries] == [["Mia · 1:00.0"], []]
        assert feed.feed.title == "Tom & <Jerry>"
    embeds = client.get(f"/clubs/{club.embed_key}/feed.atom")
    assert club.invite_key not in embeds.text and "noindex" in embeds["X-Robots-Tag"]
    assert "Mia" not in client.get(FEED).text


def test_a_club_has_no_feed_at_a_key_that_could_be_guessed(client):
    club = owning.create(ada := make_player("ada").pk, "Readers")
    member = club.members.get(player=ada)
    client.force_login(member.player)
    assert f"/clubs/{club.invite_key}/feed.atom" in client.get(f"/clubs/{club.invite_key}/").text
    for key in (member.own_key, club.code, club.pk, "a" * 20):
        assert client.get(f"/clubs/{key}/feed.atom").status_code == 404


def test_every_feed_is_made_once_for_all_its_readers():
    for path in (FEED, "/daily/calendar.ics", "/clubs/key/feed.atom"):
        assert resolve(path).func.shared.also_for_players
