"""Moderation of results and reports. Staff decide whether a result counts, and cannot alter it."""

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, re_path
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from accounts.admin_lists import LongListAdmin
from accounts.guests import player_of
from accounts.models import User
from accounts.names import name_key
from game.models import Attempt, Report
from game.refusal import Refusal
from game.services.attempts import attempts
from game.services.moderation import decisions, queue, reviews

admin.site.index_title, admin.site.index_template = "At a glance", "admin/first_page.html"


class ReadOnlyAdmin(LongListAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


@admin.register(Attempt)
class ResultAdmin(ReadOnlyAdmin):
    list_display = (
        "id",
        "player",
        "daily",
        "status",
        "seconds",
        "moves",
        "assisted",
        "review",
        "unproven",
        "finished_at",
    )
    list_filter = ("review", "unproven", "status", "on_the_day", "assisted", "mode", "finished_at")
    list_select_related = ("player", "daily")
    search_fields = ("player__name_key",)
    search_help_text = "Part of a player's name, or the number of a result."
    actions = ("hide", "release")
    fields = (*list_display[1:], "mode", "passes", "left", "on_the_day", "game")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Attempt]:
        return Attempt.objects.visible_to(player_of(request)).exclude(status=Attempt.Status.OPEN)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Attempt], search_term: str
    ) -> tuple[QuerySet[Attempt], bool]:
        if not (key := name_key(search_term)):
            return queryset, False
        wanted = Q(player__in=User.objects.matching(search_term))
        if key.isdecimal() and len(key) < 19:
            wanted |= Q(pk=int(key))
        return queryset.filter(wanted), False

    @admin.display(ordering="time_ms")
    def seconds(self, attempt: Attempt) -> float | None:
        return None if attempt.time_ms is None else attempt.time_ms / 1000

    @admin.display(description="Moves, at their seconds")
    def game(self, attempt: Attempt) -> str:
        if attempts.is_secret(attempt):
            return "Shown once its race has ended."
        log = ", ".join(f"{move} {at_ms / 1000:.2f}" for move, at_ms in attempt.timed_log())
        return format_html('<a href="/replay/{}/">Replay</a> of deal {}: {}', attempt.pk, attempt.deal, log)

    @admin.action(description="Hide selected results from the boards", permissions=["review"])
    def hide(self, request: HttpRequest, results: QuerySet[Attempt]) -> None:
        self._review(request, results, Attempt.Review.HIDDEN, "Hidden")

    @admin.action(description="Release selected results to the boards", permissions=["review"])
    def release(self, request: HttpRequest, results: QuerySet[Attempt]) -> None:
        self._review(request, results, Attempt.Review.CLEAR, "Released")

    def _review(
        self, request: HttpRequest, results: QuerySet[Attempt], review: Attempt.Review, done: str
    ) -> None:
        is_changed = ~Q(review=review)
        if review == Attempt.Review.CLEAR:
            is_changed |= Q(unproven__gt=0)
        changed = list(results.filter(is_changed))
        for attempt in changed:
            reviews.set_review(attempt.pk, review)
            self.log_change(request, attempt, done)
        self.message_user(request, f"{done}: {len(changed)}.")

    def has_review_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("game.change_attempt")


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    """The record of all reports. They are settled on the admin's first page."""

    list_display = ("subject", "reason", "note", "reporter", "made_at", "decision", "settled_at")
    list_display_links = None
    list_filter = ("reason", "decision")
    list_select_related = ("reporter", "player", "club", "member__player", "attempt")

    def get_urls(self) -> list[URLPattern]:
        settle = self.admin_site.admin_view(require_POST(self._settle))
        route = rf"^settle/({'|'.join(queue.KINDS)})/([0-9]{{1,18}})/$"
        return [re_path(route, settle, name="settle"), *super().get_urls()]

    def _settle(self, request: HttpRequest, kind: str, number: str) -> HttpResponse:
        assert isinstance(request.user, User)
        try:
            if not (subject := queue.KINDS[kind]._default_manager.filter(pk=number).first()):
                raise Refusal("closed", "That has been deleted since.")
            messages.success(
                request, decisions.settle(request.user, subject, request.POST.get("decision", ""))
            )
        except Refusal as refusal:
            messages.error(request, str(refusal))
        return redirect("admin:index")
