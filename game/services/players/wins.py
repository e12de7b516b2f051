"""Works out what a player is told about a solo win, both when they win and when they reopen it."""

from dataclasses import dataclass, field

from game.models import Attempt, Unproven
from game.services import proof, results
from game.services.clubs import members
from game.services.leaderboards import clubs, standings


@dataclass
class Standing:
    """A win's ranks, or the reason why it has none. docs/protocol.md describes the fields."""

    unranked: str | None
    rank: int | None = None
    best_ms: int | None = None
    would_rank: int | None = None
    would_be_unranked: str | None = None
    clubs: list[tuple[str, int]] = field(default_factory=list)
    needs_proof: bool = False
    first_try: tuple[int, int] | None = None


def standing_without_ranks(win: Attempt, *, has_account: bool) -> Standing:
    """Returns the part of a win's standing that needs no query."""
    if not win.pk:
        win.unproven = proof.unproven(win, None)
    why = results.why_unranked(win)
    return Standing(why) if has_account else Standing("guest", would_be_unranked=why)


def standing_of(win: Attempt, *, has_account: bool) -> Standing:
    """Returns the win's standing, with its ranks. For a visitor, `win` is an unsaved attempt."""
    standing, date = standing_without_ranks(win, has_account=has_account), win.daily_id
    if not (date and win.on_the_day and win.time_ms is not None):
        return standing
    if has_account:
        if placing := standings.placings(date, [win.player_id]).get(win.player_id):
            standing.rank, standing.best_ms = placing.rank, placing.time_ms
        standing.needs_proof = bool(win.unproven) and proof.waiting().filter(pk=win.pk).exists()
        standing.first_try = standings.first_try_of(date, win.player_id)
    elif not win.assisted and win.unproven != Unproven.BOTH:
        standing.would_rank = standings.rank_for(date, win.time_ms, win.moves)
    if win.pk and members.memberships_by_player([win.player_id]):
        standing.clubs = clubs.ranks_of(win.player_id, date)
    return standing
