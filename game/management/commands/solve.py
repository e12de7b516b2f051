import json
import re
import sys
from argparse import ArgumentTypeError
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from pathlib import Path
from textwrap import fill
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils import translation
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.engine import LAST_DEAL, Card, Move, Position, deal_cards
from game.engine.rules import PASS_CHOICES, PYRAMID_SIZE, ROWS
from game.services.coach import explaining
from game.solver import Verdict, shortest, solve
from game.solver.decks import Deck, UnreadableDecks, read_decks
from game.solver.odds import confidence_interval
from game.solver.reasons import Reason, reason_for

MOST_SHOWN_IN_FULL = 5


@dataclass(frozen=True)
class Puzzle:
    title: str
    source: dict[str, int | None]  # how the JSON names it
    cards: Sequence[Card]


class Command(BaseCommand):
    help = "Say which deals can be won, and how."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("deals", nargs="*", type=deal_range, metavar="DEAL", help="a number, or a range such as 1-1000")
        add("--cards", metavar="FILE", help="decks to solve, pyramid first; - is standard input")
        add("--passes", type=int, choices=PASS_CHOICES, default=3, help="through the stock (default: 3)")
        add("--par", action="store_true", help="find a shortest line, which takes longer")
        add("--json", action="store_true", dest="as_json", help="print one JSON object a line")

    def handle(
        self, *, deals: list[range], cards: str | None, passes: int, par: bool, as_json: bool, **options: Any
    ) -> None:
        decks = [] if cards is None else decks_in(cards)
        total = sum(map(len, deals)) + len(decks)
        if not total:
            raise CommandError("Name a deal (7), a range (1-1000) or a file of decks (--cards FILE).")
        in_full = total <= MOST_SHOWN_IN_FULL
        solved = won = 0
        try:
            with progress_bar(hidden=in_full) as progress:
                for puzzle in progress.track(puzzles(deals, decks), total, description="Solving"):
                    position = Position.from_cards(puzzle.cards, passes)
                    verdict = (shortest if par else solve)(position)
                    reason = None if verdict.winnable else reason_for(position)
                    solved, won = solved + 1, won + bool(verdict.winnable)
                    if as_json:
                        print(as_object(puzzle, verdict, reason))
                    else:
                        print(describe(puzzle, verdict, reason, par=par, in_full=in_full))
        except KeyboardInterrupt:
            raise CommandError(f"Interrupted after {solved:,} of {total:,}.", returncode=130) from None
        except BrokenPipeError:  # The reader, such as `head`, has seen enough.
            sys.stdout = None  # or Python would fail to flush it at exit
            return
        if total > 1 and not as_json:
            print(summary(won, total, passes))


def deal_range(text: str) -> range:
    if not (match := re.fullmatch(r"(\d{1,10})(?:-(\d{1,10}))?", text)):
        raise ArgumentTypeError(f"{text[:30]!r} is neither a deal number nor a range such as 1-1000.")
    first, last = int(match[1]), int(match[2] or match[1])
    if max(first, last) > LAST_DEAL:
        raise ArgumentTypeError(f"Deal numbers run from 0 to {LAST_DEAL}.")
    if first > last:
        raise ArgumentTypeError(f"A range runs upwards: write {last}-{first}.")
    return range(first, last + 1)


def decks_in(path: str) -> list[Deck]:
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            return read_decks(file)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    except UnreadableDecks as error:
        raise CommandError(f"{'Standard input' if path == '-' else path}: {error}") from None


def puzzles(deals: list[range], decks: list[Deck]) -> Iterator[Puzzle]:
    for deal in chain(*deals):
        yield Puzzle(f"Deal {deal}", {"deal": deal}, deal_cards(deal))
    for number, deck in enumerate(decks, 1):
        yield Puzzle(f"Deck {number}", {"deal": None, "deck": number}, deck)


def progress_bar(*, hidden: bool) -> Progress:
    console = Console(stderr=True, soft_wrap=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=hidden or not console.is_terminal,
        redirect_stdout=sys.stdout.isatty(),  # results scroll above the bar, unless they go to a file
    )


def in_english(reason: Reason) -> str:
    """Names the cards as the rest of the output does, which any terminal can print."""
    with translation.override("en"):
        return explaining.in_words(reason, name=str)


def as_object(puzzle: Puzzle, verdict: Verdict, reason: Reason | None) -> str:
    fields: dict[str, object] = {**puzzle.source, "winnable": verdict.winnable, "moves": verdict.line}
    if reason:
        fields["why"] = {"kind": reason.kind, "cards": reason.cards, "message": in_english(reason)}
    return json.dumps(fields)


def describe(puzzle: Puzzle, verdict: Verdict, reason: Reason | None, *, par: bool, in_full: bool) -> str:
    if reason:
        headline = f"{puzzle.title}: cannot be won. {in_english(reason)}"
    elif par:
        headline = f"{puzzle.title}: winnable, par {len(verdict.line)}."
    else:
        headline = f"{puzzle.title}: winnable, in {len(verdict.line)} moves or fewer."
    if not in_full:
        return headline
    return "\n\n".join(filter(None, [headline, lay_out(puzzle.cards), list_moves(verdict.line)])) + "\n"


def lay_out(cards: Sequence[Card]) -> str:
    """In a form that --cards reads back."""
    rows = (cards[row * (row + 1) // 2 :][: row + 1] for row in range(ROWS))
    pyramid = ["  " * (ROWS - len(row)) + "  ".join(row) for row in rows]
    return "\n".join([*pyramid, f"Stock: {' '.join(cards[PYRAMID_SIZE:])}"])


def list_moves(line: Sequence[Move]) -> str:
    runs = ((move, len(list(repeats))) for move, repeats in groupby(line))
    return fill(", ".join(move if times == 1 else f"{move}*{times}" for move, times in runs), width=79)


def summary(won: int, total: int, passes: int) -> str:
    low, high = confidence_interval(won, total)
    return (
        f"{won:,} of {total:,} can be won with {'one pass' if passes == 1 else 'three passes'}: "
        f"{won / total:.1%} (95% confidence interval {low:.1%} to {high:.1%})."
    )
