import pytest
from django.core.exceptions import ValidationError

from accounts.decency import check_decent
from accounts.models import User
from game.refusal import Refusal
from game.services.clubs import owning
from game.services.rooms import seats
from tests.harness import clubs
from tests.harness.rooms import as_player

RUDE = "SHIT, Big Dick, BigDick99, sh1t, f u c k, s.h.i.t, shiiit, xxfuckxx, fück, twats, blow job, a55hole"
RUDE += ", Whore, Hitler, shitface, nazi, KKK, chink"
INNOCENT = (
    "Scunthorpe, Dickens, Hassan, Ana L, Cassandra, Harshit, Yoshito, Cummings, Essex, Penistone, Titus, "
    "Class 455, Hancock, Ali Butt, Shota, Therapist, J B S, Analise, 李小龙, Аня, Pussycat Dolls"
)


@pytest.mark.parametrize("name", RUDE.split(", "))
def test_a_rude_name_is_refused_in_the_usual_disguises(name):
    with pytest.raises(ValidationError, match="does not allow"):
        check_decent(name)


def test_innocent_names_pass():
    assert [check_decent(name) for name in INNOCENT.split(", ")] == [None] * 21


def test_a_real_name_that_is_refused_is_told_whom_to_ask(settings):
    settings.SITE_LINKS = {"Contact": "mailto:help@example.com"}
    with pytest.raises(ValidationError, match=r"your real name, write to help@example\.com"):
        check_decent("Dick Smith")


def test_an_operator_can_block_and_allow_more(settings):
    settings.BLOCKED_WORDS, settings.ALLOWED_WORDS = ["Mr  Grim", "дурак"], ["DICK"]
    check_decent("Dick Whittington")
    for name in ("mr_grim 2", "MrGrim", "Дурак"):
        with pytest.raises(ValidationError):
            check_decent(name)


def test_accounts_guests_and_clubs_are_all_held_to_it(client, sign_up, sam):
    assert "does not allow" in sign_up("Bullshit").text
    client.force_login(sam)
    assert "does not allow" in client.post("/accounts/name/", {"username": "Bullshit"}).text
    club = owning.create(sam.pk, "Year 9")
    for choose in (
        lambda: owning.create(sam.pk, "Bullshit!"),
        lambda: clubs.join(club, "Bullshit"),
        lambda: seats.open_room(as_player("bo"), "Bullshit"),
    ):
        with pytest.raises(Refusal, match="does not allow"):
            choose()


def test_a_name_from_before_the_list_keeps_working(client, log_in, sam, settings):
    club = owning.create(sam.pk, "Sam and friends")
    member = clubs.join(club, "Sam too")
    settings.BLOCKED_WORDS = ["sam"]
    assert log_in("Sam").status_code == 302
    assert client.post("/accounts/name/", {"username": "Sam"}).status_code == 302
    User.objects.get(pk=sam.pk).full_clean()
    owning.rename(club.pk, sam.pk, club.name)
    owning.rename_member(club.pk, sam.pk, member.pk, member.nickname)
