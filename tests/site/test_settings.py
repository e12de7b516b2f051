import secrets

import pytest

from tests.harness.site import run_command

PRODUCTION = {
    "PYRAMID_URL": "https://pyramid.example.com",
    "PYRAMID_BEHIND_PROXY": "1",
    "DATABASE_URL": "postgres://pyramid@127.0.0.1/pyramid",
    "PYRAMID_SECRET_KEY": secrets.token_urlsafe(50),
}

pytestmark = pytest.mark.slow


def test_the_deploy_check_is_clean_in_production_settings():
    result = run_command("check", "--deploy", "--fail-level", "WARNING", **PRODUCTION)
    assert (result.returncode, "no issues" in result.stdout) == (0, True), result.stdout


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
def test_a_bad_setting_is_explained(name, value, explanation):
    result = run_command("check", "--deploy", "--fail-level", "WARNING", **PRODUCTION | {name: value})
    assert result.returncode == 1
    assert name in result.stdout
    assert explanation in result.stdout
    assert "Traceback" not in result.stdout
    assert "hunter2" not in result.stdout


def test_the_migrations_match_the_models(tmp_path):
    result = run_command("makemigrations", "--check", "--dry-run", PYRAMID_DATA_DIR=str(tmp_path))
    assert result.returncode == 0, result.stdout
