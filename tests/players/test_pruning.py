"""Guests who never played are soon forgotten."""

import pytest

from accounts.models import User
from game.models import CupEntry, ServedDay
from game.services.clubs import owning
from game.services.cups import timetable
from game.services.players import pruning
from game.services.rooms import seats, upkeep
from tests.harness import cups, periodic
from tests.harness.clubs import join
from tests.harness.local_site import LocalSite
from tests.harness.players import record
from tests.harness.rooms import as_player
from tests.vectors import WINNABLE_DEAL

pytestmark = pytest.mark.both_databases


def serve(clock, days):
    for _ in range(days):
        clock.advance(days=1)
        ServedDay.objects.create(date=clock.now().date())


def test_a_guest_who_never_played_goes_after_two_days_and_any_other_stays(ada, clock):
    record(as_player("played"), WINNABLE_DEAL, ["turn"])
    join(owning.create(ada.pk, "7B"), "member")
    seats.open_room(as_player("sat"), "sat")
    clock.move_to(timetable.current().opens_at)
    cups.enter("entered")
    cup = cups.hold(clock, {"raced": 60})
    kept = {as_player(cookie).pk for cookie in ("played", "member", "raced")}
    for days, expected in ((2, kept | {as_player("sat").pk, as_player("entered").pk}), (1, kept)):
        serve(clock, days)
        upkeep.prune()
        pruning.prune()
        assert set(User.objects.guests().values_list("pk", flat=True)) == expected
    assert [(entry.rank, entry.name) for entry in CupEntry.objects.filter(cup=cup)] == [(1, "raced")]


def test_a_flood_of_guests_is_pruned_in_batches_until_none_is_left(db, clock, django_assert_max_num_queries):
    flood = (User(guest_key=f"key {number}", last_login=clock.now()) for number in range(250))
    User.objects.bulk_create(flood)
    serve(clock, 3)
    with django_assert_max_num_queries(2 * 250 + 250):
        assert [pruning.prune() for _ in range(3)] == [True, True, False]
    assert not User.objects.exists()


def test_one_turn_of_the_periodic_task_prunes_more_than_a_batch(transactional_db, clock):
    flood = (User(guest_key=f"key {number}", last_login=clock.now()) for number in range(101))
    User.objects.bulk_create(flood)
    serve(clock, 3)
    with LocalSite() as site:
        chores = periodic.hold_back(site.application.runtime)
        site.get("/healthz")
        site.call(chores["realtime.runtime._prune_guests"]())
    assert not User.objects.exists()
