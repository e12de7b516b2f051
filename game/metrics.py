"""What the site reports to Prometheus. Under several workers the gauges add up over the live ones."""

import os

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

SOCKETS = Gauge("pyramid_sockets", "Open sockets", multiprocess_mode="livesum")
MOVES = Counter("pyramid_moves", "Moves that were accepted")
REFUSALS = Counter("pyramid_refusals", "Errors sent on sockets", ["code"])
ACK_SECONDS = Histogram("pyramid_ack_seconds", "From a stored move's arrival to its ack")
JOURNAL_BACKLOG = Gauge("pyramid_journal_backlog", "Moves waiting to be stored", multiprocess_mode="livesum")
SOLVER_SECONDS = Histogram("pyramid_solver_seconds", "Time that solver jobs took", ["job"])


def report() -> bytes:
    """Returns the metrics of this worker, or of all its supervisor's workers, as Prometheus reads them."""
    registry = REGISTRY
    if os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
