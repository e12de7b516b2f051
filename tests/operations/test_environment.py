"""Settings as operators really type them."""

import os
from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured
from redis.connection import parse_url

from pyramid_site import data_folder, databases, environment

PASSWORDS = ["k3#Qx", "123#x", "a/b+c==", "p@ss:w?rd", "100%", "a%bc", "[x]", "two words", "é$!", "1/x@y"]


@pytest.mark.parametrize("spelt", [str, lambda password: quote(password, safe="")], ids=["raw", "encoded"])
@pytest.mark.parametrize("password", PASSWORDS)
def test_a_password_may_hold_any_character(monkeypatch, password, spelt):
    def read(address):
        monkeypatch.setenv("DATABASE_URL", address.format(spelt(password)))
        return environment.service_address("DATABASE_URL", "postgres", "redis", "smtp")

    database = databases.configure(read("Postgres://pyramid:{}@db:5433/race?sslmode=require"), None)
    found = [database[name] for name in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert (found, database["OPTIONS"]["sslmode"]) == (["pyramid", password, "db", 5433, "race"], "require")
    assert parse_url(read("redis://:{}@cache/1")) == {"password": password, "host": "cache", "db": 1}
    mail = environment.env.email_url_config(read("smtp://me@school.example:{}@mail"))
    assert (mail["EMAIL_HOST_USER"], mail["EMAIL_HOST_PASSWORD"]) == ("me@school.example", password)


@pytest.mark.parametrize("address", ["postgres://db:5432/race?user=me@cloud", "sqlite:////srv/me@home/db"])
def test_an_address_with_no_login_is_left_as_it_is(monkeypatch, address):
    monkeypatch.setenv("DATABASE_URL", address)
    assert environment.service_address("DATABASE_URL", "postgres", "sqlite") == address


def test_a_bad_port_is_named_as_the_cause(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "redis://cache:port")
    with pytest.raises(ImproperlyConfigured, match=r"REDIS_URL .* port"):
        environment.service_address("REDIS_URL", "redis")


def test_hosts_are_read_however_they_are_written(monkeypatch):
    typed = "Box.example:8010, https://a.example/; *.b.example ::2 [::3]:80\nbücher.example."
    monkeypatch.setenv("PYRAMID_ALLOWED_HOSTS", typed)
    hosts = ["box.example", "a.example", ".b.example", "[::2]", "[::3]", "xn--bcher-kva.example"]
    assert environment.host_names("PYRAMID_ALLOWED_HOSTS") == hosts
    monkeypatch.setenv("PYRAMID_ALLOWED_HOSTS", "my_box")
    with pytest.raises(ImproperlyConfigured, match=r"PYRAMID_ALLOWED_HOSTS .* 'my_box'"):
        environment.host_names("PYRAMID_ALLOWED_HOSTS")


def test_a_data_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(
        os, "access", lambda *_: False
    )  # Permissions do not bind root, who may run the tests.
    with pytest.raises(ImproperlyConfigured, match=r"PYRAMID_DATA_DIR: .* may not write"):
        data_folder.prepare(tmp_path)
