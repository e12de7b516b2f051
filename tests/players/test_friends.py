"""The score between two players, and whom a result names."""

import pytest
from msgspec import to_builtins

from game.models import Attempt
from game.services.clubs import owning
from game.services.moderation import reviews
from game.services.players import outcomes
from game.services.rivals import follows, friends
from tests.harness.browsers import browser_of
from tests.harness.clubs import finish, join
from tests.harness.players import make_player
from tests.harness.records import make_field, play_daily
from tests.harness.rooms import as_player
from tests.vectors import WINNING_LINE

pytestmark = [pytest.mark.django_db, pytest.mark.both_databases]


def named_to(player):
    game = player.attempts.last()
    fields = outcomes.of_attempt(player.pk, game.deal, game.pk, is_guest=player.is_guest)
    return to_builtins(fields.get("friends"))


def test_a_profile_scores_the_first_tries_of_the_days_that_both_played(clock):
    ada, bo, cy = (make_player(name) for name in ("ada", "bo", "cy"))
    days = [
        [(ada, {"seconds": 50}), (bo, {"seconds": 60}), (bo, {"seconds": 40})],
        [(ada, {"moves": 30}), (bo, {"moves": 5})],
        [(ada, {"moves": 30}), (bo, {"seconds": 900})],
        [(bo, {})],
        [(ada, {}), (bo, {"assisted": True})],
    ]
    for games in days:
        for player, game in games:
            play_daily(clock, player, **game)
        clock.advance(days=1)
    assert "You 2, them 1" in browser_of(ada).get("/players/bo/").text
    assert "You 1, them 2" in browser_of(bo).get("/players/ada/").text
    for viewer in (None, bo, cy):
        assert "head-to-head" not in browser_of(viewer).get("/players/bo/").text

    reviews.set_review(bo.attempts.earliest("started_at").pk, Attempt.Review.HIDDEN)
    assert friends.score(ada.pk, bo.pk) == (1, 1)


def test_a_result_names_the_nearest_followed_players_on_each_side(clock):
    field = make_field(clock, 8)
    me = field[2]
    assert named_to(me) is None
    for other in (*field[:2], *field[4:], make_player("absent")):
        follows.follow(me.pk, other.pk)
    expected = {"beat": ["p4", "p5", "p6"], "lost_to": ["p1", "p0"], "beat_more": True, "lost_to_more": False}
    assert named_to(me) == expected


def test_members_are_named_once_and_only_while_they_are_in_the_club(clock):
    ada, bo = make_player("ada"), make_player("bo")
    club, other = owning.create(ada.pk, "7B"), owning.create(ada.pk, "Chess")
    follows.follow(ada.pk, bo.pk)
    for who in (bo, "Mia", "Zed"):
        member = join(club, who)
    join(other, "Mia")
    for who, seconds in ((ada, 50), (bo, 70), ("Mia", 60), ("Zed", 40), (make_player("stranger"), 55)):
        play_daily(clock, as_player(who), seconds=seconds)
    assert (named_to(ada)["beat"], named_to(ada)["lost_to"]) == (["bo", "Mia"], ["Zed"])
    assert named_to(as_player("Mia"))["lost_to"] == ["ada", "Zed"]
    owning.remove_member(club.pk, ada.pk, member.pk)
    assert named_to(ada)["lost_to"] == []


@pytest.mark.django_db(transaction=True)
def test_a_loss_on_the_socket_names_them_too(site, connect, clock):
    [winner], ada = make_field(clock, 1), make_player("ada")
    follows.follow(ada.pk, winner.pk)
    assert finish(connect(site, ada), clock, WINNING_LINE[:9], 30)["friends"]["lost_to"] == ["p0"]
