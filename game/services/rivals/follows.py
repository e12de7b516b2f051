"""Stores and lists the players whom a player follows."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy, ngettext_lazy

from accounts.models import User
from game.models import Follow, sql
from game.refusal import Refusal

# There is a limit because a leaderboard of followed players is sorted in memory.
MOST_FOLLOWED = 200


def follow(follower_id: int, followed_id: int) -> None:
    if follower_id == followed_id:
        raise Refusal(
            "not_allowed", gettext_lazy("You cannot follow yourself. Your own results are always shown.")
        )
    if followed_by(follower_id).exclude(pk=followed_id).count() >= MOST_FOLLOWED:
        message = ngettext_lazy(
            "You can follow up to %(count)s player. Unfollow one first.",
            "You can follow up to %(count)s players. Unfollow one first.",
            MOST_FOLLOWED,
        )
        raise Refusal("not_allowed", message, count=MOST_FOLLOWED)
    Follow.objects.get_or_create(follower_id=follower_id, followed_id=followed_id)


def unfollow(follower_id: int, followed_id: int) -> None:
    Follow.objects.filter(follower_id=follower_id, followed_id=followed_id).delete()


def followed_by(player_id: int) -> QuerySet[User]:
    follows = Follow.objects.filter(follower_id=player_id)
    return User.objects.filter(pk__in=follows.values("followed"), is_active=True)


def circle(player_id: int) -> list[int]:
    """Returns the ids of the player and of those whom they follow."""
    followed = "SELECT followed_id FROM game_follow JOIN accounts_user ON accounts_user.id = followed_id"
    rows = sql.select(f"{followed} WHERE follower_id = %s AND is_active", player_id)
    return [player_id, *(row[0] for row in rows)]
