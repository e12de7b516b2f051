import multiprocessing
import signal
import socket
import time

from pyramid_site.server import supervisor, worker


def hang(*_):
    time.sleep(600)


def test_a_worker_that_hangs_as_it_starts_is_killed(monkeypatch, caplog):
    monkeypatch.setattr(worker, "serve", hang)
    monkeypatch.setattr(supervisor, "START_SECONDS", 0.2)
    # The supervisor sets signal handlers and a variable, which must not outlast this test.
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr("os.environ", {})
    before = set(multiprocessing.active_children())
    with socket.socket() as listener:
        assert not supervisor.supervise(listener, {}, 2)
    assert "will be killed" in caplog.text
    assert set(multiprocessing.active_children()) <= before
