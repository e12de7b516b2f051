import datetime as dt
import re

import pytest
from django.utils import translation

from game import formats
from tests.harness.players import make_player
from tests.harness.records import play_daily

DAY = dt.date(2026, 12, 29)


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "1,200 | 1:07.4 | 29 December 2026 | 1st 2nd 11th 21st"),
        ("es", "1.200 | 1:07,4 | 29 de diciembre de 2026 | 1.º 2.º 11.º 21.º"),
        ("pt", "1.200 | 1:07,4 | 29 de dezembro de 2026 | 1º 2º 11º 21º"),
        ("fr", "1\u202f200 | 1:07,4 | 29 décembre 2026 | 1er 2e 11e 21e"),
        ("de", "1.200 | 1:07,4 | 29. Dezember 2026 | 1. 2. 11. 21."),
        ("ja", "1,200 | 1:07.4 | 2026年12月29日 | 1位 2位 11位 21位"),
        ("ar", "1,200 | 1:07.4 | 29 ديسمبر 2026 | 1 2 11 21"),
    ],
)
def test_numbers_times_dates_and_places_follow_the_language(language, written):
    with translation.override(language):
        places = " ".join(map(formats.ordinal, (1, 2, 11, 21)))
        assert (
            " | ".join([formats.number(1200), formats.result_time(67_450), formats.when(DAY), places])
            == written
        )


def test_no_chart_or_attribute_gets_a_decimal_comma(client, clock, daily):
    def numbers_in(path, language):
        page = client.get(path, headers={"Accept-Language": language}).text
        return re.findall(
            r' (?!data-now|aria-label|title)[\w-]+="[-\d.,% MLHVhvz]*\d[-\d.,% MLHVhvz]*"', page
        )

    player = make_player("ada")
    for number in range(7):
        play_daily(clock, make_player(f"rival{number}"), seconds=61 + 13 * number)
    won = play_daily(clock, player, seconds=97)
    client.force_login(player)
    for path in (
        "/stats/",
        "/daily/",
        f"/daily/{daily.date:%Y/%m/%d}/",
        "/players/ada/",
        f"/review/{won.pk}/",
    ):
        assert numbers_in(path, "de") == numbers_in(path, "en") != []
