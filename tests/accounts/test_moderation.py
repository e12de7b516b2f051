import pytest
from django.contrib.admin.models import LogEntry
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from game.models import Attempt, BoardEntry
from game.services.attempts import attempts
from tests.accounts.conftest import PASSWORD
from tests.harness.players import make_player, record, staff_with
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

PLAYERS, RESULTS = "/admin/accounts/user/", "/admin/game/attempt/"


def act(client, page, action, *rows, **fields):
    return client.post(page, {"action": action, "_selected_action": [row.pk for row in rows], **fields})


@pytest.fixture
def win(sam, daily):
    return record(sam, WINNABLE_DEAL, WINNING_LINE)


def test_the_admin_signs_in_through_the_limited_form(client, sam, admin_user):
    answer = client.post("/admin/login/?next=/admin/", {"username": "admin", "password": "password"})
    assert answer.url.startswith("/accounts/login/")
    assert "_auth_user_id" not in client.session
    client.force_login(sam)
    assert client.get("/admin/", follow=True).status_code == 403


def test_staff_release_a_held_win_and_hide_it_again(admin_client, sam, daily):
    held = record(sam, WINNABLE_DEAL, WINNING_LINE, seconds=1)
    assert list(admin_client.get(RESULTS, {"review__exact": "held"}).context["cl"].result_list) == [held]
    act(admin_client, RESULTS, "release", held)
    assert BoardEntry.objects.count() == 2
    act(admin_client, RESULTS, "hide", held)
    assert not BoardEntry.objects.exists()
    assert sorted(entry.change_message for entry in LogEntry.objects.all()) == ["Hidden", "Released"]


def test_a_suspended_player_leaves_the_boards_until_restored(admin_client, admin_user, sam, win):
    act(admin_client, PLAYERS, "suspend", sam, admin_user)
    assert list(User.objects.filter(is_active=True)) == [admin_user]
    assert not BoardEntry.objects.exists()
    act(admin_client, PLAYERS, "restore", sam)
    assert BoardEntry.objects.count() == 2


def test_players_and_results_are_found_by_any_spelling_of_the_name(admin_client, win):
    emile = make_player("Émile")
    result = record(emile, WINNABLE_DEAL, WINNING_LINE)

    def found(page, **query):
        return list(admin_client.get(page, query).context["cl"].result_list)

    assert found(PLAYERS, q="éMIL") == [emile]
    assert found(RESULTS, q="éMIL") == found(RESULTS, q=result.pk) == [result]
    assert found(RESULTS, player__id__exact=emile.pk) == [result]
    assert found(RESULTS, q="9" * 30) == []


def test_an_open_attempt_is_nowhere_to_be_seen(admin_client, sam):
    playing = attempts.start(sam.pk, 987654321).attempt
    assert not admin_client.get(RESULTS).context["cl"].result_list
    for page in (f"{RESULTS}{playing.pk}/change/", f"{PLAYERS}{sam.pk}/delete/"):
        assertNotContains(admin_client.get(page, follow=True), "987654321")


def test_even_a_superuser_can_only_read_a_log(admin_client, win):
    assertContains(admin_client.get(f"{RESULTS}{win.pk}/change/"), WINNING_LINE[-1])
    for page in (f"{win.pk}/change/", f"{win.pk}/delete/", "add/"):
        assert admin_client.post(RESULTS + page, {"log": "Kd", "post": "yes"}).status_code == 403


def test_staff_who_may_only_view_cannot_act(client, sam, win):
    staff_with(client, "view_attempt", "view_user")
    act(client, RESULTS, "hide", win)
    act(client, PLAYERS, "suspend", sam)
    assert BoardEntry.objects.count() == 2


def test_a_moderator_gains_no_privileges_and_has_no_power_over_staff(client, sam, admin_user):
    staff_with(client, "change_user", "delete_user")
    client.post(f"{PLAYERS}{sam.pk}/change/", {"username": "Samuel", "is_active": "on", "is_superuser": "on"})
    assert not User.objects.named("Samuel").get().is_superuser
    assert client.get(f"{PLAYERS}{admin_user.pk}/password/").status_code == 403
    act(client, PLAYERS, "suspend", admin_user)
    act(client, PLAYERS, "delete_selected", admin_user, post="yes")
    assert User.objects.get(pk=admin_user.pk).is_active


@pytest.mark.parametrize(("name", "reason"), [("ЅАМ", "is taken"), ("Kim\u200b", "invisible")])
def test_the_admin_follows_the_rules_for_names(admin_client, sam, name, reason):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    for page in ("add/", f"{make_player('Lee').pk}/change/"):
        assertContains(admin_client.post(PLAYERS + page, fields), reason)


def test_staff_can_delete_a_player_with_their_results(admin_client, sam, win):
    admin_client.post(f"{PLAYERS}{sam.pk}/delete/", {"post": "yes"})
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("name", ["Sam", "sam", "Ѕam", "", "a/b"])
def test_adding_a_player_with_an_unfit_name_is_a_form_error(admin_client, sam, name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"}
    assert "username" in admin_client.post("/admin/accounts/user/add/", form).context["adminform"].errors


def test_staff_see_a_held_win_of_todays_deal_and_their_history_outlasts_them(
    admin_client, admin_user, sam, daily
):
    held = record(sam, WINNABLE_DEAL, WINNING_LINE, seconds=1)
    assert "No spoilers" not in admin_client.get(f"/replay/{held.pk}/").text
    admin_client.post("/admin/game/attempt/", {"action": "release", "_selected_action": held.pk})
    admin_user.delete()
    entry = LogEntry.objects.get()
    assert (entry.change_message, entry.user.is_active, User.objects.count()) == ("Released", False, 2)
