"""Clubs, and guests who play in them."""

import json

from accounts import guests
from game.models import Leaderboard
from game.services.clubs import members
from game.services.leaderboards import clubs
from tests.harness.rooms import as_player
from tests.harness.sockets import Socket


def join(club, who):
    """`who` is an account, or a guest's cookie, which is also their nickname."""
    return members.join(club.pk, as_player(who), who if isinstance(who, str) else "")


def guest_socket(site, cookie, path="/ws/v1/play"):
    return Socket(site, path, headers={"Cookie": f"{guests.COOKIE}={cookie}"})


def finish(socket, clock, moves, seconds):
    """Plays these moves, the last of them that long after the start, and gives up if they do not win."""
    socket.start(daily="today")
    socket.play(*moves[:-1])
    clock.advance(seconds=seconds)
    ack = socket.play(moves[-1])
    return ack if ack["status"] == "won" else socket.ask("give_up")


def names_on(club, date, board=Leaderboard.BEST):
    return [row.name for row in clubs.times(club.pk, date, board)[:]]


def points_of(club, date, span):
    return {row.name: row.points for row in clubs.points(club.pk, date, span)[:]}


def standings_of(site, club, day="today"):
    return json.loads(site.get(f"/api/v1/clubs/{club.invite_key}/daily/{day}").text)
