"""A plain client of the socket protocol."""

import json
import time

RANKED = ["rank", "name", "time_ms", "moves", "attempt"]
COLUMNS = {
    "live": ["name", "left", "elapsed_ms", "started_at", "guest"],
    "best": RANKED,
    "recent": [*RANKED, "finished_at"],
}


class Socket:
    def __init__(self, site, path="/ws/v1/play", session=None, headers=None, makes_whole=True, **options):
        cookie = {"Cookie": f"sessionid={session}"} if session else {}
        self.connection = site.open_socket(path, cookie | (headers or {}), **{"origin": site.url} | options)
        self.seen = 0
        self.seq = 0
        self.standings = {} if "standings=compact" in path and makes_whole else None

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self, kind=None, where=lambda message: True, seconds=30):
        """The next message of this kind that fits. With no kind, the next that is not standings."""
        deadline = time.monotonic() + seconds
        while True:
            message = json.loads(self.connection.recv(max(0, deadline - time.monotonic())))
            self.seen += 1
            if message["type"] == "standings" and self.standings is not None:
                message = self._whole(message)
            if (message["type"] == kind if kind else message["type"] != "standings") and where(message):
                return message

    def _whole(self, frame):
        """Adds a compact frame to the earlier ones, as the pages do."""
        named = {
            name: [dict(zip(COLUMNS[name], row, strict=True)) for row in frame[name]]
            for name in COLUMNS.keys() & frame
        }
        self.standings = self.standings | frame | named
        return self.standings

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
