import re

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from game.models import BoardEntry, Report
from game.services.clubs import owning
from game.services.moderation import activity
from game.services.players.export import export
from tests.harness import clubs
from tests.harness.players import make_player, record, staff_with
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


@pytest.fixture
def rudy(daily):
    return make_player("Rudy")


def report(path, client=None, **fields):
    return (client or Client()).post(f"{path}report/", {"reason": "name"} | fields)


def queue_of(staff):
    """The address of each case, with the decisions that it offers."""
    cases = re.findall(r'action="([^"]+/settle/[^"]+)"(.*?)</form>', staff.get("/admin/").text, re.DOTALL)
    return {address: re.findall(r'name="decision" value="(\w+)', rest) for address, rest in cases}


def settle(staff, decision):
    [address] = queue_of(staff)
    return staff.post(address, {"decision": decision}, follow=True)


def test_reports_of_one_player_are_one_case_and_one_click_settles_and_records_it(client, admin_client, rudy):
    assert "/players/Rudy/report/" in client.get("/players/Rudy/").text
    for note in ("<script>one", "<script>one", "two"):
        assert report("/players/Rudy/", note=note).url == "/players/Rudy/"
    assert "&lt;script&gt;one" in admin_client.get("/admin/").text
    [address] = queue_of(admin_client)

    settle(admin_client, "reset")
    rudy.refresh_from_db()
    assert rudy.username == f"Player {rudy.pk}"
    assert [each.decision for each in Report.objects.all()] == ["Name reset"] * 2
    entry = LogEntry.objects.get()
    assert (entry.user.username, entry.object_repr, entry.change_message) == ("admin", "Rudy", "Name reset")
    assert "settled already" in admin_client.post(address, {"decision": "suspend"}, follow=True).text
    assert "Name reset" in admin_client.get("/admin/game/report/").text


def test_a_held_time_and_a_reported_replay_wait_in_the_same_queue(admin_client, rudy):
    win = record(rudy, WINNABLE_DEAL, WINNING_LINE, seconds=1)
    assert list(queue_of(admin_client).values()) == [["release", "hide"]]
    settle(admin_client, "release")
    assert BoardEntry.objects.count() == 2
    report(f"/replay/{win.pk}/", reason="cheating")
    settle(admin_client, "hide")
    assert not BoardEntry.objects.exists() and not queue_of(admin_client)


def test_a_clubs_name_and_a_nickname_in_it_can_be_reported_and_reset(admin_client, rudy):
    club = owning.create(rudy.pk, "Meanies")
    member, path = clubs.join(club, "Meanie"), f"/clubs/{club.invite_key}/"
    stranger = clubs.join(owning.create(rudy.pk, "Others"), "Bo")
    assert report(path, member=stranger.pk).status_code == 400
    for fields in ({}, {"member": member.pk}):
        report(path, **fields)
        settle(admin_client, "reset")
    assert "Meanie" not in Client().get(path).text
    assert report(f"/clubs/{club.embed_key}/").status_code == 404


def test_staff_are_offered_only_what_they_may_do(client, rudy, admin_user):
    report("/players/Rudy/")
    report("/players/admin/")
    staff_with(client, "change_report", "change_user")
    (_, usual), (address, senior) = queue_of(client).items()
    assert (usual, senior) == (["dismiss", "reset", "suspend"], ["dismiss"])
    assert (
        "do not have permission to decide" in client.post(address, {"decision": "suspend"}, follow=True).text
    )
    client.force_login(rudy)
    assert "/login/" in client.post(address, {"decision": "dismiss"}).url
    assert Report.objects.filter(settled_at=None).count() == 2


def test_reports_are_limited_and_a_refusal_keeps_what_was_typed(rudy):
    assert report("/players/Rudy/", note="x" * 501).status_code == 400
    answers = [report("/players/Rudy/", note=f"note {number}") for number in range(11)]
    assert [each.status_code for each in answers] == [302] * 10 + [429]
    assert "note 10" in answers[-1].text and "Too many reports" in answers[-1].text


def test_a_report_is_in_its_authors_export_alone_and_outlives_their_account(client, rudy):
    client.force_login(ada := make_player("ada"))
    report("/players/Rudy/", client)
    assert (len(export(ada)["game.report"]), export(rudy)["game.report"]) == (1, [])
    ada.delete()
    assert Report.objects.get().reporter is None


def test_the_first_page_counts_each_days_players_and_finishes(rudy, daily):
    for player, moves in ((rudy, None), (rudy, None), (make_player("ada"), 3)):
        record(player, WINNABLE_DEAL, WINNING_LINE[:moves])
    today, yesterday, *_ = activity.latest_days()
    assert (today[:4], yesterday[1:4]) == ((daily.date, 2, 2, 2), (0, 0, 0))


def test_a_player_whose_name_is_reset_gets_in_is_told_and_must_choose_another(client, admin_client, rudy):
    rudy.set_password("seven rows of cards")
    rudy.save()
    report("/players/Rudy/")
    settle(admin_client, "reset")
    client.post("/accounts/login/", {"login": "rudy", "password": "seven rows of cards"})
    assert client.get("/play/me").json() == {"go_to": "/accounts/name/"}
    assert "Staff have reset your name" in client.get("/daily/", follow=True).text
    assert "out of use" in client.post("/accounts/name/", {"username": "RUDY"}).text
    assert "of your own" in client.post("/accounts/name/", {"username": f"Player {rudy.pk}"}).text
    client.post("/accounts/name/", {"username": "Rudolf"})
    assert client.get("/daily/").status_code == 200


def test_a_case_shows_what_was_reported_and_what_has_been_done(admin_client, rudy):
    report("/players/Rudy/")
    rudy.username, rudy.is_active = "Angel", False
    rudy.save()
    assert list(queue_of(admin_client).values()) == [["dismiss", "reset"]]
    page = admin_client.get("/admin/").text
    assert "Reported as <strong><bdi>Rudy" in page
    assert "Suspended already" in page


def test_a_deleted_players_name_leaves_the_decisions(admin_client, rudy):
    report("/players/Rudy/")
    settle(admin_client, "dismiss")
    rudy.delete()
    assert "Rudy" not in admin_client.get("/admin/").text.partition("Latest decisions")[2]


def test_whoever_may_release_a_held_time_may_watch_it(client, rudy):
    held = record(rudy, WINNABLE_DEAL, WINNING_LINE, seconds=1)
    staff_with(client, "change_attempt")
    assert "recording" in client.get(f"/replay/{held.pk}/").context


def test_a_suspended_player_is_told_so_once(client, rudy):
    client.force_login(rudy)
    rudy.is_active = False
    rudy.save()
    assert "This account is suspended" in client.get("/daily/", follow=True).text
    assert client.get("/daily/").status_code == 200
