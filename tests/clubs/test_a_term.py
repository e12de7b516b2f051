"""A teacher's tools: the club's code, return codes, the grid and the workbook."""

import datetime as dt
import io

import openpyxl
from django.test import Client

from game.models import Span
from game.services.clubs import owning
from game.services.daily import dailies
from game.views.clubs import results
from tests.harness.clubs import names_on, points_of
from tests.harness.records import play_daily


def test_thirty_pupils_join_by_the_code_and_the_grid_and_workbook_agree_with_their_games(client, club, clock):
    first_day, played = dailies.today(), {}
    for number in range(30):
        pupil = Client()
        page = pupil.post("/clubs/code/", {"code": f"{club.code[:3]}-{club.code[3:]}".lower()}).url
        pupil.post(page, {"nickname": f"-Pupil {number}"})
    pupils = list(club.members.exclude(nickname="").order_by("pk"))
    for day in (0, 1, 45, 90):
        date = first_day + dt.timedelta(days=day)
        for number, pupil in list(enumerate(pupils))[day % 4 :: 4]:
            wins = number % 3 > 0
            play_daily(clock, pupil.player, f"{date} 12:00", seconds=66.528, moves=None if wins else 2)
            played[pupil.name, date] = 3 if wins else 1

    client.force_login(club.owner)
    owning.set_owner_ranked(club.pk, club.owner_id, False)
    address, term = f"/clubs/{club.invite_key}/", {"from": first_day, "to": dailies.today()}
    grid = client.get(f"{address}grid/", term).context
    shown = {
        (row["name"], date): int(cell[0])
        for row in grid["rows"]
        for date, cell in zip(grid["dates"], row["cells"].split('data-points="')[1:], strict=True)
    }
    assert len(shown) == 30 * 91 and {key: points for key, points in shown.items() if points} == played
    assert {each.name for each in grid["absent"]} == {p.name for p in pupils if (p.name, date) not in played}

    sheet = openpyxl.load_workbook(io.BytesIO(client.get(f"{address}results.xlsx", term).content)).active
    rows = list(sheet.iter_rows(min_row=2))
    assert {(row[1].value, row[0].value.date()): row[3].value for row in rows} == played
    assert {(row[1].data_type, row[7].value) for row in rows} == {("s", 66.528), ("s", None)}


def test_the_results_are_the_owners_and_have_limits(client, club, clock, monkeypatch):
    address = f"/clubs/{club.invite_key}/"
    assert [client.get(address + page).status_code for page in ("grid/", "results.xlsx")] == [403, 403]
    play_daily(clock, club.owner)
    clock.advance(days=400)
    client.force_login(club.owner)
    monkeypatch.setattr(results, "MOST_WORKBOOK_ROWS", 0)
    assert "Choose fewer days" in client.get(f"{address}results.xlsx").text
    assert "366 days at most" in client.get(f"{address}grid/?from=2001-01-01").text
    assert "year first" in client.get(f"{address}grid/?from=25/12/2026").text


def test_an_owner_can_stay_out_of_the_rankings_and_come_back(club, ada, clock, daily):
    play_daily(clock, ada)
    owning.set_owner_ranked(club.pk, ada.pk, False)
    assert (names_on(club, daily.date), points_of(club, daily.date, Span.WEEK)) == ([], {})
    owning.set_owner_ranked(club.pk, ada.pk, True)
    assert names_on(club, daily.date) == ["ada"]


def test_a_replaced_code_is_dead(client, club):
    owning.replace_invite(club.pk, club.owner_id)
    assert client.post("/clubs/code/", {"code": club.code}).status_code == 404
