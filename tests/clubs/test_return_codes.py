"""A return code restores a membership and a streak, changes no result, and opens nothing else."""

import datetime as dt
import json
from random import Random

import pytest
from django.conf import settings

from accounts import codes
from accounts.models import User
from game.models import Attempt, ClubDay, CupSchedule, Leaderboard, Member
from game.refusal import Refusal
from game.services.attempts import attempts
from game.services.clubs import owning, races
from game.services.coach import pricing
from game.services.moderation import reviews
from game.services.players import calendar
from tests.harness import cups
from tests.harness.browsers import browser_of, guest_in, use_return_code
from tests.harness.clubs import join, names_on
from tests.harness.players import make_player, record
from tests.harness.records import daily_on, play_daily
from tests.harness.rooms import as_player

pytestmark = pytest.mark.both_databases


@pytest.fixture
def club(daily):
    return owning.create(make_player("teacher").pk, "7B")


@pytest.fixture
def mia(club):
    return join(club, "Mia")


def code_for(member):
    return owning.make_return_code(member.club_id, member.club.owner_id, member.pk)


def come_back(member):
    """Returns the guest who has the membership on a new computer."""
    use_return_code(browser := browser_of(), code_for(member))
    return guest_in(browser)


def results_of(member):
    return list(member.days.order_by("date").values_list("points", "first_score", "best_score"))


@pytest.mark.parametrize("seed", range(8))
def test_a_member_who_moves_and_erases_has_the_results_of_one_who_does_not(club, mia, clock, seed):
    chance, twin = Random(seed), join(club, "Twin")
    family = join(owning.create(make_player("lin").pk, "Family"), "Mia")
    moving = mia.player
    for deed in chance.choices(["win", "lose", "lose", "hint", "code", "code", "erase", "midnight"], k=12):
        clock.advance(minutes=5)
        if deed in ("win", "lose"):
            game = {
                "seconds": chance.randint(40, 99),
                "moves": None if deed == "win" else chance.randint(1, 9),
            }
            for player in (moving, twin.player):
                play_daily(clock, player, **game)
        elif deed == "hint":
            for player in (moving, twin.player):
                pricing.charge(player.pk, daily_on(clock.now().date()))
        elif deed == "code":
            in_family, moving = results_of(family), come_back(mia)
            assert results_of(family) == in_family
        elif deed == "erase":
            for earlier in mia.earlier_players.all():
                earlier.delete()
        else:
            clock.advance(days=1)
        assert results_of(mia) == results_of(twin), deed
        assert calendar.streak(moving.pk).current == calendar.streak(twin.player_id).current, deed


def test_a_win_outlasts_a_later_loss_and_a_lost_first_try_is_not_played_again(club, mia, clock):
    bo = join(club, "Bo")
    play_daily(clock, mia.player, seconds=60)
    play_daily(clock, bo.player, moves=3)
    clock.advance(minutes=5)
    play_daily(clock, come_back(mia), moves=3)
    play_daily(clock, come_back(bo), seconds=50)
    assert [(points, best) for member in (mia, bo) for points, _, best in results_of(member)] == [
        (3, 60_000),
        (2, 50_000),
    ]


def test_a_game_that_the_earlier_guest_holds_still_follows_its_end_and_staff(club, mia, clock, daily):
    first = attempts.start(mia.player_id, daily.deal).attempt
    clock.advance(minutes=5)
    play_daily(clock, come_back(mia))
    assert names_on(club, daily.date, Leaderboard.FIRST) == []
    attempts.finish(first.pk)
    assert ClubDay.objects.get().first_attempt == first
    reviews.set_review(first.pk, Attempt.Review.HIDDEN)
    assert names_on(club, daily.date, Leaderboard.FIRST) == []


def test_it_opens_no_other_club_and_no_other_game(club, clock, daily):
    before_joining = play_daily(clock, as_player("Mia"))
    clock.advance(days=1, hours=1)
    mia, practice = join(club, "Mia"), record(as_player("Mia"), 5, ["turn"])
    elsewhere = join(owning.create(club.owner_id, "The same owner's"), "Mia")
    counted = play_daily(clock, mia.player)
    use_return_code(browser := browser_of(), code_for(mia))
    assert list(guest_in(browser).memberships.all()) == [mia]
    assert Member.objects.get(pk=elsewhere.pk).player == as_player("Mia")
    opened = [browser.get(f"/replay/{game.pk}/").status_code for game in (before_joining, practice, counted)]
    assert opened == [404, 404, 200]
    assert browser.post("/accounts/export/").json()["game.attempt"] == []
    assert browser.get("/stats/").context["streak"].current == 2


def test_nothing_changes_before_the_yes_and_the_earlier_computer_is_told_the_truth(club, mia):
    earlier, later, code = browser_of("Mia"), browser_of(), code_for(mia)
    for _ in range(2):
        assert "Are you" in later.post("/clubs/code/", {"code": code.lower()}).text
    assert earlier.get(f"/clubs/{club.invite_key}/").context["member"] == mia
    assert User.objects.count() == 2
    use_return_code(later, code)
    assert later.get(f"/clubs/{club.invite_key}/").context["member"] == mia
    assert "has moved to another computer" in earlier.get(f"/clubs/{club.invite_key}/").text
    assert earlier.get("/clubs/place/Mia/", follow=True).status_code == 200


def test_a_second_press_of_the_yes_gives_the_same_guest(mia):
    yes = {"code": code_for(mia), "secret": "made-by-the-question"}
    first, second = browser_of(), browser_of()
    assert first.post("/clubs/code/", yes).url == second.post("/clubs/code/", yes).url
    assert guest_in(first) == guest_in(second) == Member.objects.get(pk=mia.pk).player


def test_it_never_joins_the_member_to_the_account_that_made_it(club, mia):
    code, browser = code_for(mia), browser_of(club.owner)
    refused = browser.post("/clubs/code/", {"code": code, "secret": "any"})
    assert (refused.status_code, "teacher is signed in here" in refused.text) == (403, True)
    browser.logout()
    use_return_code(browser, code)
    guest, secret = guest_in(browser), browser.cookies["racer"].value
    browser.force_login(club.owner)
    assert "data-guest" not in browser.get("/stats/").text
    assert "you made a return code" in browser.post(f"/clubs/place/{secret}/").text
    browser.post("/play/claim", json.dumps({"player": club.owner_id, "guest": guest.pk}), "application/json")
    assert Member.objects.get(pk=mia.pk).player == guest


def test_it_works_once_within_an_hour_and_only_the_owner_makes_it(club, mia, clock):
    with pytest.raises(Refusal, match="owner"):
        owning.make_return_code(club.pk, make_player("eve").pk, mia.pk)
    expired = code_for(mia)
    clock.advance(minutes=61)
    assert browser_of().post("/clubs/code/", {"code": expired}).status_code == 404
    use_return_code(browser_of(), used := code_for(mia))
    assert browser_of().post("/clubs/code/", {"code": used, "secret": "another"}).status_code == 404


def test_the_seat_in_the_clubs_room_and_the_entry_in_its_cup_come_along(club, mia, clock):
    tomorrow = clock.now().date() + dt.timedelta(days=1)
    schedule = CupSchedule.objects.create(
        owner=club.owner, club=club, title="Ours", date=tomorrow, time=dt.time(9), zone="UTC"
    )
    cup = cups.hold(clock, {"Mia": 60}, schedule)
    seat = races.join(mia)
    returned = come_back(mia)
    assert returned.seats.filter(pk=seat.pk).exists()
    assert (cup.entries.get().player, returned.attempts.count()) == (returned, 3)


def test_a_class_that_mistypes_gets_in_and_a_guesser_is_shut_off(club):
    browser = browser_of()

    def status_of(code):
        return browser.post("/clubs/code/", {"code": code}).status_code

    misheard = codes.new(6)
    for _ in range(30):
        slips = [club.code[:5], "Mia", misheard, codes.new(6)]
        assert [status_of(code) for code in [*slips, club.code]] == [404, 404, 404, 404, 302]
    for _ in range(settings.NETWORK_LIMITS["wrong_code"] - 31):
        assert status_of(codes.new(8)) == 404
    assert status_of(club.code) == 429
