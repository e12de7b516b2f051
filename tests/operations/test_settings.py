import runpy
import secrets
import sys
from types import SimpleNamespace

import pytest
from django.core.checks import run_checks
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from pyramid_site import checks
from tests.harness.site import run_command

PRODUCTION = {
    "PYRAMID_URL": "https://pyramid.example.com",
    "PYRAMID_BEHIND_PROXY": "1",
    "DATABASE_URL": "postgres://pyramid@127.0.0.1/pyramid",
    "PYRAMID_SECRET_KEY": secrets.token_urlsafe(50),
}
CHECK = ("check", "--deploy", "--fail-level", "WARNING")


@pytest.fixture
def complaints_about(monkeypatch):
    """Reads the settings afresh from these variables, and returns what the command would say of them."""

    def complaints_about(variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        for part in ("account_settings", "operator_settings"):
            monkeypatch.delitem(sys.modules, f"pyramid_site.{part}")
        try:
            read = runpy.run_path(sys.modules["pyramid_site.settings"].__file__)
        except ImproperlyConfigured as error:
            return str(error)
        monkeypatch.setattr(checks, "settings", SimpleNamespace(**read))
        problems = run_checks(include_deployment_checks=True)
        return "\n".join(str(problem) for problem in problems if problem.id.startswith("pyramid."))

    return complaints_about


@pytest.mark.slow
def test_the_deploy_check_is_clean_in_production_settings():
    result = run_command(*CHECK, **PRODUCTION)
    assert (result.returncode, "no issues" in result.stdout) == (0, True), result.stdout


@pytest.mark.slow
def test_the_command_stops_at_a_bad_setting_with_one_line():
    result = run_command(*CHECK, **PRODUCTION | {"DATABASE_URL": "mysql://root:hunter2@db/x"})
    assert (result.returncode, result.stdout.count("\n")) == (1, 1)
    assert result.stdout.startswith("pyramid-race: DATABASE_URL must")


def test_production_settings_draw_no_complaint(complaints_about):
    assert complaints_about(PRODUCTION) == ""


@pytest.mark.parametrize(
    ("name", "value", "explanation"),
    [
        ("DATABASE_URL", "mysql://root:hunter2@db/x", "starts with postgres://"),
        ("REDIS_URL", "localhost:6379", "starts with redis://"),
        ("PYRAMID_SOCKETS_PER_ADDRESS", "lots", "whole number"),
        ("PYRAMID_DEBUG", "perhaps", "must be one of"),
        ("PYRAMID_DEBUG", "1", "Unset PYRAMID_DEBUG"),
        ("PYRAMID_LOG_LEVEL", "loud", "must be one of"),
        ("PYRAMID_DATA_DIR", "/dev/null/data", "cannot use"),
        ("PYRAMID_URL", "https://example.com/pyramid", "root of its host"),
        ("PYRAMID_URL", "", "not an https address"),
        ("PYRAMID_BEHIND_PROXY", "", "redirect for ever"),
        ("PYRAMID_METRICS_TOKEN", "1234", "easy to guess"),
        ("PYRAMID_SITE_NAME", "x" * 61, "60 characters"),
        ("PYRAMID_CONTACT", "the office", "email address"),
        ("PYRAMID_TERMS_URL", "javascript:alert(1)", "starts with https://"),
        ("DATABASE_URL", "sqlite:////no/such/folder/db", "No such file"),
        ("PYRAMID_DATADIR", "/data", "Did you mean PYRAMID_DATA_DIR?"),
    ],
)
def test_a_bad_setting_is_explained(complaints_about, name, value, explanation):
    complaints = complaints_about(PRODUCTION | {name: value})
    assert name in complaints
    assert explanation in complaints
    assert "hunter2" not in complaints


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True)
