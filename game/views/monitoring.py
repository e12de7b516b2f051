"""The health check and the metrics, for operators and their monitoring."""

import os

from django.conf import settings
from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from accounts import limits
from game.views.shared.serving import queued


@never_cache
@queued("probes")
def health(request: HttpRequest) -> HttpResponse:
    """Reports the state of the database and Redis. Play goes on without Redis, so it never causes a 503."""
    states = store_states()
    return JsonResponse(states, status=200 if states["database"] == "ok" else 503)


def store_states() -> dict[str, str]:
    return {"database": _database_state(), "redis": _redis_state()}


@never_cache
@queued("probes")
def metrics(request: HttpRequest) -> HttpResponse:
    offered = request.headers.get("Authorization", "")
    if not settings.METRICS_TOKEN or not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        raise Http404
    registry = REGISTRY
    if os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_LATEST)


def _database_state() -> str:
    try:
        limits.try_a_write()
    except Error:
        return "down"
    return "ok"


def _redis_state() -> str:
    if not settings.REDIS_URL:
        return "not used"
    impatient = {"socket_connect_timeout": 1, "socket_timeout": 1, "retry": Retry(NoBackoff(), 0)}
    try:
        with Redis.from_url(settings.REDIS_URL, **impatient) as redis:
            redis.ping()
    except RedisError:
        return "down"
    return "ok"
