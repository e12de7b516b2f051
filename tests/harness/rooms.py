"""A client of the room protocol, and rooms for it to enter."""

from accounts import guests
from game.engine import Position
from game.services.attempts import attempts
from game.services.rooms import rounds, state, upkeep
from game.solver import solve
from tests.harness.players import sign_in
from tests.harness.sockets import Socket
from tests.vectors import WINNABLE_DEAL

NEWS = ("room", "progress", "board", "cup", "cup_place")


def as_player(who):
    """`who` is an account, or the secret of a guest, who is made if need be."""
    if not isinstance(who, str):
        return who
    with guests.enrolling(who) as guest:
        return guest


def winning_line(game):
    return list(solve(Position.from_cards(game["cards"], game["passes"])).line)


def play_round(room, host, clock, logs):
    """A whole round on `WINNABLE_DEAL`, with no server. `logs` go by name, at a second a move."""
    rounds.begin(room.pk, as_player(host).pk, rounds.Draw(WINNABLE_DEAL, 3))
    for entry in state.load(room.pk).entries.values():
        log = enumerate(logs.get(entry.seat.name, ()), 1)
        attempts.append([attempts.Entry(entry.pk, 1, seq, move, seq * 1000) for seq, move in log])
    clock.advance(seconds=room.cap_seconds + 60)
    for overdue in upkeep.overdue_rounds():
        rounds.end(overdue)


class RoomSocket(Socket):
    """Keeps all that it has read in `heard`, and the latest news of each kind in `news`."""

    def __init__(self, site, key, who=None, **options):
        cookie = f"{guests.COOKIE}={who}" if isinstance(who, str) else who and f"sessionid={sign_in(who)}"
        super().__init__(site, f"/ws/v1/room/{key}", headers=cookie and {"Cookie": cookie}, **options)
        self.heard, self.news = [], {}

    def read(self):
        message = super().receive()
        self.heard.append(message)
        self.news[message["type"]] = message
        if self.seen % 50 == 0:
            self.send("ping", seen=self.seen)
        return message

    def receive(self, kind=None, where=lambda message: True):
        """With no kind, the next message that is not news."""
        while True:
            message = self.read()
            if (message["type"] == kind if kind else message["type"] not in (*NEWS, "pong")) and where(
                message
            ):
                return message

    def until(self, kind, condition=lambda message: True):
        """The latest news of this kind, once it fits."""
        while not (kind in self.news and condition(self.news[kind])):
            self.read()
        return self.news[kind]

    def in_phase(self, phase):
        return self.until("room", lambda room: room["phase"] == phase)

    def join(self, name=""):
        self.send("join", name=name)
        self.seat = self.until("room", lambda room: room["you"]["seat"])["you"]["seat"]
        return self

    def refusal(self, kind, **fields):
        return self.ask(kind, **fields)["code"]
