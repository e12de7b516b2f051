"""Prepares the process of a benchmark that drives real servers."""

import gc
import os
import resource

import django


def set_up(*, on_postgres: bool) -> None:
    """Sets Django up on throwaway stores. Call this before importing anything that imports a model."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ["TEST_DATABASE"] = "postgres" if on_postgres else "sqlite"
    django.setup()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 16_384), hard))
    # The generator's own pauses would be charged to the server.
    gc.freeze()
    gc.set_threshold(50_000, 50, 1000)
