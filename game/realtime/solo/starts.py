"""Finds or creates the run that a `start` message asks for."""

import secrets

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.sessions import Identity
from game import formats
from game.engine import LAST_DEAL
from game.models import Attempt
from game.realtime.protocol.messages import Start
from game.realtime.refereeing import visitors
from game.realtime.refereeing.run import Run
from game.realtime.runtime import Runtime
from game.refusal import Refusal
from game.services import solving
from game.services.attempts import attempts
from game.services.daily import dailies
from game.solver.draws import random_winnable


async def owner_of(runtime: Runtime, start: Start, identity: Identity | None) -> int | None:
    """Returns the id of the game's player, or None for a visitor. A change of cookie never changes it."""
    player_id = identity.player_id if identity else None
    if start.unranked:
        return None
    if start.owner == "guest":
        # A visitor's game has a clock. It ends with a receipt, even if they have become a guest since.
        has_begun_unstored = start.clock and not start.fresh
        return player_id if identity and identity.name is None and not has_begun_unstored else None
    if start.owner not in (None, player_id):
        if await runtime.lanes.requests.run(User.objects.filter(pk=start.owner, is_active=False).exists):
            raise Refusal(
                "suspended", gettext_lazy("Staff have suspended your account, so this game cannot be saved.")
            )
        raise Refusal("wrong_owner", gettext_lazy("Sign in again to save this game."))
    if start.resume and not start.fresh and not player_id:
        raise Refusal("no_game", gettext_lazy("Sign in again to save this game."))
    return player_id


async def stored_run(runtime: Runtime, start: Start, player_id: int) -> tuple[Run, Attempt]:
    progress, requests = None, runtime.lanes.requests
    if start.resume and not start.fresh:
        progress = await requests.run(attempts.resume, player_id, start.resume)
    if not progress:
        deal = await _deal_for(runtime, start)
        progress = await requests.run(attempts.start, player_id, deal, start.passes, fresh=start.fresh)
    attempt = progress.attempt
    return await runtime.desk.run_of(progress, slot=f"{player_id}:{attempt.deal}:{attempt.passes}"), attempt


async def unstored_run(runtime: Runtime, start: Start) -> Run:
    deal = await _deal_for(runtime, start)
    daily = await runtime.lanes.requests.run(dailies.with_deal, deal) if start.passes == 3 else None
    run = await visitors.run_for(runtime.desk, start, deal)
    run.daily = daily.date if daily else None
    return run


async def _deal_for(runtime: Runtime, start: Start) -> int:
    if start.daily is not None:
        date = dailies.read_date(start.daily)
        dailies.check_playable(date)
        return await runtime.days.deal_of(date)
    if start.deal is not None:
        if not 0 <= start.deal <= LAST_DEAL:
            message = gettext_lazy("Deal numbers run from 0 to %(last)s.")
            raise Refusal("no_such_deal", message, last=lazy(formats.number, str)(LAST_DEAL))
        return start.deal
    if start.random == "winnable":
        return await solving.run(random_winnable, start.passes, start.difficulty)
    return secrets.randbelow(LAST_DEAL + 1)
