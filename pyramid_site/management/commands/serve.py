import io
import os
import socket
from ipaddress import ip_address
from typing import Any

import ifaddr
import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import OperationalError, connection

from pyramid_site import environment
from pyramid_site.server import supervisor, worker
from pyramid_site.server.lan import addresses_of
from pyramid_site.server.migrating import migration_lock

BACKLOG = 2048  # Everyone connects at midnight.


class Command(BaseCommand):
    help = "Migrate the database, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--lan", action="store_true", help="Serve this network, and show its address.")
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
            if not no_migrate:
                _migrate()
            address, port = listener.getsockname()[:2]
            # With no public address set, a site on a home network is reached by whatever name people use.
            any_host = not (ip_address(address).is_loopback or settings.PUBLIC_URL or settings.OTHER_HOSTS)
            if lan:
                any_host = not settings.PUBLIC_URL
                self._invite_the_network(host, address, port)
            else:
                self.stdout.write(f"{settings.SITE_NAME} is at {_url(host, port)}/")
            listener.listen(BACKLOG)
            self.stdout.flush()
            if workers == 1:
                worker.serve(listener, any_host)
            elif not supervisor.supervise(listener, any_host, workers):
                raise CommandError("A worker could not start. Its error is above.")

    def _invite_the_network(self, host: str, address: str, port: int) -> None:
        hosts = addresses_of(ifaddr.get_adapters()) if ip_address(address).is_unspecified else [host]
        if not (hosts or settings.PUBLIC_URL):
            raise CommandError("This machine is on no network. Join one, or name its address with --host.")
        # Invites then carry it, even on the screen of someone who came by localhost. Workers read it afresh.
        url = settings.PUBLIC_URL = os.environ["PYRAMID_URL"] = settings.PUBLIC_URL or _url(hosts[0], port)
        code = io.StringIO()
        segno.make(f"{url}/", micro=False).terminal(code, compact=True)
        self.stdout.write(
            f"{settings.SITE_NAME} is at {url}/ for the devices on this network.\n{code.getvalue()}"
        )
        if hosts[1:]:
            self.stdout.write(f"If they cannot reach it, add --host with one of: {', '.join(hosts[1:])}.")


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
    except OperationalError as error:
        raise CommandError(f"Cannot use the database. Check DATABASE_URL. ({error})") from None
    connection.close()
