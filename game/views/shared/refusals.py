"""A refusal as an HTTP response."""

from http import HTTPStatus
from typing import TypeVar

import msgspec
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext_lazy

from game.refusal import Code, Refusal

Body = TypeVar("Body")

_STATUSES: dict[Code, HTTPStatus] = {
    "bad_message": HTTPStatus.BAD_REQUEST,
    "no_such_club": HTTPStatus.NOT_FOUND,
    "no_such_cup": HTTPStatus.NOT_FOUND,
    "no_such_deal": HTTPStatus.NOT_FOUND,
    "no_such_room": HTTPStatus.NOT_FOUND,
    "room_expired": HTTPStatus.GONE,
    "rate_limited": HTTPStatus.TOO_MANY_REQUESTS,
    "unsupported": HTTPStatus.NOT_IMPLEMENTED,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


def status_of(refusal: Refusal, otherwise: HTTPStatus = HTTPStatus.FORBIDDEN) -> HTTPStatus:
    return _STATUSES.get(refusal.code, otherwise)


def refused(refusal: Refusal, headers: dict[str, str] | None = None, **more: str) -> JsonResponse:
    """Returns a refusal as a response, with the same JSON as a socket's `error` frame."""
    answer = {"type": "error", "code": refusal.code, "message": str(refusal), **more}
    return JsonResponse(answer, status=status_of(refusal), headers=headers)


def solver_is_busy(refusal: Refusal) -> JsonResponse:
    return refused(Refusal("rate_limited", refusal), {"Retry-After": "2"})


def read_json(request: HttpRequest, shape: type[Body]) -> Body:
    try:
        return msgspec.json.decode(request.body, type=shape)
    except (ValueError, RecursionError) as error:
        message = gettext_lazy("That request cannot be read. %(detail)s.")
        raise Refusal("bad_message", message, detail=str(error)[:200]) from None
