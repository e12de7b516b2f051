"""The settings with which an operator customises the site. docs/settings.md explains them."""

import datetime as dt

from pyramid_site import environment

SITE_NAME = environment.line("PYRAMID_SITE_NAME", longest=60) or "Pyramid Race"
SITE_LINKS = {
    label: link
    for label, link in (
        ("Terms", environment.address("PYRAMID_TERMS_URL", "https", "http")),
        ("Privacy", environment.address("PYRAMID_PRIVACY_URL", "https", "http")),
        ("Contact", environment.contact("PYRAMID_CONTACT")),
    )
    if link
}
SIGNUP = environment.choice("PYRAMID_SIGNUP", "open", "closed", "invite")
BLOCKED_WORDS = environment.items("PYRAMID_BLOCKED_WORDS")
ALLOWED_WORDS = environment.items("PYRAMID_ALLOWED_WORDS")
CUP_CAPACITY = environment.whole_number("PYRAMID_CUP_CAPACITY", 0)  # With 0, it follows from `WORKERS`.
CUPS_APART = dt.timedelta(minutes=30)
CUP_TIMES = environment.times_of_day("PYRAMID_CUP_TIMES", "02:00,10:00,18:00", apart=CUPS_APART)
