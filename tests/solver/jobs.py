"""Jobs for the pool's tests. Workers import this module, so it imports no more than they may."""

import os
import sys
import time

from game.solver.pool import long_running


def wait_for(path):
    path.with_suffix(".started").write_text(str(os.getpid()))
    while not path.exists():
        time.sleep(0.01)
    return os.getpid()


@long_running
def wait_long_for(path):
    return wait_for(path)


def describe_worker():
    return os.nice(0), "django" in sys.modules
