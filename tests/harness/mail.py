"""A mail server that keeps what it is sent."""

import email
import email.policy
import re
import socketserver
import threading


class _Conversation(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for command in self.rfile:
            if command.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                text = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.inbox.append(email.message_from_bytes(text, policy=email.policy.default))
            self.wfile.write(b"550 no\r\n" if self.server.refuses else b"250 ok\r\n")


class MailServer(socketserver.TCPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Conversation)
        self.port = self.server_address[1]
        self.inbox = []
        self.refuses = False
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    @property
    def last_link(self):
        return re.search(r"https?://\S+", self.inbox[-1].get_content())[0]
