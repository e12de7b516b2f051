"""docker-compose.yml, and its processes run natively behind the same proxy configuration."""

import os
import secrets
import shutil
import ssl
import subprocess
from contextlib import ExitStack, suppress
from http.client import HTTPSConnection

import pytest
import yaml

from tests.harness.processes import ROOT, Service, find_program, free_port
from tests.harness.site import Site, run_command
from tests.harness.stores import Postgres

REQUIRED = {name: secrets.token_hex(32) for name in ("POSTGRES_PASSWORD", "PYRAMID_SECRET_KEY")}
REQUIRED["DOMAIN"] = "localhost"

pytestmark = pytest.mark.slow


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

    def __init__(self, folder):
        super().__init__()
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
        command = [find_program("caddy", package="caddy"), "run", "--config", ROOT / "pyramid_site/Caddyfile"]
        return self.launch(command, env=environment | self.environment)

    def is_ready(self):
        with suppress(OSError):
            return Service.is_ready(self) and self.get("/healthz").status == 200

    def connection(self):
        return HTTPSConnection("localhost", self.port, source_address=(self.source, 0), context=self.trust)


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
    with ExitStack() as running:
        environment = services["app"]["environment"] | {
            "DATABASE_URL": running.enter_context(Postgres()).url(),
            "REDIS_URL": redis.url,
            "PYRAMID_DATA_DIR": str(tmp_path / "data"),
        }
        for command in (services["migrate"]["command"], ["check", "--deploy", "--fail-level", "WARNING"]):
            result = run_command(*command, **environment)
            assert result.returncode == 0, result.stdout
        arguments = [*services["app"]["command"][1:], "--host", "127.0.0.1"]
        site = running.enter_context(Site(*arguments, **environment))
        assert site.workers_started == 2
        proxy.environment["UPSTREAM"] = f"127.0.0.1:{site.port}"
        yield running.enter_context(proxy)


def test_the_stack_serves_a_race_over_tls_and_knows_each_clients_address(proxy, connect):
    home = proxy.get("/")
    assert "max-age" in home.headers["Strict-Transport-Security"]
    assert "default-src 'self'" in home.headers["Content-Security-Policy"]
    assert "unsafe" not in home.headers["Content-Security-Policy"]
    assert proxy.get("/metrics", Authorization="Bearer " + "t" * 20).status == 404

    password = "a long way from home"
    form = {"username": "ada", "password1": password, "password2": password}
    cookies = proxy.post("/accounts/signup/", form, Origin=proxy.url).headers.get_all("Set-Cookie")
    [cookie] = [cookie for cookie in cookies if cookie.startswith("sessionid=")]
    assert {"Secure", "HttpOnly"} <= set(cookie.split("; "))

    watcher = connect(proxy, path="/ws/v1/standings/today", ssl=proxy.trust)
    racer = connect(proxy, session=cookie.split(";")[0].removeprefix("sessionid="), ssl=proxy.trust)
    racer.start(daily="today")
    racer.play("turn")
    assert watcher.receive("standings", lambda frame: frame["racing"])["live"][0]["name"] == "ada"

    def sign_in(name, password, **headers):
        form = {"login": name, "password": password}
        return proxy.post("/accounts/login/", form, Origin=proxy.url, **headers).status

    # A client cannot shed its limit by claiming other addresses, and does not spend its neighbour's.
    for number in range(100):
        sign_in(f"nobody{number}", "a guess", X_Forwarded_For=f"127.0.1.{number}")
    assert sign_in("ada", password) != 302
    proxy.source = "127.0.0.2"
    assert sign_in("ada", password) == 302
