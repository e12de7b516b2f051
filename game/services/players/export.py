"""Exports all that is stored about a player. It follows relations, so new models are included automatically.

A row belongs to the player named by its first foreign key to User. Its child rows come too, such as an open
attempt's moves.
"""

import re
from collections.abc import Iterator
from typing import Any

from django.db.models import CASCADE, ForeignKey, ForeignObjectRel, Model, QuerySet
from django.utils import timezone

from accounts.models import User

VERSION = 2
SECRET_FIELD = re.compile(r"password|secret|token|key|lease")
# A room's attempt would reveal its deal, so it is withheld until the round ends, even if its player has left.
_WITHHELD = {"game.attempt": {"mode": "room", "round_entry__place__isnull": True}}
_ADDED = {"game.member": {"club_name": "club__name"}}

Row = dict[str, Any]


def export(player: User) -> dict[str, Any]:
    account = User.objects.filter(pk=player.pk)
    data = {"version": VERSION, "exported_at": timezone.now(), "account": _rows(account)[0]}
    return data | {rows.model._meta.label_lower: _rows(rows) for rows in _belongings(account)}


def _belongings(owners: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    for relation in owners.model._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and _is_owning(relation):
            model: Any = relation.related_model
            rows = model._base_manager.filter(**{f"{relation.field.name}__in": owners})
            rows = rows.exclude(**_WITHHELD.get(model._meta.label_lower, {}))
            yield rows
            yield from _belongings(rows)


def _is_owning(relation: ForeignObjectRel) -> bool:
    if relation.many_to_many:
        return False  # Its joining table is a relation too.
    if player_keys := _player_keys(relation.field.model):
        return relation.field == player_keys[0]
    return relation.on_delete is CASCADE and relation.related_model is not relation.model


def _player_keys(model: type[Model]) -> list[ForeignKey[Any, Any]]:
    return [key for key in model._meta.fields if isinstance(key, ForeignKey) and key.related_model is User]


def _rows(rows: QuerySet[Any]) -> list[Row]:
    model = rows.model
    columns = {
        field.name: f"{field.name}__username" if field.related_model is User else field.attname
        for field in model._meta.concrete_fields
        if not SECRET_FIELD.search(field.name)
    } | _ADDED.get(model._meta.label_lower, {})
    found = rows.order_by("pk").values_list(*columns.values()).iterator(chunk_size=50)
    return [dict(zip(columns, row, strict=True)) for row in found]
