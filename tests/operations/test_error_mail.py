import logging
import secrets
import threading

import pytest

from game.views.players import guests
from pyramid_site import error_mail
from tests.harness.mail import MailServer

logger = logging.getLogger("game.anything")


@pytest.fixture
def inbox(settings, monkeypatch):
    """A function that returns what a real mail server has had, once all that is on its way has come."""

    def inbox():
        for thread in threading.enumerate():
            if thread.name == "error-mail":
                thread.join()
        return server.inbox

    [handler] = (each for each in logging.root.handlers if isinstance(each, error_mail.ErrorMailHandler))
    monkeypatch.setattr(handler, "_sent_at", {})
    with MailServer() as server:
        settings.EMAIL_ENABLED, settings.ADMINS = True, [("", "ops@example.com")]
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield inbox


def test_a_failed_page_is_mailed_once_with_its_route_and_none_of_its_secrets(
    inbox, client, db, monkeypatch, settings
):
    def fail(request, *_, **__):
        try:
            raise KeyError(request.get_full_path())
        except KeyError as error:
            raise ValueError(request.COOKIES, request.POST) from error

    monkeypatch.setattr(guests, "render", fail)
    client.raise_request_exception = False
    for _ in range(3):
        secret = f"hush{secrets.token_hex(8)}"
        client.cookies["racer"] = client.cookies["sessionid"] = secret
        assert (
            client.get(f"/clubs/place/{secret}/?invite={secret}", headers={"Referer": secret}).status_code
            == 500
        )
    [mail] = inbox()
    assert (mail["To"], mail["Subject"]) == (
        "ops@example.com",
        "Pyramid Race: ValueError at /clubs/place/<path:pasted>/",
    )
    text = mail.get_content()
    assert "KeyError" in text and "in follow_link" in text
    assert "hush" not in text and settings.SECRET_KEY not in text


def test_no_value_in_a_logged_message_is_mailed(inbox):
    logger.error("Could not store %s", "hush")
    logging.getLogger("asyncio").error("A task failed: hush")
    assert sorted(mail["Subject"] for mail in inbox()) == [
        "Pyramid Race: An error in asyncio",
        "Pyramid Race: Could not store …",
    ]
    assert not any("hush" in mail.get_content() for mail in inbox())


def test_only_ten_errors_are_mailed_in_a_day(inbox, monkeypatch):
    for day in (0, 1):
        monkeypatch.setattr(error_mail, "monotonic", lambda day=day: day * error_mail.DAY_SECONDS)
        for number in range(30):
            logger.error(f"Error {number}")
        assert len(inbox()) == 10 * (day + 1)


def test_what_a_scanner_causes_is_not_mailed(inbox, client, db):
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
    assert client.get("/wp-login.php").status_code == 404
    assert inbox() == []
