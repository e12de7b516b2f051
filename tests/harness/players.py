"""Accounts and finished attempts, made the way the site makes them."""

import datetime as dt

from django.conf import settings
from django.contrib.auth.models import Permission
from django.test import Client
from django.utils import timezone

from accounts.models import User
from game.models import ProvenPace
from game.services.attempts import attempts
from tests.vectors import WINNING_LINE


def make_player(name, is_proven=True, **fields):
    """Most tests win faster than people do, so by default the player has proven a very fast pace."""
    player = User.objects.create_user(name, **fields)
    if is_proven:
        ProvenPace.objects.create(player=player, ms_a_move=1)
    return player


def sign_in(player):
    """The key of a new session."""
    client = Client()
    client.force_login(player)
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def record(player, deal, log, seconds=60, passes=3, assisted=False):
    """An attempt that starts now and plays the log evenly over these seconds. If unwon, it is given up."""
    attempt = attempts.start(player.pk, deal, passes, fresh=True).attempt
    if assisted:
        attempts.mark_assisted(attempt.pk, attempt.lease)
    entries = [
        attempts.Entry(attempt.pk, attempt.lease, seq, move, round(seconds * 1000 * seq / len(log)))
        for seq, move in enumerate(log, 1)
    ]
    attempts.append(entries)
    return attempts.finish(attempt.pk, at=timezone.now() + dt.timedelta(seconds=seconds))


def play_all_but_the_win(attempt_id, at_ms=0, lease=1):
    """Stores the winning line on a new attempt, but for its last move, which it returns."""
    *batch, last = (
        attempts.Entry(attempt_id, lease, seq, move, 0) for seq, move in enumerate(WINNING_LINE, 1)
    )
    attempts.append(batch)
    return last._replace(at_ms=at_ms)


def staff_with(client, *permissions):
    staff = make_player("Mod", is_staff=True)
    staff.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client.force_login(staff)
    return staff
