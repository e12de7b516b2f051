"""Runs each part, prints its details, and ends with a table of the targets."""

import asyncio
import time
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from statistics import median
from typing import Any, NamedTuple

import uvloop
from django.conf import settings
from django.db import connection

from benchmarks.baseline import Baseline
from benchmarks.costs import client, race, requests, tasks
from benchmarks.costs.client import Request
from benchmarks.costs.survey import Survey
from benchmarks.crowd.measures import at_play, cpu_seconds, memory_kb
from benchmarks.crowd.stage import Stage, set_stage
from game.realtime.process.checkpoints import checkpoint_if_due
from tests.harness.crowd import Ledger
from tests.harness.history import FULL, SHOWS_EVERY_DAY, History
from tests.harness.processes import ROOT

# The servers: this checkout with all of the history and with a tenth of it, and the baseline with that tenth.
WHOLE, TENTH, BASELINE = "whole", "tenth", "baseline"
DAILY_MEMBERS, MEMBERS, ENTRANTS = 115, 2000, 3000
ROUNDS, MORE_ROUNDS, SHOWN = 3, 4, 12
COMPARED_RACERS, COMPARED_SECONDS = 500, 12
SHARED_TURNS, SHARED_TURN_SECONDS = 4, 0.5
# Below this, the time that a thread takes to wake is most of a task's.
NEGLIGIBLE_SECONDS = 0.001


class Row(NamedTuple):
    measure: str
    found: float
    against: float
    unit: str
    limit: float

    @property
    def ratio(self) -> float:
        return self.found / self.against

    def __str__(self) -> str:
        verdict = "met" if round(self.ratio, 2) <= self.limit else "SHORT"
        figures = f"{self.found:8.1f} {self.against:8.1f} {self.unit:2} {self.ratio:6.2f} {self.limit:4.1f}"
        return f"{figures} {verdict:5} {self.measure}"


def run(options: Namespace) -> None:
    began, table = time.monotonic(), []
    with set_stage(options.racers[-1], with_redis=options.postgres) as stage, ExitStack() as running:
        history = History(options.crowd, min(DAILY_MEMBERS, options.crowd))
        history.add_crowded_pages(min(MEMBERS, 20 * options.crowd), min(ENTRANTS, 20 * options.crowd))
        stage.begin_games(options.racers[-1])
        asked = requests.of_every_route(stage, history, options.routes)

        with ExitStack() as comparing:
            _settle_the_database()
            tasks_before, sites = tasks.seconds_of_each(), {}
            for name, code in _copies(options).items():
                copy = comparing.enter_context(Baseline.open(code))
                sites[name] = comparing.enter_context(stage.site(copy))
            if "baseline" in options.parts:
                table.append(_idle_memory("Memory of an idle site", sites))
            history.grow_to(FULL)
            _settle_the_database()
            tasks_after = tasks.seconds_of_each()
            whole = stage.site(PYRAMID_SOCKETS_PER_ADDRESS=str(settings.SOCKETS_PER_ADDRESS))
            sites = {WHOLE: running.enter_context(whole), **sites}

            survey = comparing.enter_context(Survey.of(sites))
            asked = survey.distinct(asked)
            survey.measure(asked, list(sites), ROUNDS if len(sites) > 1 else 1)
            costs = dict(survey.costs[WHOLE])
            print(f"Timed {len(asked)} requests, after {time.monotonic() - began:.0f} s. The slowest:")
            for request in sorted(costs, key=lambda request: -costs[request].seconds)[:SHOWN]:
                print(f"{1000 * costs[request].seconds:8.1f} ms {costs[request].status} {request.name}")
            if "growth" in options.parts:
                table += [_growth_of_pages(survey, asked), _growth_of_tasks(tasks_before, tasks_after)]
            if "baseline" in options.parts:
                table += _other_pages(survey, asked)
                table.append(_idle_memory("The same, after every route has been asked for", sites))
                table.append(_shared_page(sites))
                table.append(uvloop.run(_move(stage, sites, min(COMPARED_RACERS, options.racers[-1]))))
        if "race" in options.parts:
            table += uvloop.run(_races(stage, sites[WHOLE], race.costliest(costs), options))
        errors = [line for line in sites[WHOLE].output.splitlines() if " ERROR " in line]

    print(f"\n{connection.display_name}, against {options.baseline}, in {time.monotonic() - began:.0f} s")
    print("   found  against     ratio most", *table, sep="\n")
    if errors:
        raise SystemExit("\n".join(["The site logged errors:", *errors[:SHOWN]]))


def _copies(options: Namespace) -> dict[str, str]:
    """Returns the code of each server that needs a copy of the shorter history."""
    if "baseline" in options.parts:
        return {TENTH: str(ROOT), BASELINE: options.baseline}
    return {TENTH: str(ROOT)} if "growth" in options.parts else {}


def _settle_the_database() -> None:
    """Does at once what a running site's upkeep would have done."""
    if connection.vendor == "sqlite":
        checkpoint_if_due()
    else:
        connection.cursor().execute("VACUUM ANALYZE")


def _worst_first(rows: Sequence[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: -row.ratio)


def _print(title: str, rows: Sequence[Row]) -> None:
    print(f"\n{title}", *rows[:SHOWN], sep="\n", flush=True)


def _compare(
    survey: Survey, asked: Sequence[Request], servers: Sequence[str], row_of: Callable[[Request], Row]
) -> list[Row]:
    """Returns a row for each request that both servers answered alike, the worst first.

    The worst of hundreds is likely to be noise, so those that lead are tried some more times.
    """
    alike = [each for each in asked if len({survey.costs[server][each].status for server in servers}) == 1]
    for _ in range(MORE_ROUNDS):
        leading = sorted(alike, key=lambda request: -row_of(request).ratio)[: 2 * SHOWN]
        survey.measure(leading, servers)
    return _worst_first([row_of(request) for request in alike])


def _growth_of_pages(survey: Survey, asked: Sequence[Request]) -> Row:
    def row_of(request: Request) -> Row:
        whole, tenth = survey.costs[WHOLE][request], survey.costs[TENTH][request]
        return Row(request.name, 1000 * whole.seconds, 1000 * tenth.seconds, "ms", 2)

    longer = [each for each in asked if SHOWS_EVERY_DAY.search(each.path)]
    _print("Left out, since they show every day of the history", _worst_first([*map(row_of, longer)]))
    rows = _compare(survey, [each for each in asked if each not in longer], [WHOLE, TENTH], row_of)
    _print("Pages with ten times the history", rows)
    return _worst_of("A page with ten times the history", rows)


def _growth_of_tasks(before: Mapping[str, float], after: Mapping[str, float]) -> Row:
    rows = [
        Row(name, 1000 * after[name], 1000 * max(before[name], NEGLIGIBLE_SECONDS), "ms", 2) for name in after
    ]
    _print("Periodic tasks with ten times the history", rows := _worst_first(rows))
    return _worst_of("A periodic task with ten times the history", rows)


def _worst_of(measure: str, rows: Sequence[Row]) -> Row:
    short = sum(round(row.ratio, 2) > row.limit for row in rows)
    return rows[0]._replace(measure=f"{measure}, the worst of {len(rows)} ({short} short): {rows[0].measure}")


def _other_pages(survey: Survey, asked: Sequence[Request]) -> Iterator[Row]:
    def row_of(request: Request) -> Row:
        now, then = survey.costs[TENTH][request], survey.costs[BASELINE][request]
        return Row(request.name, 1000 * now.cpu_seconds, 1000 * then.cpu_seconds, "ms", 1.1)

    pages = [request for request in asked if survey.costs[TENTH][request].status == 200]
    _print("CPU a page, against the baseline", rows := _compare(survey, pages, [TENTH, BASELINE], row_of))
    yield rows[len(rows) // 2]._replace(measure="CPU of any other page, the median")
    yield _worst_of("CPU of any other page", rows)


def _idle_memory(measure: str, sites: Mapping[str, Any]) -> Row:
    for name in (TENTH, BASELINE):
        sites[name].get("/")
    return Row(measure, memory_kb(sites[TENTH]) / 1000, memory_kb(sites[BASELINE]) / 1000, "MB", 1.7)


def _shared_page(sites: Mapping[str, Any]) -> Row:
    def cpu_us(site: Any) -> float:
        before = cpu_seconds(site)
        statuses = client.repeat(site.url, [Request("home", "GET", "/")], race.FEW, SHARED_TURN_SECONDS)
        return 1e6 * (cpu_seconds(site) - before) / statuses[200]

    now, then = zip(
        *((cpu_us(sites[TENTH]), cpu_us(sites[BASELINE])) for _ in range(SHARED_TURNS)), strict=True
    )
    return Row("CPU of a shared page", median(now), median(then), "µs", 1)


async def _move(stage: Stage, sites: Mapping[str, Any], racers: int) -> Row:
    """Both servers race at once, so that they have the same machine in the same seconds."""
    ledgers = {sites[TENTH]: Ledger(), sites[BASELINE]: Ledger()}
    crowds = [stage.racers(site, ledger, racers) for site, ledger in ledgers.items()]
    async with at_play([racer for pair in zip(*crowds, strict=True) for racer in pair]):
        before = {site: (cpu_seconds(site), len(ledger.ack_seconds)) for site, ledger in ledgers.items()}
        await asyncio.sleep(COMPARED_SECONDS)
        now, then = (
            1e6 * (cpu_seconds(site) - cpu) / (len(ledgers[site].ack_seconds) - moves)
            for site, (cpu, moves) in before.items()
        )
    assert not any(ledger.faults for ledger in ledgers.values())
    return Row("CPU a move", now, then, "µs", 1)


async def _races(stage: Stage, site: Any, visitors: Sequence[race.Visitor], options: Namespace) -> list[Row]:
    print("\nAck p99 beside each visitor, and the usual")
    rows: dict[int, list[Row]] = {racers: [] for racers in options.racers}
    async for outcome in race.beside(stage, site, visitors, options.racers, options.seconds):
        row = Row(outcome.visitor, outcome.ack_p99_ms, outcome.usual_ack_p99_ms, "ms", 2)
        rows[outcome.racers].append(row)
        print(
            f"{row}; {outcome.racers} racers, {outcome.faults} faults, {dict(outcome.statuses)}", flush=True
        )
    return [_worst_of(f"Ack p99 of {racers} racers", _worst_first(found)) for racers, found in rows.items()]
