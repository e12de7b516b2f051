"""Django's test client, as the browser of a visitor, a guest or an account."""

from django.test import Client

from accounts import guests


def browser_of(who=None, **options):
    """`who` is an account, or a guest's cookie."""
    browser = Client(**options)
    if isinstance(who, str):
        browser.cookies[guests.COOKIE] = who
    elif who:
        browser.force_login(who)
    return browser


def guest_in(browser):
    cookie = browser.cookies.get(guests.COOKIE)
    return guests.find(cookie.value) if cookie else None


def use_return_code(browser, code):
    """Types the code, and says yes."""
    question = browser.post("/clubs/code/", {"code": code})
    return browser.post("/clubs/code/", {"code": code, "secret": question.context["secret"]})
