import doctest
import json
import re

import pytest

from pyramid_site.environment import names_read
from tests.harness.processes import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in page.read_text()], ids=lambda p: p.name)
def test_python_examples_run(page):
    text = page.read_text().replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(example).failed == 0


def test_the_protocols_example_is_what_the_server_says(site, connect):
    socket = connect(site)
    lines = re.findall(r"^([→←]) (.*)$", (ROOT / "docs/protocol.md").read_text(), re.MULTILINE)
    assert lines
    for arrow, frame in lines:
        if arrow == "→":
            socket.connection.send(frame)
        else:
            assert json.loads(frame).items() <= socket.receive().items()


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_every_setting_is_documented():
    text = (ROOT / "docs/settings.md").read_text()
    assert {name for name in names_read if f"`{name}`" not in text} == set()
