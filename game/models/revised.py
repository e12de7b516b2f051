"""Days, clubs, cups and rooms each have a revision, which rises when they change. Processes poll it.

Raising a revision locks its row. So that no two transactions deadlock, each takes its locks in this order:
attempts, days, clubs, cups, rooms, seats and ratings, and the rows of one table in order of primary key.
"""

from typing import TypeVar

from django.db import models, transaction
from django.db.models import F

Revised = TypeVar("Revised", bound=models.Model)


class RevisedQuerySet(models.QuerySet[Revised]):
    @transaction.atomic(savepoint=False)
    def revise(self, **fields: object) -> None:
        """Locks these rows, sets any given fields, and raises their revisions so that they are read again."""
        rows = self.model._default_manager
        # A plain UPDATE would lock them in whatever order the database finds them.
        locked = rows.filter(pk__in=self.values("pk")).order_by("pk").select_for_update(no_key=True)
        rows.filter(pk__in=locked.values("pk")).update(revision=F("revision") + 1, **fields)
