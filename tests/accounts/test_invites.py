import pytest

from accounts.models import Invite, User


@pytest.fixture
def invite(db, settings):
    settings.SIGNUP = "invite"
    return Invite.objects.create(most_uses=2)


def link(invite):
    return f"/accounts/signup/?invite={invite.key}"


def test_an_invite_makes_as_many_accounts_as_it_allows(client, sign_up, invite):
    assert client.get(f"{link(invite).replace(invite.key, invite.key.upper())}).").status_code == 200
    assert sign_up("ada", password="short", path=link(invite)).status_code == 200
    statuses = []
    for name in ("ada", "bo", "cy"):
        statuses.append(sign_up(name, path=link(invite)).status_code)
        client.logout()
    assert statuses == [302, 302, 403]
    assert User.objects.count() == Invite.objects.get().uses == 2
    assert "no longer works" in client.get(link(invite)).text


@pytest.mark.parametrize("end", ["revoked", "expired", "closed", "forged"])
def test_an_invite_that_has_ended_makes_none(admin_client, sign_up, invite, clock, settings, end):
    if end == "revoked":
        admin_client.post("/admin/accounts/invite/", {"action": "revoke", "_selected_action": invite.pk})
    elif end == "expired":
        clock.advance(days=16)
    elif end == "closed":
        settings.SIGNUP = "closed"
    else:
        invite.key = "0" * 24
    assert sign_up("ada", path=link(invite)).status_code == 403
    assert not User.objects.named("ada").exists()


def test_an_invitation_outlasts_a_visit_to_the_sign_in_page_but_not_a_sign_in(client, sign_up, invite):
    assert "by invitation" in client.get("/accounts/login/").text
    client.get(link(invite))
    assert "Create an account" in client.get("/accounts/login/").text
    assert sign_up("ada").status_code == 302
    client.post("/accounts/logout/")
    assert sign_up("bo").status_code == 403
