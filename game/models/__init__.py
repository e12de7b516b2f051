from game.models.attempt import Attempt, JournalEntry
from game.models.board import Board, BoardEntry, BoardTally, MonthTotal
from game.models.daily import DailyDeal
from game.models.follow import Follow
from game.models.room import Room, Round, RoundEntry, Seat

__all__ = [
    "Attempt",
    "Board",
    "BoardEntry",
    "BoardTally",
    "DailyDeal",
    "Follow",
    "JournalEntry",
    "MonthTotal",
    "Room",
    "Round",
    "RoundEntry",
    "Seat",
]
