"""The arithmetic of a rating. A round is rated as duels, since each pair has its own history."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from math import sqrt
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def score(self) -> int:
        """Returns a cautious estimate, so that nobody ranks high on little evidence. It begins at 1,000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class Duel(NamedTuple):
    winner: int
    loser: int
    earlier_meetings: int


def after(skills: Mapping[int, Skill], duels: Sequence[Duel]) -> dict[int, Skill]:
    """Returns the skills after the duels.

    Each duel uses the skills from before the round, so their order does not matter.
    """
    changed = dict(skills)
    rivals = Counter(chain.from_iterable(duel[:2] for duel in duels))
    for duel in duels:
        teams = [[_MODEL.rating(*skills[player])] for player in duel[:2]]
        for player, [rated] in zip(duel[:2], _MODEL.rate(teams), strict=True):
            # One game against many rivals is less evidence than many games.
            weight = 1 / (1 + duel.earlier_meetings) / sqrt(rivals[player])
            old, (mu, sigma) = skills[player], changed[player]
            changed[player] = Skill(
                mu + weight * (rated.mu - old.mu), sigma * (rated.sigma / old.sigma) ** weight
            )
    return changed
