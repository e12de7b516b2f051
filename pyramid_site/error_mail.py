"""Mails logged errors to the operator: a few a day, and with no data in them.

Django's own report has the request's path, cookies and form, and the exception's message. Any of those can
hold a guest's link or an invitation. So this one is built only from the code: its routes, types and lines.
"""

import logging
import re
import traceback
from threading import Thread
from time import monotonic

from django.conf import settings
from django.core.mail import mail_admins
from django.utils.log import AdminEmailHandler

logger = logging.getLogger(__name__)

MOST_A_DAY = 10
DAY_SECONDS = 24 * 60 * 60
# Other packages put values into a message before they log it.
_OWN_PACKAGES = ("accounts", "game", "pyramid_site")


class ErrorMailHandler(AdminEmailHandler):
    def __init__(self) -> None:
        super().__init__()
        self._sent_at: dict[tuple[str, str], float] = {}

    def emit(self, record: logging.LogRecord) -> None:
        if not (settings.EMAIL_ENABLED and settings.ADMINS and _is_worth_mailing(record)):
            return
        summary, trace = _summary(record), _trace(record)
        if self._take_turn((summary, trace)):
            # Errors are logged on the sockets' loop too, which must not wait for a mail server.
            Thread(target=_send, args=(summary, _body(record, summary, trace)), name="error-mail").start()

    def _take_turn(self, error: tuple[str, str]) -> bool:
        """Says whether to mail this error. Each is mailed once a day, so that one cannot hide the others."""
        now = monotonic()
        self._sent_at = {each: at for each, at in self._sent_at.items() if now - at < DAY_SECONDS}
        if error in self._sent_at or len(self._sent_at) >= MOST_A_DAY:
            return False
        self._sent_at[error] = now
        return True


def _is_worth_mailing(record: logging.LogRecord) -> bool:
    # Scanners cause these all day.
    if record.name.startswith("django.security."):
        return False
    # A 503 has no exception, and its cause is logged by itself.
    return record.name != "django.request" or _exception_of(record) is not None


def _exception_of(record: logging.LogRecord) -> BaseException | None:
    return record.exc_info[1] if record.exc_info else None


def _summary(record: logging.LogRecord) -> str:
    error = _exception_of(record)
    kind = type(error).__name__ if error else "An error"
    if match := getattr(getattr(record, "request", None), "resolver_match", None):
        return f"{kind} at /{match.route}"
    if record.name.partition(".")[0] in _OWN_PACKAGES:
        return re.sub("%[sdr]", "…", str(record.msg))
    return f"{kind} in {record.name}"


def _trace(record: logging.LogRecord) -> str:
    """Returns the types and the tracebacks of the exception and of its causes, the first cause first."""
    chain: list[BaseException] = []
    error = _exception_of(record)
    while error and error not in chain:
        chain.insert(0, error)
        error = error.__cause__ or error.__context__
    return "".join(
        f"\n{type(each).__name__}:\n{''.join(traceback.format_tb(each.__traceback__))}" for each in chain
    )


def _body(record: logging.LogRecord, summary: str, trace: str) -> str:
    logged_at = logging.Formatter().formatTime(record)
    return (
        f"{summary}\n\n"
        f"The details are in the log of {settings.MAIL_URL}, at {logged_at} UTC.\n"
        f"Process {record.process} will not mail this error again for a day.\n{trace}"
    )


def _send(subject: str, body: str) -> None:
    try:
        mail_admins(subject, body)
    except OSError as error:
        logger.warning("Could not mail an error through EMAIL_URL: %r", error)
