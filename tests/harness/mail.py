"""A mail server that keeps what it is sent."""

import email
import email.policy
import re
from types import SimpleNamespace

from aiosmtpd.controller import Controller

from tests.harness.processes import free_port


class MailServer:
    def __init__(self):
        self.port, self.inbox, self.refuses = free_port(), [], False
        self._controller = Controller(
            SimpleNamespace(handle_DATA=self._take), "127.0.0.1", self.port, server_hostname="localhost"
        )

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *error):
        if self._controller.server:
            self._controller.stop()

    async def _take(self, server, session, envelope):
        if self.refuses:
            return "550 no"
        self.inbox.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 ok"

    @property
    def last_link(self):
        return re.search(r"https?://\S+", self.inbox[-1].get_content())[0]
