"""A random history of a small site, made with no server: games, races, rulings, merges and erasures."""

import datetime as dt
import random
from itertools import count

from accounts.models import User
from game.models import Attempt, Member
from game.services.attempts import attempts
from game.services.clubs import members, owning
from game.services.cups import entries, timetable
from game.services.moderation import reviews
from game.services.players import guests, returning
from game.services.rooms import quick, rounds, seats, state, upkeep
from tests.harness import cups
from tests.harness.players import make_player, record
from tests.harness.records import daily_on, line_of
from tests.harness.rooms import as_player, play_round
from tests.vectors import WINNING_LINE

# A held win, a very fast one, a fast one and slow ones, in seconds.
TIMES = [2, 15, 45, 90, 120, 150]


class History:
    def __init__(self, clock, seed):
        self.clock, self.chance, self.numbers = clock, random.Random(seed), count(1)
        self.changes_of_hands = [self.merge, self.erase, self.sign_up, self.use_return_code]
        # The month ends during the history.
        clock.move_to("2027-03-30 08:00")
        daily_on(clock.now().date())
        self.owner = make_player("owner", is_proven=False)
        self.clubs = [owning.create(self.owner.pk, name) for name in ("A", "B")]
        for _ in range(3):
            self.new_account()
            self.new_guest()

    def steps(self):
        races = [self.race_in_a_room, self.race_quickly, self.hold_a_cup]
        first = [self.play_dailies, *races, self.hold_a_cup]
        rulings = [self.hide, self.release, self.suspend_or_restore]
        rest = [self.play_dailies, self.pass_midnight, self.merge, *self.changes_of_hands, *rulings] * 2
        rest.append(self.chance.choice(races))
        self.chance.shuffle(rest)
        return first + rest

    def new_account(self):
        return self.join_clubs(make_player(f"account{next(self.numbers)}", is_proven=False))

    def new_guest(self):
        return self.join_clubs(as_player(f"secret{next(self.numbers)}"))

    def join_clubs(self, player):
        for club in self.clubs:
            if self.chance.random() < 0.6:
                members.join(club.pk, player, f"member{player.pk}")
        return player

    def people(self, **conditions):
        everyone = User.objects.exclude(pk__in=User.objects.stand_ins()).exclude(pk=self.owner.pk)
        return list(everyone.filter(**conditions).order_by("pk"))

    def some(self):
        """Most of those who may play, so that the two sides of a merge have often met."""
        active = self.people(is_active=True)
        return self.chance.sample(active, min(len(active), 5))

    def a_guest(self):
        return self.chance.choice(self.people(guest_key__isnull=False) or [self.new_guest()])

    def an_account(self, **conditions):
        return self.chance.choice(self.people(guest_key=None, **conditions) or [self.new_account()])

    def a_line(self, line):
        return list(line if self.chance.random() < 0.7 else line[: self.chance.choice([0, 3, 20])])

    # Games

    def play_dailies(self):
        today = self.clock.now().date()
        for player in self.some():
            daily = daily_on(today - dt.timedelta(days=self.chance.random() < 0.15))
            line, is_hinted = self.a_line(line_of(daily.deal)), self.chance.random() < 0.15
            record(player, daily.deal, line, self.chance.choice(TIMES), assisted=is_hinted)

    def pass_midnight(self):
        tomorrow = daily_on(self.clock.now().date() + dt.timedelta(days=1)).date
        self.clock.move_to(f"{tomorrow} 02:00")

    def race_in_a_room(self):
        host, *others = self.some()
        first = seats.open_room(host)
        seated = [first, *(seats.join(first.room_id, player) for player in others)]
        for _ in range(2):
            upkeep.mark_present([seat.pk for seat in seated])
            play_round(
                first.room, host, self.clock, {seat.name: self.a_line(WINNING_LINE) for seat in seated}
            )

    def race_quickly(self):
        seated = [quick.join(player) for player in self.some()]
        self.clock.advance(seconds=11)
        upkeep.mark_present([seat.pk for seat in seated])
        quick.begin_if_due(seated[0].room_id, cups.DRAW)
        running = state.load(seated[0].room_id)
        for entry in running.entries.values():
            pace, log = self.chance.choice(TIMES) * 10, enumerate(self.a_line(WINNING_LINE), 1)
            attempts.append([attempts.Entry(entry.pk, 1, seq, move, seq * pace) for seq, move in log])
        self.clock.advance(minutes=6)
        rounds.end(running.round)

    def hold_a_cup(self):
        self.clock.move_to(timetable.upcoming().opens_at)
        daily_on(self.clock.now().date())
        entered = [entries.enter(timetable.upcoming(), player) for player in self.some()]
        for _ in range(3):
            games = [*TIMES[1:] * 3, TIMES[0], list(WINNING_LINE[:9]), None]
            cups.play_round(
                entered[0].cup, self.clock, {each.name: self.chance.choice(games) for each in entered}
            )

    # Rulings

    def hide(self):
        wins = Attempt.objects.filter(status=Attempt.Status.WON).order_by("pk")
        for win in self.chance.sample(list(wins), min(3, len(wins))):
            reviews.set_review(win.pk, Attempt.Review.HIDDEN)

    def release(self):
        doubted = Attempt.objects.exclude(review=Attempt.Review.CLEAR, unproven=None).order_by("pk")
        for win in doubted:
            if self.chance.random() < 0.6:
                reviews.set_review(win.pk, Attempt.Review.CLEAR)

    def suspend_or_restore(self):
        suspended = self.people(is_active=False)
        account = suspended[0] if suspended else self.an_account()
        account.is_active = not account.is_active
        account.save()

    # Changes of hands

    def merge(self):
        guests.merge(self.a_guest(), self.an_account(is_active=True))
        self.new_guest()

    def erase(self):
        player = self.chance.choice(self.people())
        (self.new_guest if player.is_guest else self.new_account)()
        player.delete()

    def sign_up(self):
        guest = self.a_guest()
        guest.username, guest.guest_key = f"account{next(self.numbers)}", None
        guest.save()

    def use_return_code(self):
        if member := Member.objects.filter(player=self.a_guest()).order_by("pk").first():
            code = owning.make_return_code(member.club_id, self.owner.pk, member.pk)
            returning.use_code(code, f"secret{next(self.numbers)}")
