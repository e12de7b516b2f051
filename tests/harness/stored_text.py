"""The database as someone who has a copy of it could read it."""

import base64

from django.contrib.sessions.models import Session
from django.db import connection


def database_text():
    """All that a backup would reveal, with the cache and any session that is only signed unpacked."""
    with connection.cursor() as cursor:
        rows = []
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            rows += cursor.fetchall()
        cursor.execute("SELECT value FROM cache WHERE cache_key != 'probe'")
        rows += [base64.b64decode(value) for (value,) in cursor.fetchall()]
    return str([*rows, *(session.get_decoded() for session in Session.objects.all())])
