"""Moderation of players, and invitations."""

from typing import Any

from allauth.account import admin as allauth
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from allauth.mfa.admin import Authenticator
from allauth.socialaccount.admin import SocialAccount, SocialApp, SocialToken
from allauth.usersessions.admin import UserSession
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth import admin as auth
from django.db.models import CASCADE, CharField, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from accounts import repeats
from accounts.admin_lists import LongListAdmin
from accounts.links import absolute_url
from accounts.models import Invite, User
from accounts.names import name_key

admin.site.site_header = admin.site.site_title = settings.SITE_NAME
# Whoever could edit one of these could give themselves a way into another's account.
admin.site.unregister(
    [allauth.EmailAddress, Authenticator, SocialAccount, SocialApp, SocialToken, UserSession]
)

PRIVILEGES = ("is_staff", "is_superuser", "groups", "user_permissions")


@admin.register(User)
class PlayerAdmin(LongListAdmin, auth.UserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "email", "is_active", "is_staff", "date_joined", "results")
    list_filter = ("is_active", "is_staff")
    search_fields = ("username", "email")
    ordering = ("-pk",)
    actions = ("make_reset_link", "suspend", "restore")
    formfield_overrides = {CharField: {"empty_value": ""}}
    readonly_fields = ("email", "results", "date_joined", "last_login")
    fieldsets = (
        (None, {"fields": ("username", "password", "is_active", *readonly_fields)}),
        ("Privileges", {"fields": PRIVILEGES}),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request) & User.objects.accounts()

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and name_key(old_name := form.initial["username"]) != obj.name_key:
            obj.retire_name(old_name)

    @admin.display()
    def results(self, player: User) -> str:
        results = reverse("admin:game_attempt_changelist", query={"player__id__exact": player.pk})
        return format_html('<a href="{}">See results</a>', results)

    @admin.action(
        description="Make a link that resets the selected player's password", permissions=["change"]
    )
    def make_reset_link(self, request: HttpRequest, players: QuerySet[User]) -> None:
        player = players.first()
        if not player or players.count() > 1 or not self.has_change_permission(request, player):
            self.message_user(request, "Select one player whose account you may change.", messages.ERROR)
            return
        key = [user_pk_to_url_str(player), default_token_generator.make_token(player)]
        link = absolute_url(request, reverse("account_reset_password_from_key", args=key))
        self.log_change(request, player, "Made a link to reset the password")
        words = "Give this link to {} alone. It works once, within three days: <code>{}</code>"
        self.message_user(request, format_html(words, player, link))

    @admin.action(description="Suspend selected players", permissions=["change"])
    def suspend(self, request: HttpRequest, players: QuerySet[User]) -> None:
        self._set_active(request, players.exclude(username=request.user.get_username()), False, "Suspended")

    @admin.action(description="Restore selected players", permissions=["change"])
    def restore(self, request: HttpRequest, players: QuerySet[User]) -> None:
        self._set_active(request, players, True, "Restored")

    def _set_active(self, request: HttpRequest, players: QuerySet[User], is_active: bool, done: str) -> None:
        changed = [
            one for one in players.exclude(is_active=is_active) if self.has_change_permission(request, one)
        ]
        for player in changed:
            player.is_active = is_active
            # Players are saved one by one, because the leaderboards and open sockets follow each save.
            player.save(update_fields=["is_active"])
            self.log_change(request, player, done)
        self.message_user(request, f"{done}: {len(changed)}.")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        found, has_duplicates = super().get_search_results(request, queryset, search_term)
        return found | (queryset & User.objects.matching(search_term)), has_duplicates

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        return self.readonly_fields + (() if _is_superuser(request) else PRIVILEGES)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return _outranks(request, obj) and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return _outranks(request, obj) and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Names the players, and only counts what is theirs.

        Django would load every game, and naming those would show the deals of open ones.
        """
        counts = {User._meta.verbose_name_plural: len(objs)}
        relations: Any = User._meta.related_objects
        for relation in relations:
            theirs = relation.related_model._default_manager.filter(**{f"{relation.field.name}__in": objs})
            if relation.on_delete is CASCADE and (count := theirs.count()):
                counts[theirs.model._meta.verbose_name_plural] = count
        refused = {"staff account" for player in objs if not self.has_delete_permission(request, player)}
        return [player.username for player in objs], counts, refused, []


@admin.register(Invite)
class InviteAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    fields = ("note", "most_uses", "expires_at", "is_revoked")
    actions = ("revoke",)

    def get_list_display(self, request: HttpRequest) -> Any:
        def link(invite: Invite) -> str:
            address = absolute_url(request, reverse("account_signup", query={"invite": invite.key}))
            return format_html('<a href="{0}">{0}</a>', address)

        return ("__str__", link, "uses", "most_uses", "expires_at", "is_revoked")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if repeats.recall(request):
            return redirect("admin:accounts_invite_changelist")
        return super().add_view(request, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Invite, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data if change else None)  # Someone may be signing up with it.
        repeats.remember(request, obj.pk)
        if settings.SIGNUP != "invite":
            mode = f"Sign-up is {settings.SIGNUP}, so invitations do nothing until PYRAMID_SIGNUP is invite."
            self.message_user(request, mode, messages.WARNING)

    @admin.action(description="Revoke selected invites", permissions=["change"])
    def revoke(self, request: HttpRequest, invites: QuerySet[Invite]) -> None:
        invites = invites.filter(is_revoked=False)
        for invite in invites:
            self.log_change(request, invite, "Revoked")
        self.message_user(request, f"Revoked: {invites.update(is_revoked=True)}.")


def _is_superuser(request: HttpRequest) -> bool:
    return isinstance(request.user, User) and request.user.is_superuser


def _outranks(request: HttpRequest, player: User | None) -> bool:
    return not player or (isinstance(request.user, User) and request.user.outranks(player))
