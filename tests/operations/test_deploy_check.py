import re
import runpy
import secrets

import pytest
import yaml
from django.core import checks
from django.test import override_settings

from pyramid_site import account_settings, operator_settings
from tests.harness.processes import ROOT

PUBLIC = {"PYRAMID_URL": "https://pyramid.example.com", "PYRAMID_BEHIND_PROXY": "on"}
# This is the stack's environment with only the required values in .env, and without its stores.
_stack = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["app"]["environment"]
COMPOSE = {
    name: re.sub(r"\$\{\w+:-}", "", value) for name, value in _stack.items() if name.startswith("PYRAMID_")
} | {"PYRAMID_URL": PUBLIC["PYRAMID_URL"], "PYRAMID_SECRET_KEY": secrets.token_hex(32)}
del COMPOSE["PYRAMID_DATA_DIR"]
MAIL = {"EMAIL_URL": "smtp://127.0.0.1"}


@pytest.mark.parametrize(
    ("variables", "warnings"),
    [
        ({}, ["pyramid.W003"]),
        (PUBLIC, []),
        (COMPOSE, []),
        (PUBLIC | {"PYRAMID_DEBUG": "1"}, ["pyramid.E003"]),
        (PUBLIC | {"PYRAMID_BEHIND_PROXY": "0"}, ["pyramid.E002"]),
        (PUBLIC | MAIL, ["pyramid.W005"]),
        (PUBLIC | MAIL | {"PYRAMID_CONTACT": "Ada <ada@example.com>"}, []),
        (PUBLIC | MAIL | {"PYRAMID_ERROR_EMAIL": " a@example.com; b@example.com"}, []),
        (PUBLIC | {"PYRAMID_ERROR_EMAIL": "a@example.com"}, ["pyramid.W006"]),
    ],
)
def test_one_cause_gives_one_warning(monkeypatch, variables, warnings):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    for module in (operator_settings, account_settings):
        for name, value in runpy.run_path(module.__file__).items():
            if name.isupper():
                monkeypatch.setattr(module, name, value)
    read = runpy.run_path(operator_settings.__file__.replace("operator_", ""))
    # Overriding these would reload the apps and reconnect.
    usual = ("DATABASES", "INSTALLED_APPS")
    with override_settings(**{name: read[name] for name in read if name.isupper() and name not in usual}):
        found = checks.run_checks(include_deployment_checks=True)
        assert [each.id for each in found if not each.is_silenced()] == warnings
