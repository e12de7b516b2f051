"""What the server says of the receipts in an embed's link."""

import pytest

from game.models import Attempt
from game.services.attempts import receipts
from game.times import epoch_ms
from tests.vectors import WINNING_LINE


def receipt_for(daily, started_at, line, **more):
    figures = (daily.deal, 3, epoch_ms(started_at), 1000 * len(line), " ".join(line), [1000] * len(line))
    return receipts.sign(receipts.Receipt(f"t{len(line)}", *figures, assisted=False, **more))


def describe(client, texts):
    return client.post("/play/carried", {"receipts": texts}, "application/json")


def test_each_game_is_described_once_in_the_order_of_play_and_none_is_stored(client, daily, clock):
    lost = receipt_for(daily, clock.now(), ["turn"], coached=True)
    clock.advance(minutes=1)
    won = receipt_for(daily, clock.now(), WINNING_LINE)
    games = describe(client, [won, lost, won]).json()["games"]
    assert [(game["receipt"], game["left"], game["timeMs"], game["coached"]) for game in games] == [
        (lost, 28, None, True),
        (won, 0, 1000 * len(WINNING_LINE), False),
    ]
    assert {game["daily"] for game in games} == {daily.date.isoformat()}
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("spoil", [lambda text: [text[:-3]], lambda text: [text] * 101, lambda _: [7]])
def test_a_link_that_was_cut_short_or_padded_is_refused(client, daily, clock, spoil):
    answer = describe(client, spoil(receipt_for(daily, clock.now(), WINNING_LINE)))
    assert (answer.status_code, "link is damaged" in answer.json()["message"]) == (400, True)
