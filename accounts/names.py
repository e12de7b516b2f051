"""The rules for valid names, and for when two names are the same. Rooms apply them to nicknames too."""

import unicodedata

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

MAX_LENGTH = 30
# Longer text is no name, and is never normalised: that takes time in the square of its length.
LONGEST_TYPED = 240

# The scripts in everyday use. As in Unicode's security guidelines (UTS 39), a name keeps
# to one of them, except for those that Chinese, Japanese and Korean mix as a matter of course.
_ALPHABETS = (
    "Latin Han Hiragana Katakana, Latin Han Hangul, Latin Han Bopomofo, Arabic, Armenian, Bengali, Cyrillic, "
    "Devanagari, Ethiopic, Georgian, Greek, Gujarati, Gurmukhi, Hebrew, Kannada, Khmer, Lao, Malayalam, "
    "Myanmar, Oriya, Sinhala, Tamil, Telugu, Thaana, Thai, Tibetan"
)
# The marks that languages write names with, and the plain marks that they pass for.
_OWN_MARKS = {
    "\N{MODIFIER LETTER TURNED COMMA}": "'",
    "\N{MODIFIER LETTER LEFT HALF RING}": "'",
    "\N{MODIFIER LETTER RIGHT HALF RING}": "'",
    "\N{HEBREW PUNCTUATION GERESH}": "'",
    "\N{HEBREW PUNCTUATION GERSHAYIM}": "'",
    "\N{HEBREW PUNCTUATION MAQAF}": "-",
    "\N{ARMENIAN HYPHEN}": "-",
    "\N{MIDDLE DOT}": ".",
}
# What keyboards and word processors put in place of an apostrophe or a hyphen.
_AS_TYPED = str.maketrans("’‘´`′‐‑–", "'''''---")  # noqa: RUF001
_PUNCTUATION = rf" _.'\-{''.join(_OWN_MARKS)}\N{{KATAKANA MIDDLE DOT}}\N{{TIBETAN MARK INTERSYLLABIC TSHEG}}"
_NEUTRAL = rf"0-9{_PUNCTUATION}\p{{scx=Inherited}}"


def _letters_of(scripts: str) -> str:
    return "".join(rf"\p{{scx={script}}}" for script in scripts.replace(",", "").split())


_ONE_ALPHABET = regex.compile("|".join(f"[{_NEUTRAL}{_letters_of(one)}]+" for one in _ALPHABETS.split(",")))
_UNFIT = regex.compile(
    rf"[^\p{{L}}\p{{Mn}}\p{{Mc}}\p{{Nd}}{_PUNCTUATION}]|[^{_NEUTRAL}{_letters_of(_ALPHABETS)}]"
    # Small capitals and medieval letters serve mostly to imitate plain ones.
    r"|[\p{Block=Phonetic_Extensions}\p{Block=Latin_Extended_D}\p{Block=Latin_Extended_E}]"
)
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}]")
# Persian and the Indic scripts need the zero-width joiners in these places to spell ordinary words.
_SPELLING_JOINER = regex.compile(
    r"(?<=\p{Joining_Type=D}\p{M}*)\u200c(?=[\p{Joining_Type=D}\p{Joining_Type=R}])"
    r"|(?<=\p{Canonical_Combining_Class=Virama})[\u200c\u200d]"
)
_STRAY_MARKS = regex.compile(r"(?<![\p{L}\p{M}])\p{M}|\p{M}{5}|(\p{M})\1")

# Lower-case letters, and what they pass for in one case or the other. Stored keys depend on this table.
_LOOK_ALIKES = {
    "авекмнорстухѕіјһԁԛԝӏүѵ": "abekmhopctyxsijhdqwlyv",
    "αβεζηικμνορτυχϳ": "abezhikmnoptyxj",  # Greek
    "ıɑɡɩɪǀʏ": "iagiily",  # noqa: RUF001 (Latin)
    "یىکہھە": "ييكههه",  # Persian and Urdu forms of Arabic letters
    "ーカロエニハトタヘ": "一力口工二八卜夕へ",  # Katakana
}
_FOLD = str.maketrans("".join(_LOOK_ALIKES), "".join(_LOOK_ALIKES.values()), "\N{ARABIC TATWEEL}")
_FOLD |= str.maketrans(_OWN_MARKS)  # type: ignore[arg-type]
# Letters that Unicode does not take apart, and what people type for them on another keyboard.
_UNACCENTED = str.maketrans(
    {"æ": "ae", "œ": "oe", "þ": "th", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h"}
)


def tidy_name(text: str) -> str:
    """Returns the text in the form in which a name is stored and shown."""
    if len(text := regex.sub(" +", " ", text.strip())) > LONGEST_TYPED:
        return text
    text = unicodedata.normalize("NFKC", text.translate(_AS_TYPED))
    return regex.sub(" +", " ", text.strip())


def clean_name(text: str) -> str:
    """Returns the tidied name. Raises ValidationError, with the reason, if it is unfit for a leaderboard."""
    name = tidy_name(text)
    if len(name) > MAX_LENGTH:
        message = ngettext_lazy(
            "A name can have at most %(count)s character.",
            "A name can have at most %(count)s characters.",
            MAX_LENGTH,
        )
        raise ValidationError(message, code="too_long", params={"count": MAX_LENGTH})
    visible = _SPELLING_JOINER.sub("", name)
    if hidden := _INVISIBLE.search(visible):
        raise ValidationError(
            _("This name has an invisible character in it (%(code_point)s). Type it again."),
            code="invisible",
            params={"code_point": f"U+{ord(hidden[0]):04X}"},
        )
    # A character newer than this Python's Unicode could get another key after an upgrade.
    if _UNFIT.search(visible) or any(unicodedata.category(character) == "Cn" for character in visible):
        raise ValidationError(_("Use only letters, digits, spaces and _ - . ' in a name."), code="character")
    if _STRAY_MARKS.search(visible):
        raise ValidationError(_("An accent must sit on a letter, and they cannot pile up."), code="marks")
    if not any(map(str.isalnum, name_key(name))):
        raise ValidationError(_("A name needs at least one letter or digit."), code="empty")
    if not _ONE_ALPHABET.fullmatch(visible):
        raise ValidationError(
            _("Keep to one alphabet: a mixed name can pass for someone else's."), code="mixed"
        )
    return name


def validate_name(text: str) -> None:
    clean_name(text)


def name_key(name: str) -> str:
    """Returns a key for comparing names. It ignores case, encoding, invisible characters and look-alikes."""
    # No database stores a NUL or half a surrogate pair, yet a URL can ask for such a name.
    key = regex.sub(r"[\0\p{Cs}]", "\N{REPLACEMENT CHARACTER}", tidy_name(name)[:LONGEST_TYPED])
    key = unicodedata.normalize("NFD", tidy_name(_INVISIBLE.sub("", key)).casefold()).translate(_FOLD)
    key = regex.sub(r"(?<=[ij])\N{COMBINING DOT ABOVE}", "", key)
    return unicodedata.normalize("NFC", plain_digits(key))


def search_key(name: str) -> str:
    """Returns a key for finding names. Unlike `name_key`, it also ignores accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFD", name_key(name)).translate(_UNACCENTED)
    return unicodedata.normalize("NFC", regex.sub(r"[^\p{L}\p{N}\p{Mc}]", "", letters))


def plain_digits(text: str) -> str:
    """Returns the text with the digits of any script, such as Arabic's, written as 0 to 9."""
    return regex.sub(r"\d", _plain_digit, text)


def _plain_digit(digit: regex.Match[str]) -> str:
    return str(unicodedata.decimal(digit[0], digit[0]))
