from game.models.attempt import Attempt, JournalEntry, Reach, Unproven
from game.models.carried import CarriedRecord
from game.models.club import Club, ClubDay, ClubTotal, Member, Span
from game.models.coached import CoachedDay
from game.models.cup import Cup, CupChange, CupEntry, CupSchedule
from game.models.daily import DailyDeal
from game.models.follow import Follow
from game.models.leaderboard import BoardEntry, BoardTally, Leaderboard, MonthTotal
from game.models.rating import ProvenPace, Rating
from game.models.report import Report
from game.models.room import Room, Round, RoundEntry, Seat
from game.models.site import GameCount, Notice, PlayerKind, RequestCount, ServedDay, SigningKey
from game.models.summary import Summary
