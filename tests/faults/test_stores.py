"""A database that is stalled, frozen, stopped or full."""

import re
import resource
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection, transaction

from game.models import Attempt, Round
from game.services.rooms import seats
from tests.harness.players import make_player, sign_in
from tests.harness.processes import wait_until
from tests.harness.rooms import RoomSocket, as_player, winning_line
from tests.harness.site import run_command

# Far longer than any of these takes, and far shorter than for ever.
PATIENCE = 15


def statuses(site, *paths, **headers):
    with ThreadPoolExecutor(len(paths)) as together:
        answers = [together.submit(site.get, path, **headers) for path in paths]
        return {answer.result(PATIENCE).status for answer in answers}


def wait_until_whole(site):
    wait_until(lambda: statuses(site, "/healthz", *["/daily/"] * 20) == {200}, PATIENCE)


@pytest.mark.postgres
def test_a_stall_leaks_no_connection_though_visitors_give_up(site):
    style_sheet = re.search(r"/static/\S+\.css", site.get("/how-to-play/").text)[0]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("LOCK TABLE game_dailydeal, cache")
        for _ in range(20):
            with closing(socket.create_connection(("127.0.0.1", site.port))) as visitor:
                visitor.sendall(b"GET /daily/ HTTP/1.1\r\nHost: localhost\r\n\r\n")
                # This needs no database, and by its answer the server has read the request before it.
                assert site.get(style_sheet).status == 200
        assert statuses(site, "/healthz", "/daily/") == {503}
    wait_until_whole(site)


@pytest.mark.postgres
def test_a_frozen_database_gives_a_503_and_its_moves_come_through_afterwards(site, postgres, connect):
    session = sign_in(make_player("ada"))
    playing, arriving = connect(site, session=session), connect(site, session=session)
    playing.start(deal=1)
    with postgres.frozen():
        playing.send("move", seq=1, move="turn")
        arriving.send("start", deal=2)
        assert statuses(site, "/healthz", "/daily/", "/", Cookie=f"sessionid={session}") == {503}
        assert arriving.receive(seconds=PATIENCE)["code"] == "unavailable"
    assert playing.receive()["type"] == "ack"
    wait_until_whole(site)


@pytest.mark.postgres
@pytest.mark.parametrize("outage", ["stopped", "frozen"])
def test_wins_that_beat_the_cap_stand_through_an_outage(site, start_site, postgres, clock, outage):
    key = seats.open_room(as_player("r0")).room.invite_key
    sites = (site, start_site())
    racers = [RoomSocket(sites[number % 2], key, f"r{number}").join() for number in range(6)]
    racers[0].until("room", lambda room: [seat["status"] for seat in room["seats"]] == ["present"] * 6)
    racers[0].send("begin")
    for racer in racers:
        racer.in_phase("countdown")
    clock.advance(seconds=5)
    line, cap_at = winning_line([racer.start() for racer in racers][-1]), Round.objects.get().cap_at
    for racer in racers:
        racer.play(*line[:-3])
    earlier = {each: len(each.output) for each in sites}
    with getattr(postgres, outage)():
        for racer in racers:
            for seq, move in enumerate(line[-3:], len(line) - 2):
                racer.send("move", seq=seq, move=move)
        # A server takes seconds to give up on its database, and has read its sockets long before.
        wait_until(lambda: all("cannot use the database" in each.output[earlier[each] :] for each in sites))
        clock.move_to(cap_at)
        clock.advance(seconds=20)
        assert statuses(site, "/healthz") == {503}
    assert {racer["status"] for racer in racers[0].in_phase("results")["racers"]} == {"won"}
    assert {attempt.status for attempt in Attempt.objects.all()} == {"won"}
    for racer in racers:
        racer.close()


def test_a_full_disk_gives_a_503_and_loses_no_move(start_site, daily, connect):
    site = start_site()
    player = connect(site, make_player("ada"))
    player.start(deal=1)
    most = resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE)
    writers = (site.process.pid, site.page_process().pid)
    for pid in writers:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, most[1]))
    player.send("move", seq=1, move="turn")
    assert site.get("/healthz").status == site.post("/race/").status == 503
    for pid in writers:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, most)
    assert player.receive()["type"] == "ack"
    wait_until_whole(site)


def test_a_backup_onto_a_full_disk_says_so_and_leaves_no_file(site, tmp_path):
    cramped = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (40_000,) * 2); import manage; manage.main()"
    result = run_command("backup", tmp_path / "copy", program=(sys.executable, "-c", cramped))
    assert (result.returncode, "Is its disk full?" in result.stdout) == (1, True), result.stdout
    assert list(tmp_path.iterdir()) == []
