"""Signs up, in and out through the site's own forms."""

from playwright.sync_api import expect

from tests.harness.processes import wait_until

PASSWORD = "a long walk to Giza"

# Whether the outbox still holds something that it sends with no question asked.
IS_SENDING = """() => {
  const { playerId, cameAt } = document.body.dataset;
  const here = sessionStorage["pyramid-race:played"] ?? "";
  const isJustPlayed = ({ token, startedAt, endedAt }) =>
    here.includes(token) && startedAt <= cameAt && endedAt >= cameAt - 600000;
  return Object.entries(localStorage).some(([name, text]) =>
    name.includes(`:outbox:${playerId}:`) || (name.includes(":result:") && isJustPlayed(JSON.parse(text))));
}"""


def skip_recovery_code(page):
    not_now = page.get_by_role("link", name="Not now")
    not_now.wait_for()
    # This page uploads the latest game. If that is cut off, the next page sends it again and reloads.
    wait_until(lambda: not page.evaluate(IS_SENDING))
    not_now.press("Enter")
    page.wait_for_url(lambda url: "/recovery-code/" not in url)


def fill_in(page, name):
    page.fill("[name=username], [name=login]", name)
    for field in page.locator("[type=password]").all():
        field.fill(PASSWORD)
    is_new = "/signup/" in page.url
    field.press("Enter")
    if is_new:
        skip_recovery_code(page)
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
