"""Empties and copies the test database."""

from django.db import connection, transaction

# Migrating fills these, and no test changes them.
KEPT_TABLES = {"auth_permission", "django_content_type", "django_migrations"}


def empty_database():
    """Django's `flush` would make every permission again, and on PostgreSQL every table's file."""
    with transaction.atomic(), connection.cursor() as cursor:
        for table in sorted({*connection.introspection.table_names(cursor)} - KEPT_TABLES):
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")


def copy_database(path):
    """Writes the test's SQLite database to a new file, which is far quicker than migrating an empty one."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(path)])
    return path
