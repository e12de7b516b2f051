"""Checks new names for rude words. It goes by whole words, so Scunthorpe and Hassan pass."""

import unicodedata
from collections.abc import Iterator
from functools import cache

import regex
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from glin_profanity.data.dictionary import dictionary

from accounts.names import name_key

# These are on the word list, but are more often someone's name, their initials or plain boasting.
_INNOCENT = "bs butt cumming domination guro hardcore hooker lolita mf poon santorum shota twinkie xx"
# These rude words are missing from the word list.
_ALSO_RUDE = "arse, chink, fag, gook, hitler, kkk, nazi, paedo, pedo, piss, prick, sieg heil, whore"
# These are refused even inside a word, because no innocent word contains them.
_ANYWHERE = regex.compile(
    "fuck|nigger|faggot|bitch|asshole|arsehole|wanker|dickhead|hitler|whore$|^cunt|cunts?$"
    "|shit(face|head|hole|bag|stain)|(bull|dip|horse)shit"
)
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_SEAM = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})")
_SPELT_OUT = regex.compile(r"(?<=(?:^| )\w) (?=\w(?: |$))")
_DIGITS_AS_LETTERS = str.maketrans("013457", "oieast")


def check_decent(name: str) -> None:
    """Raises ValidationError for a rude name. Only new names are checked, so nobody is locked out."""
    allowed = _keys(*settings.ALLOWED_WORDS)
    blocked = (_listed() | _keys(*settings.BLOCKED_WORDS)) - allowed
    for word in allowed:
        name = regex.sub(rf"(?i)\b{regex.escape(word)}\b", " ", name)
    for words in _readings(name):
        runs = (" ".join(words[start:end]) for end in range(len(words) + 1) for start in range(end))
        is_listed = any({run, run.removesuffix("s")} & blocked for run in runs)
        if is_listed or any(_ANYWHERE.search(_without_accents(word)) for word in words):
            raise _refusal()


def _refusal() -> ValidationError:
    if contact := settings.SITE_LINKS.get("Contact", "").removeprefix("mailto:"):
        message = _(
            "That name has a word in it that this site does not allow. "
            "If it is your real name, write to %(contact)s."
        )
    else:
        message = _(
            "That name has a word in it that this site does not allow. "
            "If it is your real name, tell whoever runs this site."
        )
    return ValidationError(message, code="rude", params={"contact": contact})


def _readings(name: str) -> Iterator[list[str]]:
    """Yields the name's words as typed and split at capitals and digits, with and without disguises."""
    for text in (name, _SEAM.sub(" ", name)):
        yield (plain := _key(text)).split()
        plain = _SPELT_OUT.sub("", plain)
        undisguised = [
            each if each.isdigit() else each.translate(_DIGITS_AS_LETTERS) for each in plain.split()
        ]
        for kept in (r"\1", r"\1\1"):
            yield [regex.sub(r"(.)\1{2,}", kept, word) for word in undisguised]


@cache
def _listed() -> frozenset[str]:
    words = [word for word in dictionary.get_words("english") if regex.fullmatch(r"[\w -]+", word)]
    return _keys(*words, *_ALSO_RUDE.split(",")) - _keys(*_INNOCENT.split())


def _keys(*phrases: str) -> frozenset[str]:
    return frozenset(filter(None, map(_key, phrases)))


def _key(text: str) -> str:
    return " ".join(_WORD.findall(name_key(text)))


def _without_accents(word: str) -> str:
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", word))
