import io
import socket
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import ifaddr
import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import DatabaseError, connection
from django.http.request import split_domain_port

from pyramid_site import backups, environment
from pyramid_site.server import supervisor, worker
from pyramid_site.server.lan import addresses_of, own_names
from pyramid_site.server.migrating import migration_lock, require_this_releases_tables

BACKLOG = 2048  # Everyone connects at midnight.


class Command(BaseCommand):
    help = "Migrate the database, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--lan", action="store_true", help="Serve your local network, and print the URL.")
        parser.add_argument("--host", help="Address to listen on (default: 127.0.0.1, or all with --lan).")
        parser.add_argument("--port", type=int, help="0 picks a free one (default: PORT, or 8000).")
        parser.add_argument("--workers", type=int, default=1, help="Processes. More than one needs Redis.")
        parser.add_argument("--no-migrate", action="store_true", help="Leave migrating to another step.")

    def handle(
        self,
        *args: Any,
        lan: bool,
        host: str | None,
        port: int | None,
        workers: int,
        no_migrate: bool,
        **_: Any,
    ) -> None:
        host = host or ("0.0.0.0" if lan else "127.0.0.1")
        port = environment.whole_number("PORT", 8000) if port is None else port
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                "More than one worker needs Redis, or racers could not see each other. Set REDIS_URL."
            )
        with _bind(host, port) as listener:
            address, port = listener.getsockname()[:2]
            network_hosts = _network_hosts(host, address) if lan else []
            url = _url(network_hosts[0] if network_hosts else host, port)
            overrides = _settings_for(address, url, lan) | {"WORKERS": workers}
            if no_migrate:
                require_this_releases_tables()
            else:
                _migrate()
            if lan:
                self._invite_the_network(settings.PUBLIC_URL or url, network_hosts[1:])
            else:
                self.stdout.write(f"{settings.SITE_NAME} is at {url}/")
            listener.listen(BACKLOG)
            self.stdout.flush()
            if workers == 1:
                worker.serve(listener, overrides)
            elif not supervisor.supervise(listener, overrides, workers):
                raise CommandError("A worker could not start. Its error is above.")

    def _invite_the_network(self, url: str, other_hosts: list[str]) -> None:
        code = io.StringIO()
        segno.make(f"{url}/", micro=False).terminal(code, compact=True)
        self.stdout.write(
            f"{settings.SITE_NAME} is at {url}/ for the devices on this network.\n{code.getvalue()}"
        )
        if other_hosts:
            self.stdout.write(f"If they cannot reach it, add --host with one of: {', '.join(other_hosts)}.")


def _network_hosts(host: str, address: str) -> list[str]:
    hosts = addresses_of(ifaddr.get_adapters()) if ip_address(address).is_unspecified else [host]
    if not (hosts or settings.PUBLIC_URL):
        raise CommandError("This machine is on no network. Join one, or name its address with --host.")
    return hosts


def _settings_for(address: str, url: str, lan: bool) -> dict[str, object]:
    """Returns the settings that follow from where the server listens."""
    listening_on = ip_address(address)
    if settings.DEBUG and not listening_on.is_loopback:
        raise CommandError("PYRAMID_DEBUG would show your settings to the whole network. Unset it.")
    if settings.PUBLIC_URL:
        return {}
    is_url_unknown = listening_on.is_unspecified or settings.OTHER_HOSTS or settings.BEHIND_PROXY
    if settings.EMAIL_ENABLED and is_url_unknown and not lan:
        raise CommandError("EMAIL_URL needs PYRAMID_URL, the address that the links in mail should lead to.")
    hosts = [*settings.ALLOWED_HOSTS, split_domain_port(urlsplit(url).netloc)[0]]
    if not listening_on.is_loopback:
        hosts += own_names(ifaddr.get_adapters())
    # With --lan, invites carry this URL even on the screen of someone who came by localhost.
    return {"ALLOWED_HOSTS": hosts, "MAIL_URL": url, "PUBLIC_URL": url if lan else ""}


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}".removesuffix(":80")


def _bind(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except (OSError, OverflowError) as error:
        listener.close()
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Try --host or --port.") from None
    listener.setblocking(False)
    return listener


def _migrate() -> None:
    try:
        with migration_lock():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as error:
        cause = " ".join(str(error).split())
        cure = backups.how_to_restore() or "Check DATABASE_URL."
        raise CommandError(f"Cannot use the database ({cause}). {cure}") from None
    connection.close()
