"""The two worked deployments, run as far as one machine allows: docs/server.md, and docker-compose.yml."""

import json
import os
import re
import secrets
import shlex
import shutil
import ssl
import subprocess
from contextlib import ExitStack, suppress
from http.client import HTTPSConnection
from pathlib import Path

import pytest
import yaml
from twisted.web.http import HTTPFactory

from game.engine import Position
from game.solver import solve
from pyramid_site.server.guards import client_address
from tests.harness.processes import ROOT, Service, find_program, free_port, wait_until
from tests.harness.site import Site, run_command, session_of
from tests.harness.stores import Postgres

REQUIRED = {name: secrets.token_hex(32) for name in ("POSTGRES_PASSWORD", "PYRAMID_SECRET_KEY")}
REQUIRED["DOMAIN"] = "localhost"
QUICK = {"DJANGO_SETTINGS_MODULE": "tests.harness.quick_settings"}
PASSWORD = "a long way from home"


def compose_config(variables):
    has_plugin = shutil.which("docker") and not subprocess.call(["docker", "compose", "version"])
    program = (
        ["docker", "compose"] if has_plugin else [find_program("docker-compose", package="docker-compose")]
    )
    return subprocess.run(
        [*program, "config"],
        env={"PATH": os.environ["PATH"], "WORKERS": "2", **variables},
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )


class Proxy(Site):
    """Caddy, with a certificate from an authority that it makes in `folder`."""

    def __init__(self, folder, config=ROOT / "pyramid_site/Caddyfile"):
        super().__init__()
        self.config = config
        self.folder, self.domain, self.source = folder, f"localhost:{self.port}", "127.0.0.1"

    @property
    def url(self):
        return f"https://{self.domain}"

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "caddy/pki/authorities/local/root.crt")

    def start(self):
        environment = {"DOMAIN": self.domain, "BIND": "127.0.0.1", "HTTP_PORT": str(free_port())}
        environment |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        command = [find_program("caddy", package="caddy"), "run", "--config", self.config]
        return self.launch(command, env=environment | self.environment)

    def is_ready(self):
        with suppress(OSError):
            return Service.is_ready(self) and self.get("/healthz").status == 200

    def connection(self):
        return HTTPSConnection("localhost", self.port, source_address=(self.source, 0), context=self.trust)


def test_compose_passes_every_documented_setting_on():
    documented = set(re.findall(r"`(PYRAMID_\w+|[A-Z]+_URL)`", (ROOT / "docs/settings.md").read_text()))
    passed = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["app"]["environment"]
    assert documented == passed.keys() - {"PGPASSWORD"}
    the_stacks_own = {name for name in documented if f"${{{name}:" not in passed[name]}
    assert the_stacks_own == {
        "DATABASE_URL",
        "REDIS_URL",
        "PYRAMID_DATA_DIR",
        "PYRAMID_URL",
        "PYRAMID_BEHIND_PROXY",
    }


@pytest.mark.parametrize("config", ["nginx.conf", "Caddyfile"])
def test_a_proxy_closes_an_idle_connection_before_the_site_does(config):
    [seconds] = re.findall(r"keepalive(?:_timeout)? (\d+)s", (ROOT / "pyramid_site" / config).read_text())
    assert int(seconds) < HTTPFactory().timeOut


@pytest.mark.parametrize(
    ("lines", "proxies"),
    [
        (["real"], 1),
        (["claimed, real"], 1),
        (["claimed", "real"], 1),
        (["claimed,real, cdn"], 2),
        (["real"], 2),
    ],
)
def test_a_clients_address_is_the_one_that_the_proxy_added(lines, proxies):
    assert client_address(lines, proxies) == "real"


@pytest.mark.slow
@pytest.mark.parametrize("missing", REQUIRED)
def test_compose_has_no_default_secret(missing):
    result = compose_config(REQUIRED | {missing: ""})
    assert result.returncode != 0
    assert "set it in .env" in result.stderr


@pytest.fixture
def proxy(tmp_path, redis):
    proxy = Proxy(tmp_path)
    result = compose_config(REQUIRED | {"DOMAIN": proxy.domain, "PYRAMID_METRICS_TOKEN": "t" * 20})
    assert result.returncode == 0, result.stderr
    services = yaml.safe_load(result.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    postgres = Postgres()
    postgres.syncs = False
    with ExitStack() as running:
        environment = services["app"]["environment"] | {
            **QUICK,
            "DATABASE_URL": running.enter_context(postgres).url(),
            "REDIS_URL": redis.url,
            "PYRAMID_DATA_DIR": str(tmp_path / "data"),
        }
        result = run_command(*services["migrate"]["command"], **environment)
        assert result.returncode == 0, result.stdout
        arguments = [*services["app"]["command"][1:], "--host", "127.0.0.1"]
        site = running.enter_context(Site(*arguments, **environment))
        assert site.workers_started == 2
        proxy.environment["UPSTREAM"] = f"127.0.0.1:{site.port}"
        yield running.enter_context(proxy)


@pytest.mark.slow
def test_the_stack_serves_a_race_over_tls_and_knows_each_clients_address(proxy, connect):
    home = proxy.get("/")
    assert "max-age" in home.headers["Strict-Transport-Security"]
    assert "default-src 'self'" in home.headers["Content-Security-Policy"]
    assert "unsafe" not in home.headers["Content-Security-Policy"]
    assert proxy.get("/metrics", Authorization="Bearer " + "t" * 20).status == 404

    form = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
    cookies = proxy.post("/accounts/signup/", form, Origin=proxy.url).headers.get_all("Set-Cookie")
    [cookie] = [cookie for cookie in cookies if cookie.startswith("sessionid=")]
    assert {"Secure", "HttpOnly"} <= set(cookie.split("; "))

    watcher = connect(proxy, path="/ws/v1/standings/today", ssl=proxy.trust)
    racer = connect(proxy, session=cookie.split(";")[0].removeprefix("sessionid="), ssl=proxy.trust)
    racer.start(daily="today")
    racer.play("turn")
    assert watcher.receive("standings", lambda frame: frame["racing"])["live"][0]["name"] == "ada"

    def open_room(**headers):
        return proxy.post("/race/", Origin=proxy.url, **headers).status

    # A client cannot shed its limit by claiming other addresses, and does not spend its neighbour's.
    for number in range(20):
        assert open_room(X_Forwarded_For=f"127.0.1.{number}") == 302
    assert open_room() == 429
    proxy.source = "127.0.0.2"
    assert open_room() == 302


class SmallServer:
    """A folder that stands for the root of a server, in which the commands of docs/server.md are run."""

    # What a test may not do to the machine, or would take a minute to do.
    STAND_INS = {
        "apt-get": "",
        "useradd": "",
        "runuser": 'shift 3; exec "$@"',
        "git": '[ "$1" = pull ] || mkdir -p "$3"',
        "python3": 'cp -r "$INSTALLED" "$3"',
    }

    def __init__(self, root, clock, running):
        self.root, self._running, self._folder = root, running, root
        self.site = Site(clock=clock, **QUICK)
        self.proxy = Proxy(root, root / "etc/caddy/Caddyfile")
        self.proxy.environment["UPSTREAM"] = f"127.0.0.1:{self.site.port}"
        self.unit = root / "etc/systemd/system/pyramid-race.service"
        for folder in ("etc/caddy", "etc/systemd/system", "usr/local/bin"):
            (root / folder).mkdir(parents=True)
        for name, script in self.STAND_INS.items():
            self._write(f"usr/sbin/{name}", f"#!/bin/sh\n{script}\n")
        self._write("installed/bin/pip", "#!/bin/sh\n")
        self._write("installed/bin/pyramid-race", f'#!/bin/sh\nexec {shlex.join(self.site.program)} "$@"\n')
        for name in ("pyramid-race.service", "pyramid-race.sh", "Caddyfile"):
            text = self._moved((ROOT / "pyramid_site" / name).read_text())
            self._write(f"installed/lib/python3.11/site-packages/pyramid_site/{name}", text)
        self.site.environment |= {
            "PATH": f"{root}/usr/sbin:{root}/usr/local/bin:{os.environ['PATH']}",
            "PYTHONPATH": str(ROOT),
            "INSTALLED": str(root / "installed"),
            "DOMAIN": self.proxy.domain,
            "DJANGO_SUPERUSER_PASSWORD": PASSWORD,
        }

    def _write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)
        (self.root / path).chmod(0o755)

    def _moved(self, text):
        return re.sub(r"(?<![\w.])/(opt|etc|var|usr)/", rf"{self.root}/\1/", text)

    def follow(self, heading):
        """Runs the commands under this heading of the page, but for those that the reader fills in."""
        section = (ROOT / "docs/server.md").read_text().split(f"## {heading}\n")[1].split("\n## ")[0]
        script = "".join(re.findall(r"```sh\n(.*?)```", section, re.DOTALL))
        script = re.sub(r"(?m)^(DOMAIN|REPOSITORY)=.*| -[og] pyramid-race", "", self._moved(script))
        script = script.replace("createsuperuser", "createsuperuser --no-input --username=Head --email=")
        for part in re.split(r"(?m)^(systemctl .*)\n", script):
            if part.startswith("systemctl"):
                self._systemctl(*part.split()[1:])
            else:
                result = self.shell(f"{part}\npwd")
                assert result.returncode == 0, result.stderr
                self._folder = result.stdout.splitlines()[-1]

    def shell(self, script):
        environment = os.environ | self.site.environment
        return subprocess.run(
            ["sh", "-ec", script], cwd=self._folder, env=environment, capture_output=True, text=True
        )

    def _systemctl(self, action, *arguments):
        if arguments[-1] == "caddy":
            self._running.enter_context(self.proxy)
        elif action == "stop":
            self.site.stop()
            assert self.site.process.returncode == 0
        else:
            unit = dict(re.findall(r"(?m)^(\w+)=(.*)", self.unit.read_text()))
            variables = shlex.split(f"{unit['Environment']} {Path(unit['EnvironmentFile']).read_text()}")
            command = ["env", *variables, f"PORT={self.site.port}", *unit["ExecStart"].split()]
            self.site.launch(command, env=os.environ | self.site.environment, cwd="/")
            self._running.callback(self.site.kill)


@pytest.mark.slow
def test_the_server_page_installs_a_site_upgrades_it_and_restores_it_from_its_own_backup(
    tmp_path, clock, connect
):
    def best_times():
        return json.loads(server.proxy.get(f"/api/v1/daily/{day}").text)["best"]

    with ExitStack() as running:
        server, day = SmallServer(tmp_path, clock, running), clock.now().date()
        server.follow("Install")
        verify = [find_program("systemd-analyze", package="systemd"), "verify", server.unit]
        verified = subprocess.run(verify, capture_output=True, text=True)
        assert (verified.returncode, "pyramid-race" in verified.stderr) == (0, False), verified.stderr

        proxy, data = server.proxy, tmp_path / "var/lib/pyramid-race"
        form = {"login": "Head", "password": PASSWORD, "remember": "on"}
        session = session_of(proxy.post("/accounts/login/", form, Origin=proxy.url))
        racer = connect(proxy, session=session, ssl=proxy.trust)
        line = solve(Position.from_deal(racer.start(daily="today")["deal"])).line
        clock.advance(minutes=5)
        assert racer.play(*line)["rank"] == 1
        won = best_times()

        clock.advance(days=1)
        [backup] = wait_until(lambda: list(data.glob(f"db-backups/*-{clock.now():%Y%m%d}-*.sqlite3")))
        assert "Stop the site" in server.shell(f"pyramid-race restore {backup} --replace").stderr

        server.follow("Upgrade")
        first_page = proxy.get("/admin/", Cookie=f"sessionid={session}").text
        assert re.search(
            rf"Latest backup</dt><dd>{clock.now().day} \w+ <small>[\d:]+ UTC</small>", first_page
        )
        assert "<td>1 / 1</td>" in first_page  # The site stored its counts as it stopped.

        server.site.stop()
        (data / "db.sqlite3").write_bytes(b"Not a database any more. " * 100)
        server.follow("Restore")
        assert best_times() == won
