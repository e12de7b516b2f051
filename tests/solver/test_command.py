import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from game.engine import Game, deal_cards
from tests.harness.processes import ROOT
from tests.vectors import SOLVED

COMMAND = [sys.executable, ROOT / "manage.py", "solve"]
WHY_DEAL_2 = (
    "So few partners are left that 3c, Ts, Th, Tc, 3h and 3d must make two pairs or more among themselves. "
    "However you pair them, some pairs each have a card under another, so none can go."
)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        call_command("solve", *map(str, arguments))
        return capsys.readouterr().out.splitlines()

    return run


def test_json_is_a_line_for_each_deal_and_nothing_else(run):
    results = [json.loads(line) for line in run("1-8", 24, "--json")]
    assert [result["deal"] for result in results] == [*range(1, 9), 24]
    why = {"kind": "blocked", "cards": ["3c", "Ts", "Th", "Tc", "3h", "3d"], "message": WHY_DEAL_2}
    assert results[1] == {"deal": 2, "winnable": False, "moves": [], "why": why}
    for result in results:
        won = Game.from_deal(result["deal"]).replay(result["moves"]).position.status == "won"
        assert won == result["winnable"] == (result["deal"] not in SOLVED["unwinnable"])


def test_par_gives_a_shortest_line(run):
    assert len(json.loads(run(24, "--par", "--json")[0])["moves"]) == 49
    assert run(24, "--par")[0] == "Deal 24: winnable, par 49."


def test_a_range_ends_with_the_share_and_its_interval(run):
    lines = run("1-100")
    assert lines[1] == f"Deal 2: cannot be won. {WHY_DEAL_2}"
    assert lines[100:] == [
        "65 of 100 can be won with three passes: 65.0% (95% confidence interval 55.3% to 73.6%)."
    ]


def test_one_pass_is_a_different_question(run):
    assert run(1, "--passes", 1)[0].startswith("Deal 1: cannot be won. The passes would run out: ")


def test_the_reason_is_in_english_whatever_the_sites_language(run):
    with translation.override("de"):
        assert run(2)[0].endswith(WHY_DEAL_2)


def test_the_pyramid_that_it_prints_can_be_read_back(run, tmp_path):
    (tmp_path / "deck").write_text("\n".join(run(1)[2:10]))
    result = json.loads(run("--cards", tmp_path / "deck", "--json")[0])
    assert result == json.loads(run(1, "--json")[0]) | {"deal": None, "deck": 1}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Name a deal"),
        (["seven"], "neither a deal number nor a range"),
        (["9-3"], "write 3-9"),
        (["4294967296"], "run from 0 to 4294967295"),
        (["--cards", "no-such-file"], "Cannot read no-such-file"),
        (["--cards", ROOT / "manage.py"], r"manage.py: Line \d+: .* is not a card"),
    ],
)
def test_bad_input_is_explained(run, arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments)


def test_decks_come_from_standard_input():
    done = subprocess.run(
        [*COMMAND, "--cards", "-"], input=" ".join(deal_cards(2)).encode(), capture_output=True
    )
    assert done.stdout.startswith(b"Deck 1: cannot be won.")


def test_a_reader_that_leaves_early_causes_no_complaint():
    with subprocess.Popen(
        [*COMMAND, "0-4294967295"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline().startswith(b"Deal 0")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_results():
    terminal, device = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        [*COMMAND, "1-20", "--json"], stdout=subprocess.PIPE, stderr=device, env=environment
    ) as process:
        os.close(device)
        shown = b""
        with os.fdopen(terminal, "rb", buffering=0) as screen, suppress(OSError):  # Linux's end of file
            while chunk := screen.read(4096):
                shown += chunk
        assert [json.loads(line)["deal"] for line in process.stdout] == [*range(1, 21)]
    assert b"20/20" in shown
