import pytest
from django.db import connections
from playwright.sync_api import expect

from tests.browser import table
from tests.harness.blog import blog
from tests.harness.chromium import chromium, profile_with
from tests.harness.paint import SKIP_PAINTING
from tests.harness.players import sign_in

expect.set_options(timeout=20_000)

# Without a GPU, drawing flying cards would take most of the suite's time. `table.MOTION` turns it on.
PLAIN_SCREEN = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}


# For the package, not the session: Playwright's event loop would break the async tests that follow.
@pytest.fixture(scope="package")
def browser(django_db_setup):
    # Under that loop Django keeps another set of connections. Neither may idle through the other's time.
    connections.close_all()
    with pytest.MonkeyPatch.context() as patch, chromium() as browser:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield browser
        connections.close_all()


@pytest.fixture
def site(server, daily):
    return server


@pytest.fixture
def open_page(browser, tmp_path_factory):
    """Opens a page in a browser profile of its own. Keywords go to Playwright's `new_context`.

    `preferences` are Chromium's own settings. A screenshot is blank unless the page is `painted`.
    The test fails if any page throws or breaks the content security policy.
    """
    contexts, faults = [], []

    def note_policy_breach(message):
        if "Content Security Policy" in message.text and "frame-ancestors" not in message.text:
            faults.append(message.text)

    def open_page(site, path="/", player=None, preferences=None, painted=False, **options):
        options = {"base_url": site.url, "service_workers": "block", **PLAIN_SCREEN} | options
        if preferences:
            context = profile_with(browser, tmp_path_factory.mktemp("profile"), preferences, **options)
        else:
            context = browser.new_context(**options)
        contexts.append(context)
        if not painted:
            context.add_init_script(SKIP_PAINTING)
        context.on("weberror", lambda event: faults.append(str(event.error)))
        context.on("console", note_policy_breach)
        if player:
            context.add_cookies([{"name": "sessionid", "value": sign_in(player), "url": site.url}])
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(site, open_page):
    """A guest's daily, just started."""
    page = open_page(site)
    table.start(page)
    return page


@pytest.fixture
def embed(site):
    """Loads a host page with the board framed in it, and returns the frame."""
    with blog(site) as address:

        def embed(page, *options, **more):
            page.goto(address(*options, **more))
            page.wait_for_function("heard.length")
            return page.frames[1]

        yield embed
