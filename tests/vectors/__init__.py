"""Right answers that hold the engine, its JavaScript twin and the solver."""

import json
from pathlib import Path

DEALS, GAMES, SOLVED, PODIUMS = (
    json.loads(Path(__file__).with_name(f"{name}.json").read_text())
    for name in ("deals", "games", "solved", "podiums")
)

# A whole winning game, for tests that need one.
WINNABLE_DEAL = 101
WINNING_LINE = next(game["moves"].split() for game in GAMES if game["deal"] == WINNABLE_DEAL)
