"""Erasure and moderation reach cups."""

import datetime as dt

import pytest

from game.models import Attempt, Club, Cup, CupSchedule, Room
from game.services.clubs import members, owning, races
from game.services.cups import own_cups, timetable
from game.services.moderation import decisions, queue
from tests.harness import cups
from tests.harness.browsers import browser_of
from tests.harness.clubs import join
from tests.harness.players import make_player

pytestmark = pytest.mark.both_databases


@pytest.fixture
def schedule(daily):
    club = owning.create(make_player("teacher").pk, "7B")
    for name in ("Rudename", "Bo"):
        join(club, name)
    when = {"date": daily.date + dt.timedelta(days=1), "time": dt.time(9), "zone": "UTC", "is_weekly": True}
    return CupSchedule.objects.create(owner=club.owner, club=club, title="Ms Okafor at home", **when)


@pytest.fixture
def cup(schedule, clock):
    return cups.hold(clock, {"Rudename": 60, "Bo": 70}, schedule)


def all_that_shows(cup):
    paths = [f"/cup/{cup.slug}/", f"/cup/{cup.schedule.key}/", f"/api/v1/cups/{cup.slug}"]
    paths += [f"/replay/{game.pk}/" for game in Attempt.objects.all()]
    return " ".join(browser_of("Bo").get(path).text for path in paths)


def ranks(cup):
    return [(entry.rank, entry.name) for entry in cup.entries.ranked()]


def test_a_deleted_accounts_title_goes_and_the_racers_results_stay(
    cup, schedule, clock, django_capture_on_commit_callbacks
):
    clock.move_to(timetable.upcoming(schedule).opens_at)
    cups.enter("Bo", schedule)
    with django_capture_on_commit_callbacks(execute=True):
        schedule.owner.delete()
    assert "Okafor" not in all_that_shows(cup)
    assert (Cup.objects.get(), ranks(cup)) == (cup, [(1, "Rudename"), (2, "Bo")])


def test_a_rename_a_removal_and_its_undoing_reach_the_clubs_cup_and_room(cup, schedule):
    club, member = schedule.club, schedule.club.members.get(nickname="Rudename")
    seat = races.join(member)
    owning.rename_member(club.pk, club.owner_id, member.pk, "Mia")
    seat.refresh_from_db()
    assert ("Rudename" in all_that_shows(cup), ranks(cup)[0], seat.name) == (False, (1, "Mia"), "Mia")
    owning.remove_member(club.pk, club.owner_id, member.pk)
    assert ranks(cup) == [(1, f"Guest {member.player_id}"), (2, "Bo")]
    owning.let_back(club.pk, club.owner_id, member.pk)
    assert ranks(cup)[0] == (1, "Mia")


@pytest.mark.parametrize("way", ["leaves", "is reset"])
def test_leaving_and_a_reset_by_staff_reach_the_cup(cup, schedule, way):
    member = schedule.club.members.get(nickname="Rudename")
    if way == "leaves":
        members.leave(member.club_id, member.player_id)
    else:
        queue.report(None, member, "name", "")
        decisions.settle(make_player("mod", is_staff=True, is_superuser=True), member, "reset")
    assert "Rudename" not in all_that_shows(cup)


def test_only_its_owner_deletes_a_schedule_and_not_in_mid_race(cup, schedule, clock):
    path, owner = f"/cup/{schedule.key}/edit/", browser_of(schedule.owner)
    assert browser_of(make_player("eve")).post(path, {"delete": ""}).status_code == 404
    clock.move_to(timetable.upcoming(schedule).opens_at)
    running = cups.play_round(cups.enter("Bo", schedule), clock, {"Bo": 50})
    assert "being raced" in owner.post(path, {"delete": ""}, follow=True).text
    for _ in range(2):
        cups.play_round(running, clock, {"Bo": 50})
    owner.post(path, {"delete": ""})
    assert (CupSchedule.objects.count(), Cup.objects.count(), Attempt.objects.count()) == (0, 0, 9)


def test_the_question_before_a_club_is_deleted_names_its_cups_and_none_goes_in_mid_race(cup, schedule, clock):
    path, owner = f"/clubs/{schedule.club.invite_key}/manage/", browser_of(schedule.owner)
    question = owner.get(path, follow=True).text.split("Delete the club")[1]
    assert "So are its cups and their results" in question
    assert "Ms Okafor at home" in question
    clock.move_to(timetable.upcoming(schedule).opens_at)
    running = cups.play_round(cups.enter("Bo", schedule), clock, {"Bo": 50})
    assert "being raced" in owner.post(path, {"do": "delete"}, follow=True).text
    for _ in range(2):
        cups.play_round(running, clock, {"Bo": 50})
    owner.post(path, {"do": "delete"})
    assert (Club.objects.count(), Cup.objects.count(), Attempt.objects.count()) == (0, 0, 9)
    assert all(heat.is_expired for heat in Room.objects.all())


def test_a_club_that_goes_with_its_last_member_closes_its_heats(ada, clock):
    club = owning.create(ada.pk, "Just me")
    date = clock.now().date() + dt.timedelta(days=1)
    alone = CupSchedule(owner=ada, club=club, title="Solo", date=date, time=dt.time(12), zone="UTC")
    clock.move_to(timetable.upcoming(own_cups.save(alone)).opens_at)
    cups.deal(cups.enter(ada, alone), clock)
    ada.delete()
    assert (Club.objects.count(), Cup.objects.count()) == (0, 0)
    assert {heat.is_expired for heat in Room.objects.all()} == {True}
