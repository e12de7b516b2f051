"""Draws the deals of rooms' and cups' rounds."""

from game.models import Room
from game.services import solving
from game.services.rooms.rounds import Draw
from game.services.rooms.state import RoomState
from game.solver.draws import random_winnable, winning_line


async def draw_for_room(state: RoomState) -> Draw:
    room = state.room
    difficulty = None if room.difficulty == Room.Difficulty.ANY else room.difficulty
    return await draw(room.passes, difficulty, with_line=state.kind.may_have_pacer(room))


async def draw(passes: int, difficulty: str | None, *, with_line: bool) -> Draw:
    """Draws a winnable deal, with a winning line for a pacer if one is wanted."""
    deal = await solving.run(random_winnable, passes, difficulty, patient=True)
    line = await solving.run(winning_line, deal, passes, patient=True) if with_line else ()
    return Draw(deal, passes, line)
