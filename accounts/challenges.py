"""Stands between a posted passkey and allauth, which keeps one challenge and trusts the types in the JSON."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any, Literal

import msgspec
from allauth.mfa.webauthn.internal import auth
from django.http import HttpRequest, HttpResponseBase
from fido2.utils import websafe_decode

WAITING = "passkey_challenges"
MOST_WAITING = 10

View = Callable[..., HttpResponseBase]
# Given a number here, fido2 would make that many bytes.
Base64 = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]*={0,2}\Z")]


class _Part(msgspec.Struct, rename="camel", omit_defaults=True):
    pass


class _ClientData(_Part):
    type: str
    challenge: Base64
    origin: str
    cross_origin: bool = False
    top_origin: str = ""


class _Response(_Part):
    client_data: Base64 = msgspec.field(name="clientDataJSON")
    attestation_object: Base64 | None = None
    authenticator_data: Base64 | None = None
    signature: Base64 | None = None
    user_handle: Base64 | None = None


class _Credential(_Part):
    type: Literal["public-key"]
    id: Base64
    raw_id: Base64
    response: _Response


def one_for_each_tab(view: View) -> View:
    """Hands allauth the challenge that the posted passkey answers, and puts aside any left unspent."""

    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.POST.get("credential"):
            form = request.POST.copy()
            form["credential"], answered = _read(request.POST["credential"])
            request.POST = form  # type: ignore[assignment]
            _take_up(request, answered)
        try:
            return view(request, *args, **kwargs)
        finally:
            if unspent := request.session.pop(auth.STATE_SESSION_KEY, None):
                request.session[WAITING] = [*request.session.get(WAITING, []), unspent][-MOST_WAITING:]

    return wrapper


def _take_up(request: HttpRequest, challenge: str) -> None:
    for state in request.session.get(WAITING, []):
        if state["challenge"] == challenge:
            request.session[WAITING].remove(state)
            auth.set_state(state)


def _read(posted: Any) -> tuple[str, str]:
    """Returns the passkey with only its known parts, and its challenge. A malformed one comes back empty."""
    try:
        credential = msgspec.json.decode(posted, type=_Credential)
        client_data = msgspec.json.decode(websafe_decode(credential.response.client_data), type=_ClientData)
    except (ValueError, RecursionError):
        return "{}", ""
    return msgspec.json.encode(credential).decode(), client_data.challenge
