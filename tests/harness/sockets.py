"""A plain client of the socket protocol."""

import json
import time


class Socket:
    def __init__(self, site, path="/ws/v1/play", session=None, headers=None, **options):
        cookie = {"Cookie": f"sessionid={session}"} if session else {}
        self.connection = site.open_socket(path, cookie | (headers or {}), **{"origin": site.url} | options)
        self.seen = 0
        self.seq = 0

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self, kind=None, where=lambda message: True, seconds=30):
        """The next message of this kind that fits. With no kind, the next that is not standings."""
        deadline = time.monotonic() + seconds
        while True:
            message = json.loads(self.connection.recv(max(0, deadline - time.monotonic())))
            self.seen += 1
            if (message["type"] == kind if kind else message["type"] != "standings") and where(message):
                return message

    def ask(self, kind, **fields):
        self.send(kind, **fields)
        return self.receive()

    def start(self, **fields):
        game = self.ask("start", **fields)
        assert game["type"] == "game", game
        self.seq = len(game["log"])
        return game

    def play(self, *moves):
        """Sends the moves without waiting, then returns the last one's ack."""
        for move in moves:
            self.seq += 1
            self.send("move", seq=self.seq, move=move)
        answer = self.receive(where=lambda message: message["type"] != "ack" or message["seq"] == self.seq)
        assert answer["type"] == "ack", answer
        return answer

    def close(self):
        self.connection.close()
