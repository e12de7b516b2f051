import importlib
import pkgutil

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from faker.providers import person
from hypothesis import given
from hypothesis import strategies as st

from accounts.decency import check_decent
from accounts.models import User
from accounts.names import MAX_LENGTH, clean_name, name_key

REAL_NAMES = [
    *("Sam", "sam_99", "Ada Lovelace", "O'Neil", "J.-P.", "42", "Zoë", "Nguyễn Thị", "Işık", "Ɗanjuma"),
    *(
        "Ọláyẹ̀mí",
        "Мария",
        "Σοφία",
        "محمد",
        "مُحَمَّد ٣",
        "علی\u200cرضا",
        "שרה",
        "李",
        "山田たろう",
        "ジョン・スミス",
    ),
    *(
        "ルーシー",
        "佐々木",
        "김민준",
        "DJ小明",
        "प्रिया",
        "लक्\u200dष्मी",
        "ශ්\u200dරී",
        "สมศักดิ์",
        "தமிழ்",
        "ნინო",
        "ကျော်",
    ),
]


@pytest.mark.parametrize("name", REAL_NAMES)
def test_real_names_in_any_script_are_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \u00a0 L ", "Ada L"),
        ("Ｓａｍ", "Sam"),
        ("Zoe\u0308", "Zoë"),
        ("O’Neil", "O'Neil"),
        ("𝐒am", "Sam"),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        (
            "invisible",
            ["Sam\u200b", "S\u200cam", "S\u200dam", "\u202eSam", "Sam\u2067", "S\u00adam", "Sam\ufe0f"],
        ),
        ("invisible", ["\u3164", "Sam\u034f", "Sam\U000e0041", "S\0am", "S\nam", "\ufeffSam", "علی\u200c"]),
        ("character", ["a/b", "a／b", "a?b", "a#b", "100%", "a\\b", "<b>", "a@b.c", "🙂", "Sam\u2800"]),
        ("character", ["ᏚᎪᎷ", "ꜱᴀᴍ", "S\ud800", "a\u2028b"]),
        ("marks", ["\u0301Sam", "Sam \u0301", "x\u0301\u0301", "x\u0300\u0301\u0302\u0303\u0304"]),
        ("empty", ["", "  ", ".", "..", "-_-", "ـــ"]),
        ("mixed", ["Sаm", "Sαm", "Samמ", "Tоm", "T০m"]),
        ("too_long", ["x" * (MAX_LENGTH + 1), "ﷺﷺ"]),
    ],
)
def test_an_unfit_name_is_refused_with_its_reason(reason, texts):
    for text in texts:
        with pytest.raises(ValidationError) as refusal:
            clean_name(text)
        assert refusal.value.code == reason, ascii(text)


@pytest.mark.parametrize(
    "twins",
    [
        ("Sam", "sam", "SAM", "Sam\u200b", "Ｓａｍ", "ЅАМ", "Sɑm"),
        ("Straße", "STRASSE"),
        ("Işık", "IŞIK", "İşik"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("TOM", "ТОМ", "ΤΟΜ"),
        ("علی\u200cرضا", "عليرضا", "علـــيرضا"),
        ("علي3", "علي٣", "علي۳"),
    ],
)
def test_names_that_pass_for_each_other_share_a_key(twins):
    assert len({name_key(name) for name in twins}) == 1


def test_different_names_have_different_keys():
    names = [*REAL_NAMES, "Zoe", "Ian", "Lan", "Sam 2"]
    assert len({name_key(name) for name in names}) == len(names)


@given(st.text(max_size=4) | st.text(st.characters(max_codepoint=0x24F), max_size=6))
def test_an_accepted_name_is_stable_and_is_one_segment_of_an_address(text):
    try:
        name = clean_name(text)
    except ValidationError:
        return
    assert clean_name(name) == name
    assert name_key(name) == name_key(text) == name_key(name.lower())
    assert not set(name) & set("/\\?#%")


def test_the_database_itself_refuses_a_twin(db):
    User.objects.bulk_create([User(username="Émile")])
    with pytest.raises(IntegrityError):
        User.objects.create_user("éMILE")


def test_a_player_is_found_however_the_name_is_typed_even_after_a_change(db):
    player = User.objects.create_user("Sam")
    player.username = "Émile"
    player.save(update_fields=["username"])
    assert list(User.objects.named("e\u0301mile")) == [player]
    assert not any(User.objects.named(name).exists() for name in ("Sam", "Émile\0", "\ud800", ""))


@pytest.mark.parametrize(("name", "reason"), [("ÉMILE", "taken"), ("Sam\u200b", "invisible")])
def test_createsuperuser_follows_the_same_rules(db, name, reason):
    User.objects.create_user("Émile")
    with pytest.raises(CommandError, match=reason):
        call_command("createsuperuser", username=name, email="", interactive=False)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [("Keʻala", "Ke'ala"), ("Gal·la", "Gal.la"), ("O´Brien", "O'Brien"), ("ג׳ורג׳", "ג'ורג'")],
)
def test_a_languages_own_marks_are_accepted_and_make_no_second_name(typed, plain):
    assert name_key(clean_name(typed)) == name_key(plain)


def test_few_of_the_worlds_real_names_are_refused():
    locales = pkgutil.iter_modules(person.__path__)
    providers = [importlib.import_module(f"{person.__name__}.{each.name}").Provider for each in locales]
    lists = [getattr(provider, kind) for provider in providers for kind in ("first_names", "last_names")]
    real = sorted({name for each in lists if not isinstance(each, property) for name in each})[::5]
    refused = []
    for name in real:
        try:
            check_decent(clean_name(name))
        except ValidationError:
            refused.append(name)
    assert len(real) > 10_000
    assert len(refused) < len(real) / 1000, refused
