"""Django's database sessions, changed so that a copy of the database opens none and reveals nothing in them.

A row is found by its cookie's digest, and is encrypted with a key that only the cookie gives. allauth keeps
secrets in a session, such as a reset link's key, and a form that waits for its sender to confirm.
"""

import base64
import datetime as dt
import hashlib
from collections.abc import Collection
from typing import Any

from allauth.usersessions.models import UserSession
from cryptography.fernet import Fernet, InvalidToken
from django.contrib.sessions.backends import base, db
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.utils import timezone

from accounts import codes

# A browser that restores its tabs keeps the cookies that should have ended with it, so the server ends these.
IDLE_LIMIT = dt.timedelta(hours=4)
# A session in use is renewed only this often, so that few requests write.
RENEWAL_STEP = dt.timedelta(minutes=10)


def row_key(cookie: str) -> str:
    """Returns what the tables of sessions and devices hold in place of a cookie. It fills their column."""
    return codes.digest(cookie)[:40]


def cipher(cookie: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(f"session data {cookie}".encode()).digest()))


def renew(cookies: Collection[str]) -> None:
    """Puts off the idle limit of these sessions, which are in use. One that has ended stays ended."""
    now = timezone.now()
    due = Session.objects.filter(
        pk__in=[row_key(cookie) for cookie in cookies],
        expire_date__range=(now, now + IDLE_LIMIT - RENEWAL_STEP),
    )
    if due.exists():  # On SQLite, even an update of no rows would wait for the write lock.
        due.update(expire_date=now + IDLE_LIMIT)


class SessionStore(db.SessionStore):
    # The database store's own async methods would use the cookie as the row's key.
    aload, aexists, acreate = base.SessionBase.aload, base.SessionBase.aexists, base.SessionBase.acreate
    asave, adelete = base.SessionBase.asave, base.SessionBase.adelete

    def load(self) -> dict[str, Any]:
        cookie, now = self.session_key or "", timezone.now()
        # Every arrival reads its session twice, and the ORM takes longer to build this query than to run it.
        due, ended = map(connection.ops.adapt_datetimefield_value, (now + IDLE_LIMIT - RENEWAL_STEP, now))
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT session_data, expire_date < %s FROM django_session"
                " WHERE session_key = %s AND expire_date > %s",
                [due, row_key(cookie), ended],
            )
            row = cursor.fetchone()
        if not row:
            self._session_key = None
            return {}
        session_data, is_due = row
        if is_due:
            renew([cookie])
        return self.decode(session_data)

    def encode(self, session_dict: dict[str, Any]) -> str:
        return cipher(str(self.session_key)).encrypt(super().encode(session_dict).encode()).decode()

    def decode(self, session_data: str | bytes) -> dict[str, Any]:
        try:
            return super().decode(cipher(str(self.session_key)).decrypt(session_data).decode())
        except InvalidToken:
            return {}

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        row = super().create_model_instance(data)
        row.session_key = row_key(row.session_key)
        if data.get("_session_expiry") == 0:  # Django's mark of a session that ends with the browser.
            row.expire_date = timezone.now() + IDLE_LIMIT
        return row

    def exists(self, session_key: str) -> bool:
        return super().exists(row_key(session_key))

    def delete(self, session_key: str | None = None) -> None:
        if cookie := session_key or self.session_key:
            super().delete(row_key(cookie))
            UserSession.objects.filter(session_key=row_key(cookie)).delete()

    def cycle_key(self) -> None:
        """Gives the session a new cookie, as a change of password does, and keeps its device listed."""
        device = UserSession.objects.filter(session_key=row_key(self.session_key or "")).first()
        super().cycle_key()
        if device:
            device.session_key = row_key(str(self.session_key))
            device.save()

    @classmethod
    def clear_expired(cls) -> None:
        ended = Session.objects.filter(expire_date__lt=timezone.now())
        with transaction.atomic():
            UserSession.objects.filter(session_key__in=ended.values("pk")).delete()
            ended.delete()
