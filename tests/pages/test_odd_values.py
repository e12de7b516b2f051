"""Odd values, sent to every route and in every message. The `site` fixture fails if any raises."""

import json
import random
import re
from urllib.parse import quote, urlencode

import pytest
from django.test import Client
from fido2.utils import websafe_decode, websafe_encode
from msgspec import inspect

from game.realtime.consumers.play import PlayConsumer
from game.realtime.protocol import room_messages
from game.services.clubs import owning
from game.services.cups import timetable
from game.services.rooms import seats
from tests.accounts import authenticator
from tests.harness.clubs import join
from tests.harness.players import make_player, record, sign_in
from tests.harness.processes import ROOT
from tests.harness.routes import page_routes
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

REQUESTS_A_ROUTE = 6
PASSKEYS_A_STEP = 15
TEXTS = [
    *(
        "",
        " ",
        "0",
        "1",
        "3",
        "-1",
        "1.5",
        "1e9",
        "٣",
        "²",
        "9" * 19,
        "9" * 4400,
        "nan",
        "on",
        "today",
        "daily",
    ),
    *("\0", "a\0b", "\n", "a\r\nb: c", "%", "%ff", "..", "//", "http://[", "//[/", "'\"<>&", "\\", "{0}%s"),
    *(
        "é",
        "İ",
        "ﷺ" * 30,
        "\u202e",
        "a" + "\u0301\u0316" * 500,
        "🂡",
        "x" * 300,
        "a@b",
        "a@ü" + "ü" * 70 + ".x",
    ),
    *(
        "0001-01-01",
        "9999-12-31",
        "2026-02-30",
        "turn",
        "Kh undo undo",
        "/deal/1/?from=x",
        "member-1",
        "seat-1",
    ),
]
VALUES = [*TEXTS, None, True, 0, -1, 2**31, 2**63, -(2**63) - 1, 10**30, 0.5, [], [[]], [""], [-1], {}]
DATES = ["0001/01/01", "9999/12/31", "2026/2/30", "0000/00/00"]
HEADERS = {
    "content_type": [
        "text/plain; charset*=x''%ff",
        "a/b; charset=utf-16",
        "a/b; charset=hex",
        "multipart/form-data",
    ],
    "referer": ["http://[", "é"],
    "origin": ["null", "http://["],
    "if_none_match": ['"'],
    "authorization": ["Bearer é"],
}
COOKIES = ['racer="\\012"', "racer=é", 'sessionid="\\000"', "messages=x", "sessionid=" + "a" * 500]
GAME = {"token": "a", "deal": 1, "passes": 3, "startedAt": 1, "log": ["Kh"], "times": [1], "continues": None}
TALLY = {"played": 2, "won": 1, "streak": 1, "bestStreak": 1, "bestTimeMs": 1}
RECORD = {
    "tallies": {"3": TALLY},
    "days": {"2026-12-24": {"state": "cleared", "bestTimeMs": 1}},
    "counted": [],
}


def field_names():
    """Every name that a view reads from a query or a form, or that a template gives to a control."""
    sources = [
        *ROOT.glob("game/views/**/*.py"),
        *ROOT.glob("accounts/*.py"),
        *ROOT.glob("templates/**/*.html"),
    ]
    pattern = r'(?:(?:GET|POST|query)(?:\.get\w*\(|\[)"|<(?:input|select|button)[^>]* name="|form\.)(\w+)'
    found = {name for source in sources for name in re.findall(pattern, source.read_text())}
    return sorted(found | {"next", "q", "p", "o", "password1", "password2", "log", "coached", "maxwidth"})


def spoil(value, chance):
    """Returns the JSON value with one part of it replaced."""
    if not (value and isinstance(value, dict | list)) or chance.random() < 0.1:
        return chance.choice(VALUES)
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    spoilt = value.copy()
    if isinstance(value, dict) and chance.random() < 0.15:
        spoilt[chance.choice(TEXTS)] = spoilt.pop(key)
    else:
        spoilt[key] = spoil(value[key], chance)
    return spoilt


def is_unexpected(record):
    """Django logs some of its own refusals with a traceback."""
    return getattr(record, "status_code", 500) >= 500


@pytest.fixture
def ada(site, settings, caplog):
    caplog.handler.addFilter(is_unexpected)
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    settings.ACCOUNT_RATE_LIMITS = dict.fromkeys(settings.ACCOUNT_RATE_LIMITS)
    settings.NETWORK_LIMITS = {}
    yield make_player("ada", is_staff=True, is_superuser=True)
    caplog.handler.removeFilter(is_unexpected)


def send(site, chance, method, path, body, cookie):
    headers = {"content_type": "application/x-www-form-urlencoded", "x_csrftoken": "t" * 32}
    headers["cookie"] = f"csrftoken={'t' * 32}; {cookie}"
    if chance.random() < 0.2:
        name = chance.choice(list(HEADERS))
        headers[name] = chance.choice(HEADERS[name])
    status = site.request(method, path, body.encode(), **headers).status
    assert status < 500 or status == 501, (method, path[:300], body[:300], headers)


@pytest.mark.parametrize("who", ["player", "guest"])
def test_no_route_answers_with_a_500(site, ada, daily, who):
    club, room = owning.create(ada.pk, "Club"), seats.open_room(ada).room
    join(club, "Gran")
    won = record(ada, WINNABLE_DEAL, WINNING_LINE)
    real = {"key": club.invite_key, "code": room.invite_key, "name": "ada", "pasted": "Gran", "day": "today"}
    real |= {"attempt_id": won.pk, "date": f"{daily.date:%Y/%m/%d}", "month": f"{daily.date:%Y/%m}"}
    real |= {"slug": timetable.current().slug}
    chance, names = random.Random(who), field_names()

    def part(name):
        odd = {"date": DATES, "month": [date[:7] for date in DATES]}.get(name, TEXTS)
        return real.get(name, 1) if chance.random() < 0.6 else quote(chance.choice(odd), safe="/")

    def form():
        return urlencode(
            {name: chance.choice(TEXTS) for name in chance.sample(names, chance.choice([0, 8, 20]))}
        )

    for route in sorted(page_routes(), key=lambda route: route.is_for_staff):
        if route.is_for_staff and who == "guest":
            continue
        # The admin's routes may delete an account, so each gets its own.
        staff = {"is_staff": True, "is_superuser": True}
        player = make_player(f"staff{chance.random()}", **staff) if route.is_for_staff else ada
        cookie = f"sessionid={sign_in(player)}" if who == "player" else "racer=Gran"
        for _ in range(REQUESTS_A_ROUTE):
            path = route.template % {name: part(name) for name in route.parameters}
            cookies = f"{cookie}; {chance.choice(COOKIES)}" if chance.random() < 0.15 else cookie
            method = chance.choice(["GET", "GET", "POST", "POST", "HEAD", "PUT"])
            send(site, chance, method, f"{path}?{form()}", form(), cookies)


def test_no_json_body_gives_a_500_or_spoils_a_page(site, ada):
    chance, cookie = random.Random(1), f"sessionid={sign_in(ada)}"
    claim = {
        "player": ada.pk,
        "receipts": ["x"],
        "records": [RECORD],
        "coached": ["2026-12-24"],
        "games": [GAME],
    }
    reader = {"pasted": "abc", "nickname": "Bo", "receipts": ["x"], "leave": False}
    club = owning.create(ada.pk, "Club")
    for path, body in (("/play/claim", claim), (f"/clubs/{club.embed_key}/reader", reader)):
        for _ in range(20 * REQUESTS_A_ROUTE):
            send(site, chance, "POST", path, json.dumps(spoil(body, chance)), cookie)
    for path in ("/", "/stats/", "/daily/", "/players/ada/", f"/clubs/{club.invite_key}/"):
        assert site.get(path, cookie=cookie).status == 200


def spoil_passkey(credential, chance):
    """Replaces one part of a passkey, or of the JSON or the bytes that are encoded inside it."""
    response = credential["response"]
    name, depth = chance.choice(list(response)), chance.random()
    if depth < 0.5:
        return spoil(credential, chance)
    inner = bytearray(websafe_decode(response[name]))
    if name == "clientDataJSON":
        inner = json.dumps(spoil(json.loads(inner), chance)).encode()
    elif depth < 0.7:
        del inner[chance.randrange(len(inner)) :]
    else:
        inner[chance.randrange(len(inner))] = chance.randrange(256)
    return credential | {"response": response | {name: websafe_encode(bytes(inner))}}


@pytest.mark.both_databases
@pytest.mark.parametrize("step", ["signup", "add", "login", "confirm"])
def test_no_value_inside_a_passkey_gives_a_500_or_spoils_an_account(db, settings, step):
    settings.ACCOUNT_RATE_LIMITS = dict.fromkeys([*settings.ACCOUNT_RATE_LIMITS, "reauthenticate"])
    settings.MFA_RATE_LIMITS = {"webauthn_login": None}
    chance, owner = random.Random(step), Client()
    passkey = authenticator.to_sign_up(owner, "ada")
    owner.post("/accounts/signup/", {"username": "ada", **authenticator.field(passkey.made)})
    for number in range(PASSKEYS_A_STEP):
        browser = owner if step in ("add", "confirm") else Client()
        sound = {
            "signup": lambda browser, name: authenticator.to_sign_up(browser, name).made,
            "add": lambda browser, _: authenticator.to_add(browser).made,
            "login": lambda browser, _: authenticator.to_sign_in(browser, passkey),
            "confirm": lambda browser, _: authenticator.to_confirm(browser, passkey),
        }[step](browser, name := f"player {number}")
        path = "/accounts/signup/" if step == "signup" else f"/accounts/passkeys/{step}/"
        browser.post(path, {"username": name, **authenticator.field(spoil_passkey(sound, chance))})
    returning = Client()
    returning.post(
        "/accounts/passkeys/login/", authenticator.field(authenticator.to_sign_in(returning, passkey))
    )
    assert returning.get("/accounts/").status_code == 200


@pytest.mark.parametrize("is_signed_in", [False, True])
def test_no_message_ends_a_socket(site, ada, connect, is_signed_in):
    chance, room = random.Random(1), seats.open_room(ada).room
    sound = {"seq": 1, "move": "turn", "deal": 1, "daily": "today", "seat": 1, "locked": True}
    for path, decoder in (
        ("/ws/v1/play", PlayConsumer.decoder),
        (f"/ws/v1/room/{room.invite_key}", room_messages.decoder),
    ):
        for kind in inspect.type_info(decoder.type).types:
            for field in kind.fields:
                socket = connect(site, ada if is_signed_in else None, path)
                socket.send("start", deal=1)
                usual = {
                    each.encode_name: sound[each.name]
                    for each in kind.fields
                    if each.required or each.name == "deal"
                }
                for value in chance.sample(VALUES, 4 * REQUESTS_A_ROUTE):
                    socket.send(kind.tag, **usual | {field.encode_name: value})
                socket.send("give_up")
                socket.send("ping")
                assert socket.receive("pong")
