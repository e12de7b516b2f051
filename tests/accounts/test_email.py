import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from pytest_django.asserts import assertContains, assertNotContains

from accounts.models import User
from tests.accounts.conftest import NEW_PASSWORD, PASSWORD
from tests.harness.mail import MailServer

ADDRESS = "sam@example.com"


@pytest.fixture
def mail(configure):
    with MailServer() as server:
        configure(EMAIL_URL=f"smtp://127.0.0.1:{server.port}", PYRAMID_EMAIL_FROM="dealer@example.com")
        yield server


def ask_for_reset(client, address=ADDRESS):
    return client.post("/accounts/password/reset/", {"email": address}, follow=True)


def test_mail_is_in_the_language_of_the_page_that_sent_it(client, mail, sign_up):
    client.cookies["language"] = "ja"
    sign_up("Sam", ADDRESS)
    (message,) = mail.inbox
    assert "メールアドレスの確認" in message["Subject"]
    assert "アカウント「Sam」" in message.get_content()
    assert client.get(mail.last_link).status_code == 200


def test_an_address_is_confirmed_by_the_link_in_its_mail(client, mail, sign_up):
    sign_up("李 O'Neil", ADDRESS)
    (message,) = mail.inbox
    assert (message["From"], message["To"]) == ("dealer@example.com", ADDRESS)
    assert "李 O'Neil" in message.get_content()
    assertContains(client.get(mail.last_link), "on its way")
    assert not EmailAddress.objects.get().verified
    client.post(mail.last_link)
    assert EmailAddress.objects.get().verified
    assertContains(client.get(mail.last_link), "no longer works")


def test_a_new_address_takes_the_password_and_replaces_the_old_once_confirmed(
    client, mail, sign_up, monkeypatch
):
    sign_up("Sam", ADDRESS)
    client.post(mail.last_link)
    monkeypatch.setattr("accounts.adapter.FRESH_SECONDS", 0)
    asked = client.post("/accounts/email/", {"email": "new@example.com", "action_add": ""})
    assert len(mail.inbox) == 1
    client.post(asked.url, {"password": PASSWORD})
    assert get_user(client).email == ADDRESS
    client.post(mail.last_link)
    assert get_user(client).email == EmailAddress.objects.get().email == "new@example.com"
    client.post("/accounts/email/", {"email": "new@example.com", "action_remove": ""})
    assert get_user(client).email == ""


def test_an_address_that_another_account_has_confirmed_cannot_be_taken(client, mail, sam, sign_up):
    EmailAddress.objects.create(user=sam, email=ADDRESS, verified=True, primary=True)
    sign_up("Kim", ADDRESS)
    assertContains(client.get(mail.last_link), "belongs to another account")
    client.post(mail.last_link)
    assert EmailAddress.objects.get(verified=True).user == sam


def test_a_reset_link_sets_a_new_password_once_and_lifts_a_lock(client, mail, sam, log_in):
    EmailAddress.objects.create(user=sam, email=ADDRESS, verified=True, primary=True)
    for _ in range(5):
        log_in("Sam", "locks the name")
    assertContains(ask_for_reset(client), "Check your email")
    assertContains(client.get(mail.last_link, follow=True), 'autocomplete="username" value="Sam"')
    assertContains(client.post(client.get(mail.last_link).url, NEW_PASSWORD, follow=True), "password is set")
    assertContains(client.get(mail.last_link, follow=True), "no longer works")
    log_in("Sam", NEW_PASSWORD["password1"])
    assert get_user(client) == sam


def test_a_reset_does_not_reveal_whether_an_address_has_an_account(client, mail, db):
    assertContains(ask_for_reset(client), "Check your email")
    assert "no active account" in mail.inbox[0].get_content()


def test_links_use_the_public_address_whatever_host_was_asked(client, settings, mail, sign_up):
    settings.PUBLIC_URL = settings.MAIL_URL = "https://pyramid.example"
    sign_up("Sam", ADDRESS)
    assert mail.last_link.startswith("https://pyramid.example/accounts/confirm-email/")
    client.post(mail.last_link.removeprefix(settings.PUBLIC_URL))
    ask_for_reset(client)
    assert mail.last_link.startswith("https://pyramid.example/accounts/password/reset/key/")


def test_one_address_gets_five_mails_an_hour(client, mail, sign_up):
    sign_up("Sam", ADDRESS)
    for _ in range(5):
        page = client.post("/accounts/email/", {"email": ADDRESS, "action_send": ""}, follow=True)
    assertContains(page, "Too many emails")
    assert len(mail.inbox) == 5


@pytest.mark.parametrize("fault", ["refusing", "stopped"])
def test_a_failing_mail_server_gives_a_message_and_loses_no_account(client, mail, sign_up, fault):
    if fault == "refusing":
        mail.refuses = True
    else:
        mail.__exit__()
    sign_up("Sam", ADDRESS)
    page = client.get("/accounts/")
    assertContains(page, "could not be sent")
    assertNotContains(page, "on its way")
    assertContains(ask_for_reset(client), "could not be sent")
    assert get_user(client).email == ADDRESS


def test_without_email_the_pages_say_so_and_an_operator_can_reset(client, sign_up, mailoutbox, monkeypatch):
    sign_up("Sam", ADDRESS)
    for page in (
        client.get("/accounts/email/"),
        client.get("/accounts/password/reset/"),
        ask_for_reset(client),
    ):
        assertContains(page, "not set up to send email")
    assert not mailoutbox
    monkeypatch.setattr("getpass.getpass", lambda prompt: "set by the operator")
    call_command("changepassword", "Sam")
    assert User.objects.get().check_password("set by the operator")


@pytest.mark.parametrize(
    ("scheme", "expected"),
    [("smtp", (25, False, False)), ("smtp+tls", (587, True, False)), ("smtp+ssl", (465, False, True))],
)
def test_each_scheme_has_its_usual_port(settings, configure, scheme, expected):
    configure(EMAIL_URL=f"{scheme}://me%40example.com:p%2Fw@127.0.0.1")
    assert expected == (settings.EMAIL_PORT, settings.EMAIL_USE_TLS, settings.EMAIL_USE_SSL)
    assert (settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD) == ("me@example.com", "p/w")


def test_an_unreadable_email_url_is_explained(configure):
    with pytest.raises(ImproperlyConfigured, match="EMAIL_URL must be"):
        configure(EMAIL_URL="mail.example.com")


@pytest.mark.parametrize("is_signed_in", [False, True])
def test_whoever_gets_the_mail_for_a_mistyped_address_cannot_take_the_account(
    client, mail, sign_up, is_signed_in
):
    sign_up("Sam", ADDRESS)
    link, stranger = mail.last_link, type(client)()
    if is_signed_in:
        stranger.force_login(User.objects.create_user("Eve"))
    assertNotContains(stranger.get(link, follow=True), "Sam")
    stranger.post(link)
    ask_for_reset(stranger)
    assert "/reset/key/" not in mail.inbox[-1].get_content()
    assert not EmailAddress.objects.get().verified
    assertContains(client.get("/accounts/"), "cannot reset your password")


def test_sign_up_asks_for_an_address_only_where_mail_can_be_sent(client, db, settings):
    for settings.EMAIL_ENABLED in (True, False):
        assert ('name="email"' in client.get("/accounts/signup/").text) == settings.EMAIL_ENABLED
