"""Reads the games of running rounds, for a process that has not been told all that happened in them."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from game.engine import Game
from game.models import Attempt, JournalEntry
from game.models.attempt import journals_of


class Changed(NamedTuple):
    played: dict[int, tuple[Game, list[int]]]  # each open game with its moves' times, by attempt id
    ended: list[Attempt]


def changed_since(lengths: Mapping[int, int]) -> Changed:
    """Returns the games that have ended, or whose logs are longer than these lengths, by attempt id."""
    # This looks up one row of each game's journal, however long the game.
    last = JournalEntry.objects.filter(attempt=OuterRef("pk")).order_by("-seq").values("seq")[:1]
    games = Attempt.objects.filter(pk__in=list(lengths)).annotate(length=Subquery(last))
    deals, ended = {}, []
    for pk, status, length, deal, passes in games.values_list("pk", "status", "length", "deal", "passes"):
        if status != Attempt.Status.OPEN:
            ended.append(pk)
        elif length and length > lengths[pk]:
            deals[pk] = deal, passes
    played = {}
    for pk, log in journals_of(deals).items() if deals else ():
        game = Game.from_deal(*deals[pk]).replay(move for move, _ in log)
        played[pk] = game, [at_ms for _, at_ms in log]
    return Changed(played, list(Attempt.objects.filter(pk__in=ended)) if ended else [])
