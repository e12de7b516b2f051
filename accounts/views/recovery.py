"""A recovery code, which lets a player who has lost every other way in set a new password."""

from typing import Any

from allauth.account.decorators import reauthentication_required
from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.core import ratelimit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import codes, repeats, ways_in
from accounts.forms import RECOVERY_CODE_LENGTH, RecoverForm
from accounts.models import User
from accounts.names import name_key
from accounts.views.account import signed_in

# The server keeps only the digest, so the browser holds the code for as long as it may take to copy down.
COOKIE, SHOWN_SECONDS = "recovery_code", 300


@login_required
@reauthentication_required(allow_get=True)
@never_cache
def new_code(request: HttpRequest) -> HttpResponse:
    player = signed_in(request)
    # The form names the code that it would replace, so a repeat or an old tab never voids one unwarned.
    replaces = player.recovery_secret and codes.digest(player.recovery_secret)
    if request.method == "POST":
        response = HttpResponseRedirect(request.get_full_path())
        if request.POST.get("replaces", "") == replaces:
            _make_code(request, player, response)
        return response
    code, onward = request.COOKIES.get(COOKIE, ""), get_next_redirect_url(request) or reverse("account_home")
    if "kept" in request.GET:
        response = HttpResponseRedirect(onward)
        response.delete_cookie(COOKIE, path=request.path)
        return response
    context = {
        "code": codes.digest(code) == player.recovery_secret and codes.in_groups(code),
        "onward": onward,
        "replaces": replaces,
    }
    return render(request, "account/recovery_code.html", context)


def _make_code(request: HttpRequest, player: User, response: HttpResponse) -> None:
    code = codes.new(RECOVERY_CODE_LENGTH)
    unchanged = User.objects.filter(pk=player.pk, recovery_secret=player.recovery_secret)
    if unchanged.update(recovery_secret=codes.digest(code)):
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(
            COOKIE, code, SHOWN_SECONDS, path=request.path, secure=secure, httponly=True, samesite="Lax"
        )


@never_cache
@sensitive_post_parameters()
def recover(request: HttpRequest) -> Any:
    form = RecoverForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        name, code = form.cleaned_data["username"], form.cleaned_data["code"]
        if not ratelimit.consume(request, action="recover", key=name_key(name)):
            form.add_error(None, _("There have been too many tries. Wait a quarter of an hour."))
        elif not (player := _use_code(request, name, code, form.cleaned_data["password1"])):
            form.add_error(None, _("That name and code do not match. A code works only once."))
        elif not player.is_active:
            return redirect("account_inactive")
        else:
            ratelimit.clear(request, action="login_failed", key=str(player).lower())
            messages.success(request, _("Your new password is set, and your other devices are signed out."))
            return perform_login(request, player, redirect_url=reverse("account_other_ways_in"))
    return render(request, "account/recover.html", {"form": form})


def _use_code(request: HttpRequest, name: str, code: str, password: str) -> User | None:
    """Spends the code to set a new password, and returns its holder. A suspended one keeps their code."""
    if not (player := User.objects.signing_in_as(name)):
        return None
    holder = User.objects.filter(pk=player.pk, recovery_secret=codes.digest(code))
    if holder.exists():
        if not player.is_active:
            return player
        player.set_password(password)  # This is slow, so it comes before the transaction.
        with transaction.atomic():
            if holder.update(recovery_secret=""):
                player.save(update_fields=["password"])
                repeats.remember(request, player.pk)
                return player
    return User.objects.get(pk=player.pk) if repeats.recall(request) == player.pk else None


@login_required
@reauthentication_required(allow_get=True)
def other_ways_in(request: HttpRequest) -> HttpResponse:
    """Offers to remove whatever else opens the account, since an intruder may have added it."""
    player = signed_in(request)
    if request.method == "POST" and ways_in.remove_all_but_password(player):
        messages.success(request, _("Only your password opens your account now."))
    others = ways_in.beside_password(player)
    if not player.has_usable_password() or not any(others.values()):
        return redirect("account_recovery_code")
    return render(request, "account/other_ways_in.html", others)
