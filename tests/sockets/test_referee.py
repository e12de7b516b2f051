"""The referee alone, with a list where a socket would be."""

import asyncio

import pytest
from channels.layers import InMemoryChannelLayer
from django.utils import timezone

from game.engine import Game
from game.models import Attempt
from game.realtime.refereeing.referee import Referee
from game.realtime.refereeing.run import Run
from game.realtime.runtime import Runtime
from game.refusal import Refusal
from game.services.attempts import attempts
from tests.harness.players import play_all_but_the_win
from tests.harness.runtimes import discard
from tests.vectors import WINNABLE_DEAL, WINNING_LINE

pytestmark = pytest.mark.both_databases


class Heard(list):
    async def stored(self, run, seq):
        self.append(("stored", seq))

    async def won(self, run, attempt):
        self.append(("won", attempt and attempt.status))

    async def ended(self, run):
        self.append(("ended", run.status))

    async def overruled(self, run, refusal):
        self.append((refusal.code, refusal.seq))

    async def taken_over(self, run):
        self.append("taken over")


@pytest.fixture
async def desk(transactional_db):
    runtime = Runtime(InMemoryChannelLayer())
    yield runtime.desk
    await discard(runtime)


async def referee_for(desk, player, slot=""):
    progress = await desk.lanes.requests.run(attempts.start, player.pk, WINNABLE_DEAL)
    referee = Referee(desk, heard := Heard())
    referee.take_up(await desk.run_of(progress, slot))
    return referee, heard


async def stored_log(desk):
    return await desk.lanes.requests.run(lambda: Attempt.objects.get().game().log)


async def test_a_move_is_reported_only_once_it_is_committed(desk, ada):
    referee, heard = await referee_for(desk, ada)
    await referee.move(1, "7s+6s")
    assert (heard, referee.run.saved_position.left) == ([], 28)
    await referee.settle()
    assert (heard, referee.run.saved_position.left, await stored_log(desk)) == (
        [("stored", 1)],
        26,
        ("6s+7s",),
    )


async def test_refusals_and_repeats_are_reported_after_the_moves_before_them(desk, ada):
    referee, heard = await referee_for(desk, ada)
    for seq, move in ((1, "turn"), (2, "Kc"), (2, "fly"), (5, "turn"), (1, "turn")):
        await referee.move(seq, move)
    assert heard == [
        ("stored", 1),
        ("illegal_move", 2),
        ("bad_message", 2),
        ("out_of_step", 5),
        ("stored", 1),
    ]


async def test_a_win_is_reported_last_with_its_attempt(desk, ada):
    referee, heard = await referee_for(desk, ada)
    for seq, move in enumerate(WINNING_LINE, 1):
        await referee.move(seq, move)
    assert heard == [*(("stored", seq) for seq in range(1, len(WINNING_LINE))), ("won", "won")]


async def test_giving_up_keeps_the_moves_in_hand(desk, ada):
    referee, heard = await referee_for(desk, ada)
    await referee.move(1, "turn")
    await referee.give_up()
    assert (heard, await stored_log(desk)) == ([("stored", 1), ("ended", "lost")], ("turn",))


@pytest.mark.parametrize("slot", ["one slot", ""])
async def test_a_later_referee_takes_over_by_its_news_or_else_by_the_lease(desk, ada, slot):
    older, heard = await referee_for(desk, ada, slot)
    _newer = await referee_for(desk, ada, slot)
    await asyncio.sleep(0)
    if not slot:
        await older.move(1, "turn")
        await older.move(2, "turn")
        await older.settle()
    assert (heard, await stored_log(desk)) == (["taken over"], ())
    with pytest.raises(Refusal, match="another tab"):
        await older.give_up()


async def test_no_move_is_taken_after_the_cap(desk):
    referee = Referee(desk, heard := Heard())
    referee.take_up(Run(1, Game.from_deal(1), timezone.now(), cap_at=timezone.now()))
    await referee.move(1, "turn")
    assert (heard, referee.run.status) == ([("illegal_move", 1)], "lost")


@pytest.fixture
def two_attempts(ada):
    return [attempts.start(ada.pk, deal).attempt for deal in (1, 2)]


@pytest.mark.postgres
async def test_a_row_that_the_database_rejects_fails_no_other_players_move(desk, two_attempts):
    good, bad = two_attempts
    rejected, taken = attempts.Entry(bad.pk, 1, 1, "too long", 0), attempts.Entry(good.pk, 1, 1, "turn", 0)
    assert await asyncio.gather(*map(desk.moves.commit, (rejected, taken))) == [None, True]
    assert await desk.lanes.commits.run(good.timed_log) == [("turn", 0)]


@pytest.fixture
def last_move(ada):
    return play_all_but_the_win(attempts.start(ada.pk, WINNABLE_DEAL).attempt.pk)


async def test_a_log_that_cannot_be_replayed_fails_no_other_players_win(desk, two_attempts, last_move):
    illegal = attempts.Entry(two_attempts[0].pk, 1, 1, "undo", 0)
    failed, won = await asyncio.gather(*map(desk.wins.commit, (illegal, last_move)))
    assert (failed, won.status) == (None, "won")


async def test_a_long_log_is_replayed_in_stretches_and_holds_up_no_short_one(desk):
    runs = [Run(1, Game.from_deal(1), timezone.now()) for _ in range(3)]
    logs = [[(move, 0) for move in ["turn", "undo"] * pairs] for pairs in (1000, 1000, 30)]
    *long, short = (
        asyncio.create_task(desk.replay(run, log, len(log))) for run, log in zip(runs, logs, strict=True)
    )
    await short
    assert 0 == len(runs[1].trail) < len(runs[0].trail) < 500
    await asyncio.gather(*long)
    assert runs[1].ack(1999).seq == 1999
