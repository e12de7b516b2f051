import pytest

from game.refusal import Refusal
from game.services.clubs import members, owning, races
from game.services.rooms import rounds, seats, state, upkeep
from tests.harness.clubs import join, names_on
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE


@pytest.fixture
def club(daily):
    return owning.create(make_player("teacher").pk, "Year 9")


def test_a_removal_can_be_undone_with_the_results(club, daily, clock):
    mia = join(club, "Mia")
    record(mia.player, WINNABLE_DEAL, WINNING_LINE)
    owning.remove_member(club.pk, club.owner_id, mia.pk)
    assert names_on(club, daily.date) == []
    clock.advance(days=3)
    owning.let_back(club.pk, club.owner_id, mia.pk)
    assert names_on(club, daily.date) == ["Mia"]


def test_undoing_a_removal_keeps_to_the_limit_on_a_players_clubs(club, monkeypatch):
    monkeypatch.setattr(members, "MOST_CLUBS", 1)
    mia = join(club, make_player("mia"))
    owning.remove_member(club.pk, club.owner_id, mia.pk)
    owning.create(mia.player_id, "Chess")
    with pytest.raises(Refusal, match="too many clubs"):
        owning.let_back(club.pk, club.owner_id, mia.pk)
    assert members.membership_in(club, mia.player_id) is None


def test_the_owner_is_let_into_a_locked_race_as_its_host(club):
    pupil = races.join(join(club, "Mia"))
    upkeep.mark_present([pupil.pk])
    rounds.set_lock(pupil.room_id, pupil.player_id, True)
    owner = races.join(club.members.get(player=club.owner))
    upkeep.mark_present([owner.pk])
    assert state.load(pupil.room_id).host == owner
    seats.remove(pupil.room_id, owner.player_id, pupil.pk)


def test_an_account_with_a_guests_name_can_be_told_from_them(club):
    for name in ("Mia", "Bo"):
        join(club, name)
    join(club, make_player("mia"))
    club.owner.username = "Bo"
    club.owner.save()
    assert sorted(member.name for member in club.members.all()) == ["Bo", "Bo (2)", "Mia", "mia (2)"]


def test_a_win_with_a_hint_is_not_called_nobody_playing(client, club):
    record(join(club, "Mia").player, WINNABLE_DEAL, WINNING_LINE, assisted=True)
    assert "Nobody has played" not in client.get(f"/clubs/{club.invite_key}/").text


def test_the_projector_shows_a_whole_class(client, club):
    for number in range(30):
        record(join(club, f"Pupil{number}").player, WINNABLE_DEAL, WINNING_LINE[:1])
    assert client.get(f"/clubs/{club.invite_key}/projector/").text.count("racer-who") == 30


def test_an_account_that_shares_a_guests_name_can_be_brought_back(club):
    join(club, "Mia")
    second = join(club, make_player("Mia"))
    owning.remove_member(club.pk, club.owner_id, second.pk)
    owning.let_back(club.pk, club.owner_id, second.pk)
    assert club.members.listed().get(pk=second.pk).name == "Mia (2)"
