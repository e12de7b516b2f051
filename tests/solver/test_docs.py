import doctest

from tests.harness.processes import ROOT


def test_the_examples_in_the_manual_run():
    results = doctest.testfile(str(ROOT / "docs/solver.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed
