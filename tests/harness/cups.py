"""Cups that are played with no server, and racers who play one over real sockets."""

import asyncio
import json
import time
from functools import cache
from itertools import groupby

from game.engine import Game, Position
from game.models import Attempt, Cup, Seat
from game.services.attempts import attempts
from game.services.cups import entries, heats, running, timetable
from game.services.rooms import rounds, upkeep
from game.solver import solve
from tests.harness.crowd import Client
from tests.harness.rooms import as_player
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

DRAW = rounds.Draw(WINNABLE_DEAL, 3, tuple(WINNING_LINE))


def enter(who, schedule=None):
    """Enters and connects. `who` is an account, or a guest's cookie, which is also their nickname."""
    entry = entries.enter(timetable.current(schedule), as_player(who), who if isinstance(who, str) else "")
    heats.seat_arrivals([(entry.cup_id, entry.player_id)])
    return entry.cup


def take_steps():
    """Does what a serving process would, and returns the latest cup."""
    for cup in running.due():
        if cup.phase == Cup.Phase.ROUND:
            running.end_round(cup)
        else:
            running.deal(cup, DRAW)
    return Cup.objects.order_by("pk").last()


def deal(cup, clock):
    cup.refresh_from_db()
    clock.move_to(cup.round_starts_at - running.COUNTDOWN)
    cup = take_steps()
    upkeep.mark_present(Seat.objects.values_list("pk", flat=True))
    return cup


def play_round(cup, clock, games):
    """`games` gives some racers' names their seconds for a win, or a list of moves. The others stay away."""
    cup = deal(cup, clock)
    for entry in cup.round_entries.filter(cup_round=cup.round_number):
        if (game := games.get(entry.seat.name)) is not None:
            line, seconds = (game, 20) if isinstance(game, list) else (WINNING_LINE, game)
            lease = attempts.pick_up(entry.pk).attempt.lease
            moves = ((seq, move, seconds * 1000 * seq // len(line)) for seq, move in enumerate(line, 1))
            attempts.append([attempts.Entry(entry.pk, lease, *move) for move in moves])
    clock.move_to(cup.cap_at + 2 * running.CAP_GRACE)
    return take_steps()


def hold(clock, seconds, schedule=None):
    """Holds the next cup, in which each racer wins every round in their seconds."""
    clock.move_to(timetable.current(schedule).opens_at)
    cup = [enter(who, schedule) for who in seconds][-1]
    for _ in range(3):
        cup = play_round(cup, clock, {str(who): each for who, each in seconds.items()})
    return cup


def standings_from_logs(cup):
    """Works out each racer's rank, name, cards left and time from the stored logs and the engine alone."""
    games = Attempt.objects.filter(round_entry__cup=cup).select_related("player").order_by("player")
    names, totals = {entry.player_id: entry.name for entry in cup.entries.select_related("player")}, {}
    for player_id, own in groupby(games, lambda game: game.player_id):
        lefts = [(Game.from_deal(game.deal).replay(game.log.split()).position.left, game) for game in own]
        results = [(left, 180_000 if left else game.times[-1]) for left, game in lefts]
        results += [(28, 180_000)] * (3 - len(results))
        totals[names[player_id]] = tuple(map(sum, zip(*results, strict=True)))
    order = sorted(totals.values())
    return sorted((order.index(total) + 1, name, *total) for name, total in totals.items())


@cache
def line_for(cards):
    return solve(Position.from_cards(cards, 3)).line


class RoomRacer(Client):
    """Plays every round of a room or a cup, and recovers as the protocol says. `sites` are tried in turn."""

    def __init__(self, sites, ledger, cookie, key, seconds_a_move=0.5, stops_after=None):
        super().__init__(sites[0], ledger, cookie)
        self.sites, self.cookie, self.path = list(sites), cookie, f"/ws/v1/room/{key}"
        self.seconds_a_move, self.stops_after = seconds_a_move, stops_after
        self.attempt = self.asked_for = None
        self.room, self.cup = {}, {}
        self.line, self.played, self.sent_at, self.dealt_at, self.ended_at = (), 0, {}, {}, {}

    async def _converse(self):
        self.site, self.asked_for, self.line = self.sites[0], None, ()
        self.sites.append(self.sites.pop(0))
        await super()._converse()

    async def speak(self):
        while True:
            await asyncio.sleep(self.seconds_a_move * self.chance.uniform(0.8, 1.2))
            if self.played < len(self.line[: self.stops_after]):
                self.played += 1
                self.sent_at[self.played] = time.monotonic()
                await self.send("move", seq=self.played, move=self.line[self.played - 1])
            elif self.line and self.played == self.stops_after:
                self.line = ()
                await self.send("give_up")

    async def hear(self, text):
        if text.startswith(('{"type":"progress"', '{"type":"cup_place"')):
            return
        message = json.loads(text)
        if message["type"] == "room":
            await self._take_room(message)
        elif message["type"] == "cup":
            self.cup = message
        elif message["type"] == "game":
            self._take_game(message)
        elif message["type"] == "ack":
            self.ledger.acked[self.attempt] = max(message["seq"], self.ledger.acked.get(self.attempt, 0))
            if sent_at := self.sent_at.pop(message["seq"], None):
                self.ledger.ack_seconds.append(time.monotonic() - sent_at)
        elif message["type"] == "error":
            self.ledger.errors[message["code"]] += 1

    async def _take_room(self, room):
        self.room, latest = room, room["round"]
        is_dealt_in = room["you"]["seat"] in [
            each["seat"] if isinstance(each, dict) else each for each in room["racers"]
        ]
        if room["phase"] in ("results", "finished"):
            self.ended_at.setdefault(latest["id"], time.monotonic())
        elif is_dealt_in and self.asked_for != latest["id"]:
            self.asked_for = latest["id"]
            await self.send("start")

    def _take_game(self, game):
        self.dealt_at.setdefault(game["round"], time.monotonic())
        if len(game["log"]) < self.ledger.acked.get(game["id"], 0):
            self.ledger.forgotten.append(game["id"])
        self.attempt, self.played, self.sent_at = game["id"], len(game["log"]), {}
        self.line = () if game["status"] in ("won", "lost") else line_for(tuple(game["cards"]))
