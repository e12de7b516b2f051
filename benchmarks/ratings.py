"""Simulates players of known skill, to see what the rating makes of them. `python -m benchmarks.ratings`"""

from collections import Counter
from itertools import combinations
from random import Random
from statistics import correlation
from typing import NamedTuple

from game.services.ratings.skill import Duel, Skill, after

PLAYERS, ROUNDS, FED_ROUNDS = 100, 1_500, 1_000
LUCK = 0.8  # The spread of one game, against a spread of 1 between players.
FEEDER, FED = -1, -2


class Outcome(NamedTuple):
    rank_correlation: float
    fed_rank: int
    fed_score: int
    top_score: int


def simulate(seed: int, players: int = PLAYERS, rounds: int = ROUNDS) -> Outcome:
    """Random fields of two to four. Apart from them, one new account always lets another win."""
    chance = Random(seed)
    ability = sorted(chance.gauss() for _ in range(players))
    skills = dict.fromkeys([*range(players), FEEDER, FED], Skill())
    meetings: Counter[frozenset[int]] = Counter()

    def race(order: list[int]) -> None:
        pairs = list(combinations(order, 2))
        duels = [Duel(*pair, meetings[frozenset(pair)]) for pair in pairs]
        skills.update(after({player: skills[player] for player in order}, duels))
        meetings.update(map(frozenset, pairs))

    for _ in range(rounds):
        field = chance.sample(range(players), chance.randint(2, 4))
        race(sorted(field, key=lambda player: -chance.gauss(ability[player], LUCK)))
    for _ in range(FED_ROUNDS):
        race([FED, FEEDER])
    honest = sorted(range(players), key=lambda player: skills[player].score)
    fed_score = skills[FED].score
    fed_rank = 1 + sum(skills[player].score > fed_score for player in honest)
    return Outcome(correlation(range(players), honest), fed_rank, fed_score, skills[honest[-1]].score)


if __name__ == "__main__":
    for seed in range(1, 6):
        print(seed, simulate(seed))
