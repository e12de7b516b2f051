"""Settings for accounts and email. docs/accounts.md explains them."""

from email.utils import formataddr
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from pyramid_site import environment
from pyramid_site.operator_settings import SITE_NAME

SESSION_ENGINE = "accounts.session_store"
AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "accounts.passwords.LongEnough"},
    {"NAME": "accounts.passwords.Uncommon"},
]
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {"login": "accounts.forms.LoginForm", "reset_password": "accounts.forms.ResetPasswordForm"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*", "password2*"]
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SESSION_REMEMBER = None  # The form asks, since a school's computers are shared.
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
# An unconfirmed email address is nobody's, so typing one neither reserves it nor reveals an account.
ACCOUNT_PREVENT_ENUMERATION = "strict"
ACCOUNT_EMAIL_CONFIRMATION_AUTHENTICATED_REDIRECT_URL = "account_home"
ACCOUNT_EMAIL_SUBJECT_PREFIX = f"{SITE_NAME}: "
# The limits per IP address leave room for a class that signs up together.
ACCOUNT_RATE_LIMITS = {
    "signup": "300/m/ip",
    "new_account": "60/m/ip,300/h/ip",
    "login": "300/m/ip",
    "login_failed": "100/5m/ip,5/5m/key",
    "manage_email": "10/m/user,50/d/user",
    "change_name": "10/h/user",
    # The IP address comes first, so that nothing is stored for the names that a refused one tries.
    "recover": "100/15m/ip,10/15m/key",
    "export": "10/h/user",
    "claim": "60/m/user",
    # allauth's own limit on confirmations drops them in silence. The adapter applies this one, and says so.
    "confirm_email": None,
    "send_mail": "5/h/key,100/h/ip",
}
MFA_ADAPTER = "accounts.adapter.PasskeyAdapter"
MFA_SUPPORTED_TYPES = ["webauthn"]
MFA_PASSKEY_LOGIN_ENABLED = True
MFA_ALLOW_UNVERIFIED_EMAIL = True  # An unconfirmed email address is nobody's, so it locks nobody out.
MFA_RATE_LIMITS = {"webauthn_login": "600/m/ip"}

_provider_url = environment.address("PYRAMID_OIDC_URL", "https", "http").rstrip("/")
_client = {
    "client_id": environment.text("PYRAMID_OIDC_CLIENT_ID"),
    "secret": environment.text("PYRAMID_OIDC_SECRET"),
}
if any((_provider_url, *_client.values())) and not all((_provider_url, *_client.values())):
    raise ImproperlyConfigured(
        "Set PYRAMID_OIDC_URL, PYRAMID_OIDC_CLIENT_ID and PYRAMID_OIDC_SECRET together."
    )
# allauth trusts the provider's answer only because it arrives over TLS.
if _provider_url.startswith("http:") and urlsplit(_provider_url).hostname not in (
    "localhost",
    "127.0.0.1",
    "::1",
):
    raise ImproperlyConfigured("PYRAMID_OIDC_URL must start with https://, unless it is on this machine.")
ORGANISATION = bool(_provider_url)
ORGANISATION_URL = _provider_url
EARLIER_ISSUER = environment.address("PYRAMID_OIDC_EARLIER_ISSUER", "https", "http")
ORGANISATION_NAME = environment.line("PYRAMID_OIDC_LABEL", longest=40)
SOCIALACCOUNT_ADAPTER = "accounts.views.organisation.Adapter"
SOCIALACCOUNT_FORMS = {"signup": "accounts.forms.OrganisationSignupForm"}
SOCIALACCOUNT_AUTO_SIGNUP = False
_options = {
    "server_url": _provider_url,
    "scope": ["openid"],
    "fetch_userinfo": False,
    # Without it, allauth goes by what the provider publishes.
    "token_auth_method": environment.text("PYRAMID_OIDC_AUTH_METHOD")
    and environment.choice("PYRAMID_OIDC_AUTH_METHOD", "client_secret_basic", "client_secret_post"),
}
SOCIALACCOUNT_PROVIDERS = {
    "openid_connect": {
        "OAUTH_PKCE_ENABLED": True,
        # The provider may remember the last person at a shared computer, so it is asked to offer a choice of
        # account, to check the person again, and to say when it did. Google says when only if `claims` asks.
        "AUTH_PARAMS": {
            "prompt": "select_account",
            "max_age": "0",
            "claims": '{"id_token":{"auth_time":{"essential":true}}}',
        },
        "APPS": [{"provider_id": "organisation", "name": ORGANISATION_NAME, "settings": _options, **_client}],
    }
}

# How often one network may do each of these in ten minutes.
NETWORK_LIMITS = {
    "new_guest": 1200,
    "new_room": 20,
    "quick_race": 200,
    "wrong_code": 60,
    "new_club": 40,
    "join_club": 1200,
    "join_embed": 100,  # Anyone may have an embed's key.
    "enter_cup": 2400,
    "schedule_cup": 40,
    "report": 10,
}

_email_url = environment.service_address("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl", "consolemail")
_email = environment.env.email_url_config(_email_url or "dummymail://")
_site_host = urlsplit(environment.address("PYRAMID_URL", "https", "http")).hostname or "localhost"

EMAIL_ENABLED = bool(_email_url)
EMAIL_BACKEND = _email["EMAIL_BACKEND"]
EMAIL_HOST = _email["EMAIL_HOST"] or "localhost"
EMAIL_HOST_USER = _email["EMAIL_HOST_USER"] or ""
EMAIL_HOST_PASSWORD = _email["EMAIL_HOST_PASSWORD"] or ""
EMAIL_USE_TLS = _email.get("EMAIL_USE_TLS", False)
EMAIL_USE_SSL = _email.get("EMAIL_USE_SSL", False)
EMAIL_PORT = _email["EMAIL_PORT"] or (465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25)
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = environment.text("PYRAMID_EMAIL_FROM") or formataddr(
    (SITE_NAME, f"noreply@{_site_host.encode('idna').decode()}")
)
