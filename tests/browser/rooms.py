"""Plays on a room's page."""

from game.engine import Position
from game.models import Round
from game.solver import solve
from tests.browser import table
from tests.harness.processes import wait_until


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def give_up(page):
    table.tool(page, "give-up").click()
    table.confirm(page)


def dealt(clock, number, *pages):
    """Skips a round's countdown. Returns a line that wins it, and the cards left before each move."""
    begun = wait_until(lambda: Round.objects.filter(number=number, ended_at=None).first())
    clock.move_to(max(clock.now(), begun.starts_at))
    for page in pages:
        table.wait_for_cards(page)
    positions = [Position.from_deal(begun.deal, begun.passes)]
    line = solve(positions[0]).line
    for move in line:
        positions.append(positions[-1].play(move))
    return line, [position.left for position in positions]
