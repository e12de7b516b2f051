"""Runs each of this folder's node:test files."""

import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name)
def test_the_browsers_modules_pass_under_node(path):
    node = shutil.which("node") or pytest.skip("Install Node.js to test the JavaScript.")
    run = subprocess.run([node, path], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
