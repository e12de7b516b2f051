"""The command, and the site's address as an operator sets it."""

import json
import os
import re
from importlib import metadata

import pytest
from ifaddr import IP, Adapter
from websockets import InvalidStatus

from pyramid_site.server.lan import addresses_of
from tests.harness.site import Site, run_command


@pytest.mark.slow
def test_the_command_gives_its_own_version_and_leads_with_its_own_commands():
    for arguments in (["--version"], ["serve", "--version"]):
        assert run_command(*arguments).stdout.strip() == metadata.version("pyramid-race")
    assert re.findall(r"^  (\w+)", run_command("--help").stdout, re.MULTILINE)[0] == "serve"
    assert "migrate" in run_command("help", "--commands").stdout
    refused = run_command("serve", PORT="eighty")
    assert (refused.returncode, refused.stdout.count("\n"), "PORT must be" in refused.stdout) == (1, 1, True)


@pytest.mark.slow
def test_in_a_classroom_the_address_is_shown_and_invites_carry_it(transactional_db):
    class Classroom(Site):
        def start(self):
            command = [*self.program, "serve", "--lan", "--host", "127.0.0.1"]
            return self.launch(command, env=os.environ | self.environment | {"PORT": str(self.port)})

    with Classroom() as site:
        assert f"is at {site.url}/ for the devices" in site.output and "█" in site.output
        made = site.post("/race/", Host=f"localhost:{site.port}")
        page = site.get(made.headers["Location"], Host=f"localhost:{site.port}").text
        assert (
            json.loads(re.search(r'id="room-page"[^>]*>([^<]+)', page)[1])["rooms_url"] == f"{site.url}/race/"
        )


def test_the_likeliest_address_is_a_private_one_on_a_real_network():
    def adapter(name, address):
        return Adapter(name, name, [IP(address, 24, name), IP(("fe80::1", 0, 0), 64, name)])

    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "192.168.1.20"}
    assert addresses_of(adapter(*each) for each in found.items()) == ["192.168.1.20", "172.17.0.1"]


@pytest.mark.usefixtures("daily")
def test_the_public_address_is_the_origin_whatever_a_proxy_sends(start_site, connect):
    site = start_site(PYRAMID_URL="HTTPS://Pyramid.example:443/", PYRAMID_BEHIND_PROXY="1")
    origin = "https://pyramid.example"
    for host in ("127.0.0.1:8000", "backend"):
        page = site.get("/embed/pyramid-solitaire", Host=host)
        assert page.status == 200 and "wss://pyramid.example" in page.headers["Content-Security-Policy"]
        assert site.get("/", Host=host, X_Forwarded_Proto="http").headers["Location"] == f"{origin}/"
        assert site.post("/race/", Host=host, Origin=origin).status == 302
        assert site.post("/race/", Host=host, Origin="https://other.example").status == 403

    assert connect(site, origin=origin).start(deal=1)["deal"] == 1
    with pytest.raises(InvalidStatus):
        connect(site, origin="https://other.example")
    assert "refused: its Origin, 'https://other.example'" in site.output
