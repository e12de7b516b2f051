"""Reads the settings' environment variables. A bad value raises one line that names its variable."""

import datetime as dt
import hashlib
import re
from contextlib import suppress
from email.utils import parseaddr
from ipaddress import IPv6Address
from itertools import pairwise
from pathlib import Path
from urllib.parse import quote, unquote, unquote_to_bytes, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()

# A system check compares these with the environment, to catch a misspelt name.
names_read: set[str] = set()

# The login ends at the first @ that is followed by a host, and then by nothing but a path and a query.
# The look-ahead skips a URL that has no login, but has an @ in its query.
_WITH_LOGIN = re.compile(
    r"(\w[\w+]*://)(?!/|[\w.-]+(?::\d+)?/\w*\?\w+=)(.*?)(@[\w.%:\[\]-]*(?:/[^@?#]*)?(?:\?\w+=.*)?)"
)


def text(name: str) -> str:
    """Returns a variable's text. An empty one counts as unset, since Compose passes unset ones that way."""
    names_read.add(name)
    return str(env.ENVIRON.get(name, "")).strip()


def choice(name: str, default: str, *others: str) -> str:
    value = text(name).lower() or default
    if value not in (default, *others):
        raise ImproperlyConfigured(f"{name} must be one of {', '.join((default, *others))}; not {value!r}.")
    return value


def language(name: str, default: str, *others: str) -> str:
    """Reads a language's code. A regional one, such as `pt-BR` or `de_AT.UTF-8`, means its parent."""
    parent = re.split(r"[-_.]", text(name).lower())[0]
    return parent if parent in (default, *others) else choice(name, default, *others)


def flag(name: str) -> bool:
    yes = ("1", "true", "yes", "on")
    return choice(name, "0", "false", "no", "off", *yes) in yes


def count_or_flag(name: str) -> int:
    """Reads a whole number, for which a word such as `on` means one."""
    return int(text(name)) if text(name).isdecimal() else int(flag(name))


def whole_number(name: str, default: int, least: int = 0) -> int:
    value = text(name) or str(default)
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number, {least} or more, not {value!r}.")
    return int(value)


def address(name: str, *schemes: str) -> str:
    value = text(name)
    return value and _checked(name, value, schemes)


def service_address(name: str, *schemes: str) -> str:
    """Reads a URL whose user and password may be typed as they are, or percent-encoded."""
    value = text(name)
    if found := _WITH_LOGIN.fullmatch(value):
        login = ":".join(quote(unquote_to_bytes(part), safe="") for part in _login_parts(found[2]))
        value = found[1] + login + found[3]
    return value and _checked(name, value, schemes)


def _login_parts(login: str) -> list[str]:
    """Splits a login into its user and password. A part is percent-encoded only if all of it is."""
    parts = login.split(":", 1)
    return [part if _is_encoded(part) else part.replace("%", "%25") for part in parts]


def _is_encoded(part: str) -> bool:
    is_text = "\N{REPLACEMENT CHARACTER}" not in unquote(part)
    return is_text and not re.search(r"[#/?\s]|%(?![0-9A-Fa-f]{2})", part)


def _checked(name: str, value: str, schemes: tuple[str, ...]) -> str:
    # The value stays out of the messages, since it may hold a password.
    scheme, separator, rest = value.partition("://")
    if not separator or scheme.lower() not in schemes:
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise ImproperlyConfigured(f"{name} must be an address that starts with {starts}.")
    try:
        has_port = urlsplit(value).port != 0
    except ValueError:
        has_port = False
    if not has_port:
        raise ImproperlyConfigured(f"{name} must name one host, and any port as a number from 1 to 65535.")
    return f"{scheme.lower()}://{rest}"


def host_names(name: str) -> list[str]:
    """Reads a list of hosts in the form that Django compares: no scheme, no port, and no path."""
    return [_host_name(name, typed) for item in items(name) for typed in item.lower().split()]


def _host_name(name: str, typed: str) -> str:
    if typed == "*":
        return typed
    with suppress(ValueError):
        return f"[{IPv6Address(typed)}]"
    with suppress(ValueError):
        host = urlsplit(typed if "://" in typed else f"//{typed}").hostname or ""
        if ":" in host:
            return f"[{host}]"
        subdomains = "." if host.startswith((".", "*.")) else ""
        bare = host.removeprefix("*").strip(".").encode("idna").decode()
        if re.fullmatch(r"[a-z0-9.-]+", bare):
            return subdomains + bare
    raise ImproperlyConfigured(f"{name} must list host names, such as box.example; not {typed!r}.")


def origin(name: str) -> str:
    """Reads an origin as a browser would write it: in lower case, and without the default port."""
    value = address(name, "https", "http").lower().rstrip("/")
    return value.removesuffix(":443" if value.startswith("https:") else ":80")


def line(name: str, longest: int) -> str:
    value = " ".join(text(name).split())
    if len(value) > longest or re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", value):
        raise ImproperlyConfigured(f"{name} must be plain text of {longest} characters at most.")
    return value


def items(name: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,;\n]", text(name)) if item.strip()]


def times_of_day(name: str, default: str, apart: dt.timedelta) -> list[dt.time]:
    """Reads a list such as `02:00, 10:00`, or `off` for none."""
    value = (text(name) or default).lower().replace("utc", "")
    if value in ("off", "none", "no", "false"):
        return []
    typed = re.findall(r"[^\s,;]+", value)
    found = [re.fullmatch(r"([01]?\d|2[0-3])(?:[:.h]?([0-5]\d)|h)?", each) for each in typed]
    times = sorted({dt.time(int(each[1]), int(each[2] or 0)) for each in found if each})
    if not (times and all(found)):
        raise ImproperlyConfigured(
            f"{name} must be off, or UTC times such as 02:00,18:30; not {text(name)!r}."
        )
    moments = [dt.timedelta(hours=each.hour, minutes=each.minute) for each in times]
    if any(
        later - earlier < apart for earlier, later in pairwise([*moments, moments[0] + dt.timedelta(days=1)])
    ):
        raise ImproperlyConfigured(f"{name} must keep its times {apart.seconds // 60} minutes apart or more.")
    return times


def contact(name: str) -> str:
    """Reads an email address or a URL, and returns it as a link."""
    value = text(name)
    if not value or value.lower().startswith(("https://", "http://")):
        return address(name, "https", "http")
    if not (mailbox := _mailbox(value)):
        raise ImproperlyConfigured(
            f"{name} must be an email address, or an address that starts with https://."
        )
    return f"mailto:{quote(mailbox, safe='@+')}"


def mailboxes(name: str) -> list[str]:
    found = [_mailbox(item) for item in items(name)]
    if not all(found):
        raise ImproperlyConfigured(f"{name} must be email addresses, separated by commas.")
    return found


def _mailbox(typed: str) -> str:
    """Returns the bare email address in the text, or an empty string."""
    mailbox = parseaddr(typed.removeprefix("mailto:"))[1]
    return mailbox if re.fullmatch(r"[^@\s]+@[^@\s]+", mailbox) else ""


def fingerprint(folder: Path, salt: str) -> str:
    """Returns a short hash that changes whenever a file in the folder does."""
    digest = hashlib.sha256(salt.encode())
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]
