"""Making, joining and looking after a club, through its pages."""

import csv
import datetime as dt
import io

import pytest
from django.test import Client

from game.models import Club, Member, Seat, ServedDay
from game.services.clubs import members, upkeep
from game.services.players import pruning
from tests.harness.clubs import join
from tests.harness.players import make_player
from tests.harness.records import make_field, play_daily


def browser_of(player=None):
    client = Client()
    if player:
        client.force_login(player)
    return client


def page_of(club):
    return f"/clubs/{Club.objects.get(pk=club.pk).invite_key}/"


def guest_in(club, nickname):
    guest = browser_of()
    assert guest.post(page_of(club), {"nickname": nickname}).status_code == 302
    return guest


@pytest.fixture
def manage(ada, club):
    owner = browser_of(ada)
    return lambda do, **fields: owner.post(f"{page_of(club)}manage/", {"do": do, **fields}, follow=True)


def test_an_account_makes_a_club_whose_name_stays_text_and_whose_pages_are_not_indexed(ada, client):
    assert "/accounts/login/" in client.post("/clubs/", {"name": "Mine"}).url
    page = browser_of(ada).post("/clubs/", {"name": "  Year 7 <b>& co</b> "}, follow=True)
    assert page.redirect_chain == [(f"/clubs/{Club.objects.get().invite_key}/", 302)]
    assert "Year 7 &lt;b&gt;&amp; co" in page.text and "<b>& co" not in page.text
    assert "QR code" in page.text and "noindex" in page["X-Robots-Tag"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        (" ", "Give it a name"),
        ("x" * 61, "at most 60"),
        ("a\u202eb", "invisible"),
        ("a\0", "invisible"),
    ],
)
def test_a_bad_club_name_is_refused_with_its_reason(ada, name, reason):
    assert reason in browser_of(ada).post("/clubs/", {"name": name}).text
    assert not Club.objects.exists()


def test_joining_takes_a_tap_or_a_nickname_and_twice_is_once(club):
    bo = browser_of(make_player("bo"))
    for joiner in (bo, bo, guest_in(club, " Gran ")):
        assert "Invite someone" in joiner.post(page_of(club), follow=True).text
    assert [member.name for member in club.members.order_by("pk")] == ["ada", "Gran", "bo"]
    for nickname, reason in (
        ("gran", "Someone in this club"),
        ("BO", "an account"),
        ("", "Type a nickname"),
        ("<i>", "only letters"),
    ):
        assert reason in browser_of().post(page_of(club), {"nickname": nickname}).text


def test_an_invite_survives_a_chat_app_and_an_embeds_key_is_no_invite(club, client):
    for mangled in (f"{club.invite_key.upper()}/", f"{club.invite_key}/).", f"{club.invite_key}./"):
        assert client.get(f"/clubs/{mangled}", follow=True).redirect_chain[-1][0] == page_of(club)
    assert client.get(f"/clubs/{club.embed_key}/").status_code == 404
    assert club.invite_key not in client.get(f"/embed/pyramid-solitaire?club={club.embed_key}").text
    assert "not one" in client.get(f"/embed/pyramid-solitaire?club={club.invite_key}").text


def test_a_private_link_carries_a_place_after_asking(club):
    link = guest_in(club, "Gran").get("/guest/").context["private_link"]
    tablet = guest_in(club, "Kit")
    assert "Another guest now plays" in tablet.get(link).text
    assert tablet.get(page_of(club)).context["member"].name == "Kit"
    assert tablet.post(link.rstrip("/") + ")./", follow=True).context["member"].name == "Gran"
    assert tablet.get("/clubs/place/guess/").status_code == 404


def test_limits_refuse_clearly_and_a_class_behind_one_address_gets_in(club, monkeypatch):
    monkeypatch.setattr(members, "CAPACITY", 121)
    for number in range(120):
        guest_in(club, f"Pupil {number}")
    late = browser_of().post(page_of(club), {"nickname": "Late"})
    assert late.status_code == 403 and "This club is full" in late.text


def test_the_owner_renames_closes_removes_and_replaces_links(club, manage, clock):
    rude, gran = guest_in(club, "Rude"), guest_in(club, "Gran")
    member = club.members.get(nickname="Rude").pk
    manage("rename", name="The Byrons")
    assert "Someone in this club" in manage("rename_member", member=member, name="gran").text
    manage("rename_member", member=member, name="Polite")
    assert rude.get(page_of(club)).context["member"].name == "Polite"
    manage("remove_member", member=member)
    assert "has removed you" in rude.post(page_of(club), {"nickname": "Back"}).text
    manage("let_back", member=member)
    manage("close")
    assert rude.get(page_of(club)).context["member"].name == "Polite"
    rude.post(f"{page_of(club)}leave/")
    assert "closed to newcomers" in rude.post(page_of(club), {"nickname": "Back"}).text
    manage("replace_invite")
    old = gran.get(f"/clubs/{club.invite_key}/")
    assert old.status_code == 404 and page_of(club) in old.text and "The Byrons" in old.text
    assert page_of(club) not in rude.get(f"/clubs/{club.invite_key}/").text


def test_only_the_owner_manages_and_an_owner_hands_over_before_leaving(ada, club, manage):
    bo, gran = join(club, make_player("bo")), join(club, "Gran")
    for path in ("manage/", "results.csv"):
        assert browser_of(bo.player).get(page_of(club) + path).status_code == 403
    assert "Hand the club over" in browser_of(ada).post(f"{page_of(club)}leave/").text
    assert "has an account" in manage("hand_over", member=gran.pk).text
    manage("hand_over", member=bo.pk)
    assert manage("delete").status_code == 403
    browser_of(ada).post(f"{page_of(club)}leave/")
    assert not ada.memberships.exists()
    browser_of(bo.player).post(f"{page_of(club)}manage/", {"do": "delete"})
    assert not Member.objects.exists()


def test_deleting_an_owner_strands_nobody(ada, club, django_capture_on_commit_callbacks):
    gran, bo = guest_in(club, "Gran"), join(club, make_player("bo")).player
    for owner, heir in ((ada, bo), (bo, None)):
        with django_capture_on_commit_callbacks(execute=True):
            owner.delete()
        assert Club.objects.get().owner == heir
    assert gran.get(page_of(club)).context["member"].name == "Gran"
    with django_capture_on_commit_callbacks(execute=True):
        gran.post("/accounts/signup/?won=1", {"username": "Gran", "password1": "a long walk to Giza"})
    assert Club.objects.get().owner.username == "Gran"


def test_the_export_has_a_members_own_part_of_a_club(club, clock, ada):
    join(club, bo := make_player("bo"))
    for player in (ada, bo):
        play_daily(clock, player)
    answer = browser_of(bo).post("/accounts/export/")
    assert [row["club_name"] for row in answer.json()["game.member"]] == ["The Lovelaces"]
    assert [row["points"] for row in answer.json()["game.clubday"]] == [3]
    assert club.invite_key not in answer.text and '"ada"' not in answer.text


def test_a_name_in_the_download_is_never_a_formula(ada, club, clock):
    join(club, minus := make_player("-2-3"))
    play_daily(clock, minus, moves=1)
    play_daily(clock, ada, seconds=61.5)
    text = browser_of(ada).get(f"{page_of(club)}results.csv").content.decode("utf-8-sig")
    rows = [(row["name"], row["points"], row["first_seconds"]) for row in csv.DictReader(io.StringIO(text))]
    assert rows == [("ada", "3", "61.5"), ("'-2-3", "1", "")]


def test_race_now_leads_members_to_one_room_under_their_names(ada, club):
    gran, race = guest_in(club, "Gran"), f"{page_of(club)}race/"
    room = gran.post(race).url
    assert "A race is on" in browser_of(ada).get(page_of(club)).text
    assert browser_of(ada).post(race).url == room
    assert sorted(seat.name for seat in Seat.objects.all()) == ["Gran", "ada"]
    assert browser_of().post(race).status_code == 403


def test_a_projector_hides_the_invite_on_the_page_and_in_its_address(ada, club):
    page = browser_of(ada).get(f"{page_of(club)}projector/?invite=0", follow=True)
    address = page.redirect_chain[-1][0]
    assert club.invite_key not in page.text + address
    assert browser_of().get(address).status_code == 404


def test_a_large_clubs_page_makes_no_more_queries_and_keeps_ones_own_row(
    ada, club, clock, django_assert_max_num_queries
):
    play_daily(clock, ada, seconds=200)
    for player in make_field(clock, 25):
        join(club, player)
    owner, address = browser_of(ada), page_of(club)
    with django_assert_max_num_queries(19):
        table = owner.get(address).context["tables"]["best"]
    assert (len(table["rows"]), table["own"].rank) == (10, 26)
    assert len(owner.get(f"{address}?all=1").context["tables"]["best"]["rows"]) == 26


def test_earlier_days_reach_back_to_the_clubs_first(ada, club, clock, client):
    first_day = clock.now().date()
    play_daily(clock, ada)
    clock.advance(days=1)
    assert client.get(page_of(club)).context["tables"]["best"]["rows"] == []
    assert "1:00.0" in client.get(f"{page_of(club)}{first_day:%Y/%m/%d}/").text
    for days in (-1, 2):
        assert client.get(f"{page_of(club)}{first_day + dt.timedelta(days):%Y/%m/%d}/").status_code == 404


def serve_for(clock, days):
    ServedDay.objects.bulk_create(
        (ServedDay(clock.now().date() + dt.timedelta(day)) for day in range(days)), ignore_conflicts=True
    )
    clock.advance(days=days)


def test_idle_guests_and_clubs_are_pruned(club, clock):
    join(club, "Gone")
    gran = guest_in(club, "Gran")
    for _ in range(2):
        serve_for(clock, days=200)
        gran.get(page_of(club))
        pruning.prune()
    assert sorted(member.name for member in club.members.all()) == ["Gran", "ada"]
    serve_for(clock, days=366)
    upkeep.prune()
    assert not Club.objects.exists()


def test_time_when_the_site_was_off_is_not_idle_time(club, clock):
    join(club, "Gran")
    serve_for(clock, days=170)
    clock.advance(days=800)
    serve_for(clock, days=5)
    pruning.prune()
    upkeep.prune()
    assert sorted(member.name for member in club.members.all()) == ["Gran", "ada"]
