"""Challenge links, from the win that issues one to the page that opens it."""

import pytest

from game.services.rivals import challenges
from tests.harness.players import make_player
from tests.vectors import WINNING_LINE


@pytest.fixture
def code(site, connect, clock):
    socket = connect(site, make_player("ada"))
    socket.start(daily="today")
    clock.advance(seconds=20)
    socket.play(*WINNING_LINE[:30], "undo", "redo")
    clock.advance(seconds=47)
    return socket.play(*WINNING_LINE[30:])["challenge"]


def challenge_at(client, address):
    return client.get(address).context["page"].get("challenge")


def test_a_link_holds_the_time_and_the_progress_and_gives_a_preview(client, daily, code):
    assert code.isalnum()
    response = client.get(f"/?day={daily.date}&vs={code}")
    ghost = response.context["page"]["challenge"]
    assert (ghost["name"], ghost["time_ms"] // 10_000, ghost["progress"][-1]) == (
        "ada",
        6,
        (ghost["time_ms"], 0),
    )
    assert ghost["progress"] == sorted(ghost["progress"], key=lambda step: (step[0], -step[1]))
    assert 'og:title" content="Beat 1:0' in response.text
    assert f"on the deal of {daily.date:%A}, {daily.date.day} " in response.text
    assert "oembed" not in response.text


def test_it_survives_being_pasted(client, daily, code):
    for pasted in (code.upper(), f"{code}).", f"%20{code}%0A"):
        assert challenge_at(client, f"/deal/{daily.deal}/?vs={pasted}")
    shared = f"Pyramid Race\nCan you beat it?\nhttps://example.com/?day={daily.date}&vs={code}"
    assert client.get("/deal/", {"number": shared}).url == f"/?day={daily.date}&vs={code}"


def test_no_letter_can_be_changed(daily, code):
    for place in range(len(code) - 1):  # The last letter has bits to spare.
        forged = code[:place] + ("b" if code[place] == "a" else "a") + code[place + 1 :]
        assert challenges.read(daily.deal, 3, forged) is None


def test_a_broken_link_opens_the_deal_and_says_what_was_lost(client, daily, code):
    cut = [f"/?day={daily.date}&vs={text}" for text in (code[:-9], code[:1], "", "%00%C3%A9")]
    for address in (*cut, f"/deal/7/?vs={code}", f"/deal/{daily.deal}/?passes=1&vs={code}"):
        response = client.get(address)
        assert "there is no time to beat" in response.text
        assert response.context["page"].get("challenge") is None


def test_a_sender_who_has_gone_is_not_named(client, django_user_model, code):
    django_user_model.objects.all().delete()
    assert challenge_at(client, f"/?vs={code}")["name"] == "A friend"


def test_a_win_that_the_server_did_not_time_is_no_challenge(site, connect):
    assert "challenge" not in connect(site).start(daily="today", log=WINNING_LINE)
    assert "challenge" not in connect(site).start(daily="today", log=WINNING_LINE, unranked=True)
