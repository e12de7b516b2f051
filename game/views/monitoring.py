"""The health check and the metrics, for operators and their monitoring."""

from django.conf import settings
from django.core.handlers.asgi import ASGIRequest
from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from accounts import limits
from game.views.shared.serving import live_site, queued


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
async def metrics(request: ASGIRequest) -> HttpResponse:
    offered = request.headers.get("Authorization", "")
    if not settings.METRICS_TOKEN or not constant_time_compare(offered, f"Bearer {settings.METRICS_TOKEN}"):
        raise Http404
    return HttpResponse(await live_site(request.scope).metrics(), content_type=CONTENT_TYPE_LATEST)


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
