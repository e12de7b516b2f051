import socket
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import OperationalError, connection

from pyramid_site.server import supervisor, worker
from pyramid_site.server.migrating import migration_lock

BACKLOG = 2048  # Everyone connects at midnight.


class Command(BaseCommand):
    help = "Migrate the database, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="Address to listen on (default: %(default)s)."
        )
        parser.add_argument(
            "--port", type=int, default=8000, help="0 picks a free one (default: %(default)s)."
        )
        parser.add_argument("--workers", type=int, default=1, help="Processes. More than one needs Redis.")
        parser.add_argument("--no-migrate", action="store_true", help="Leave migrating to another step.")

    def handle(self, *args: Any, host: str, port: int, workers: int, no_migrate: bool, **_: Any) -> None:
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
            listener.listen(BACKLOG)
            self.stdout.write(f"Pyramid Race is at http://{f'[{host}]' if ':' in host else host}:{port}/")
            self.stdout.flush()
            if workers == 1:
                worker.serve(listener, any_host)
            elif not supervisor.supervise(listener, any_host, workers):
                raise CommandError("A worker could not start. Its error is above.")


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
