"""Signs up, in and out through the site's own forms."""

from playwright.sync_api import expect

PASSWORD = "a long walk to Giza"


def fill_in(page, name):
    page.fill("[name=username], [name=login]", name)
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    is_new = "/signup/" in page.url
    field.press("Enter")
    if is_new:
        page.get_by_role("link", name="Not now").press("Enter")
        page.wait_for_url(lambda url: "/recovery-code/" not in url)
    expect(page.locator("body")).to_have_attribute("data-player", name)


def sign_up(page, name, then="/"):
    page.goto(f"/accounts/signup/?next={then}")
    fill_in(page, name)


def sign_in(page, name, then="/"):
    page.goto(f"/accounts/login/?next={then}")
    fill_in(page, name)


def sign_out(page, then="/fair-play/"):
    page.goto(f"/accounts/logout/?next={then}")
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("link", name="Sign in").first).to_be_visible()
