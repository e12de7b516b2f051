from game.realtime.daily import compact
from tests.harness.players import make_player, record
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

WATCH = "/ws/v1/standings/today?standings=compact"


def test_after_a_whole_frame_only_what_changed_is_sent(site, connect, ada):
    record(make_player("lin"), WINNABLE_DEAL, WINNING_LINE, seconds=40)
    watcher, plain = (
        connect(site, path=WATCH, makes_whole=False),
        connect(site, path="/ws/v1/standings/today"),
    )
    first, usual = watcher.receive("standings"), plain.receive("standings")
    assert first.keys() - usual.keys() == {"whole", "you"}
    assert first["best"] == [list(row.values()) for row in usual["best"]]

    connect(site, ada).start(daily="today")
    news = watcher.receive("standings", lambda frame: frame.get("racing"))
    assert news.keys() == {"type", "now", "racing", "live"}
    assert news["live"][0][:2] == ["ada", 28]
    assert plain.receive("standings", lambda frame: frame["racing"]).keys() == usual.keys()


def test_a_client_that_missed_a_frame_heals_though_nothing_more_changes(site, connect, ada, monkeypatch):
    watcher = connect(site, path=WATCH, makes_whole=False)
    watcher.receive("standings")
    record(ada, WINNABLE_DEAL, WINNING_LINE)
    watcher.receive("standings", lambda frame: "best" in frame)
    monkeypatch.setattr(compact, "WHOLE_EVERY_SECONDS", 0.1)
    assert watcher.receive("standings", lambda frame: frame.get("whole"))["best"][0][1] == "ada"


def test_one_socket_watches_then_races_then_watches_again(site, connect, ada, clock):
    socket = connect(site, ada, "/ws/v1/play?standings=compact", makes_whole=False)
    socket.send("watch", daily="today")
    assert socket.receive("standings")["racing"] == 0
    socket.start(daily="today")
    socket.send("watch", daily="today")  # A race under way comes first.
    socket.receive("standings", lambda frame: (frame.get("you") or {}).get("place") == 1)
    clock.advance(minutes=1)
    socket.play(*WINNING_LINE)
    socket.start(deal=7)
    socket.send("watch", daily="today")
    assert socket.receive("standings", lambda frame: frame.get("whole"))["cleared"] == 1
    assert socket.ask("watch", daily="2999-01-01")["code"] == "no_such_deal"
