"""Django's settings, read from the environment. docs/settings.md lists the variables."""

import hashlib
import logging
from pathlib import Path
from urllib.parse import unquote, urlsplit

import django
from csp.constants import NONE, SELF
from platformdirs import user_data_path

from pyramid_site import data_folder, databases, environment
from pyramid_site.account_settings import *  # noqa: F403
from pyramid_site.account_settings import DEFAULT_FROM_EMAIL
from pyramid_site.operator_settings import *  # noqa: F403
from pyramid_site.operator_settings import SITE_LINKS, SITE_NAME

# Folders

_package = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package; a checkout has them beside it.
ASSETS = _package if (_package / "templates").is_dir() else _package.parent
DATA_DIR = data_folder.prepare(
    Path(environment.text("PYRAMID_DATA_DIR") or user_data_path("pyramid-race")).expanduser().resolve()
)

# The site's URL and security

DEBUG = environment.flag("PYRAMID_DEBUG")
SECRET_KEY = environment.text("PYRAMID_SECRET_KEY") or data_folder.stored_secret(DATA_DIR / "secret-key")

PUBLIC_URL = environment.origin("PYRAMID_URL")
# Where the links in mail lead. Without a public URL, `serve` sets it to the URL that it listens on.
MAIL_URL = PUBLIC_URL or "http://127.0.0.1:8000"
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
_public_host = urlsplit(PUBLIC_URL).hostname
OTHER_HOSTS = environment.host_names("PYRAMID_ALLOWED_HOSTS")
ALLOWED_HOSTS = [
    *("localhost", "127.0.0.1", "[::1]"),
    *([f"[{_public_host}]" if ":" in _public_host else _public_host] if _public_host else []),
    *OTHER_HOSTS,
]
BEHIND_PROXY = environment.count_or_flag("PYRAMID_BEHIND_PROXY")  # how many proxies
if BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
_hsts_covers_subdomains = environment.flag("PYRAMID_HSTS_SUBDOMAINS")
# Django warns four times of a site without https, and checks.py says it once, with the variable to set.
SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W008", "security.W012", "security.W016"]
SILENCED_SYSTEM_CHECKS += ["security.W018"]  # checks.py reports DEBUG too.
if not _hsts_covers_subdomains:
    SILENCED_SYSTEM_CHECKS += ["security.W005", "security.W021"]
if PUBLIC_URL.startswith("https://"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _hsts_covers_subdomains
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
SESSION_COOKIE_AGE = 180 * 24 * 60 * 60

# Limits

SOCKETS_PER_ADDRESS = environment.whole_number("PYRAMID_SOCKETS_PER_ADDRESS", 200)
WORKERS = 1  # `serve --workers` sets it.
SOLVER_WORKERS = environment.whole_number("PYRAMID_SOLVER_WORKERS", 1, least=1)
METRICS_TOKEN = environment.text("PYRAMID_METRICS_TOKEN")
DATA_UPLOAD_MAX_NUMBER_FILES = 0

# Storage

DATABASES = {
    "default": databases.configure(
        environment.service_address("DATABASE_URL", "postgres", "postgresql", "sqlite"),
        DATA_DIR / "db.sqlite3",
    )
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Rate limits count here, so they hold across processes and outlive Redis.
CACHES = {
    "default": {
        "BACKEND": "accounts.limits.LimitsCache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    },
}

REDIS_URL = environment.service_address("REDIS_URL", "redis", "rediss", "unix")
# Redis's channels ignore the database number, so sites that share a server need prefixes of their own.
_site_identity = (SECRET_KEY, DATABASES["default"]["NAME"], urlsplit(REDIS_URL).path)
CHANNEL_LAYERS = {
    "default": {
        # Unlike the list-based layer, this one subscribes again by itself after Redis restarts.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, "socket_connect_timeout": 1, "socket_timeout": 2}],
            "prefix": f"pyramid-{hashlib.sha256(repr(_site_identity).encode()).hexdigest()[:16]}",
        },
    }
    if REDIS_URL
    else {"BACKEND": "channels.layers.InMemoryChannelLayer"}
}

# The application

INSTALLED_APPS = [
    "pyramid_site",
    "accounts",
    "game",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "accounts.apps.DevicesConfig",
    "channels",
    "csp",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "pyramid_site.middleware.restore_public_address",
    "pyramid_site.middleware.ignore_unusable_values",
    "pyramid_site.middleware.use_readers_language",
    "pyramid_site.middleware.keep_personal_pages_private",
    "pyramid_site.middleware.BodyLimitMiddleware",
    "pyramid_site.middleware.SharedQueryMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "pyramid_site.middleware.trim_pasted_links",
    "pyramid_site.middleware.lead_back_to_forms",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.guests.send_cookie",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.staff_notices.tell_of_staff_decisions",
    "pyramid_site.middleware.DatabaseOutageMiddleware",
]
ROOT_URLCONF = "pyramid_site.urls"
ASGI_APPLICATION = "pyramid_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "accounts.guests.viewer",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["django.templatetags.i18n", "game.templatetags.formats"],
        },
    }
]
TIME_ZONE = "UTC"

# Languages

LANGUAGE_CODE = "en"  # for the admin, the command and the logs
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("pt", "Português"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("ja", "日本語"),
    ("ar", "العربية"),
]
FALLBACK_LANGUAGE = environment.language("PYRAMID_LANGUAGE", *dict(LANGUAGES))
LOCALE_PATHS = [_package / "locale"]
LANGUAGE_COOKIE_NAME = "language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"

# Static files

# The version is in the URL's prefix, so browsers may cache every file for good.
STATICFILES_DIRS = [ASSETS / "static"]
_version = environment.fingerprint(STATICFILES_DIRS[0], salt=django.__version__)
STATIC_URL = "/static/" if DEBUG else f"/static/{_version}/"
STATIC_ROOT = DATA_DIR / "static" / _version

# Logs and error mail

_readers = environment.mailboxes("PYRAMID_ERROR_EMAIL")
if not _readers and SITE_LINKS.get("Contact", "").startswith("mailto:"):
    _readers = [unquote(SITE_LINKS["Contact"].removeprefix("mailto:"))]
ADMINS = [("", address) for address in _readers]
SERVER_EMAIL = DEFAULT_FROM_EMAIL
EMAIL_SUBJECT_PREFIX = f"{SITE_NAME}: "


def _without_traceback(record: logging.LogRecord) -> bool:
    record.exc_info = None
    return True


_log_level = environment.choice("PYRAMID_LOG_LEVEL", "info", "debug", "warning", "error").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "{asctime} {levelname} [{process}] {name}: {message}", "style": "{"}},
    "filters": {"one_line": {"()": lambda: _without_traceback}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "line"},
        "mail": {"class": "pyramid_site.error_mail.ErrorMailHandler", "level": "ERROR"},
    },
    "root": {"handlers": ["console", "mail"], "level": _log_level},
    "loggers": {
        "django": {"handlers": []},
        "django.security.DisallowedHost": {"filters": ["one_line"]},  # Scanners cause these all day.
        "daphne": {"level": "WARNING"},
        "twisted": {"level": "ERROR"},
        # These log every retry of an outage; the hub and the database threads log it once.
        "channels_redis": {"level": "CRITICAL"},
        "psycopg.pool": {"level": "ERROR"},
    },
}
