"""A club's page at 1,000 members, against the same at 100. Everyone has played every day of the month."""

import datetime as dt
import random

from django.test import Client
from django.utils import timezone

from benchmarks.records import median_ms, on_a_fresh_database

SIZES = (100, 1_000)


def make_club(size: int, client: Client, date: dt.date) -> str:
    """Its page for that date. The viewer is the slowest member, so that their own rank is looked up too."""
    from accounts.models import User
    from game.models import Club, ClubDay, ClubTotal, Member, Span
    from game.services.leaderboards.club_entries import days_in

    now, chance = timezone.now(), random.Random(size)
    viewer, _ = User.objects.get_or_create(username="viewer")
    client.force_login(viewer)
    club = Club.objects.create(name=f"{size}", owner=viewer, created_on=date.replace(day=1), active_at=now)
    guests = User.objects.bulk_create(User(username=None, guest_key=f"{size}-{n}") for n in range(size - 1))
    members = Member.objects.bulk_create(
        Member(club=club, joined_at=now, player=who, nickname=f"Member {n}")
        for n, who in enumerate([*guests, viewer])
    )
    for member in members:
        score = 999_000 if member.player_id == viewer.pk else chance.randrange(40_000, 400_000)
        result = {"score": score, "moves": 60, "finished_at": now}
        boards = {f"{board}_{name}": value for board in ("first", "best") for name, value in result.items()}
        ClubDay.objects.bulk_create(
            ClubDay(member=member, date=date - dt.timedelta(back), points=3, **boards) for back in range(30)
        )
        ClubTotal.objects.bulk_create(
            ClubTotal(
                member=member, span=span, first_day=days_in(span, date)[0], points=21, days=7, total_ms=score
            )
            for span in Span
        )
    return f"/clubs/{club.invite_key}/"


def measure() -> None:
    client = Client(headers={"host": "localhost"})
    pages = {f"{size:,} members": make_club(size, client, timezone.now().date()) for size in SIZES}
    times = median_ms(client, pages)
    for title, ms in times.items():
        print(f"{title:<16}{ms:7.1f} ms{ms / next(iter(times.values())):7.2f}")


if __name__ == "__main__":
    on_a_fresh_database(measure, __doc__)
