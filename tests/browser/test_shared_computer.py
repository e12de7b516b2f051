"""Several people share one browser. Every game ends up with the person who played it, exactly once."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from random import Random

from playwright.sync_api import Error, expect

from accounts import guests
from game.models import Attempt, Room, Seat
from game.services.clubs import owning
from tests.browser import accounts, table
from tests.browser.rooms import give_up, press
from tests.harness.players import make_player
from tests.harness.processes import wait_until
from tests.harness.records import daily_on


@dataclass(eq=False)
class Person:
    name: str
    has_account: bool = False
    secret: str | None = None  # of their guest
    links: list = field(default_factory=list)  # to the other guests that they have been
    deals: list = field(default_factory=list)
    rows: set = field(default_factory=set)


class Classroom:
    """Each person has the browser for a day, and answers its questions truthfully or not at all."""

    def __init__(self, page, clock, club, chance, embed):
        self.embed = embed
        self.page, self.clock, self.club, self.chance = page, clock, club, chance
        self.people = [Person("Ann", has_account=True), Person("Bob"), Person("Cat")]
        self.person = self.people[0]
        self.is_signed_in = False
        # Whose games the browser holds with no player. It has one record, so nobody adds to another's.
        self.visitor = None
        self.deals, self.nicknames = count(5000), count()

    @property
    def secret(self):
        return {each["name"]: each["value"] for each in self.page.context.cookies()}.get("racer")

    def holds_visitors_games(self):
        with suppress(Error):  # The page may be reloading.
            entries = self.page.evaluate("Object.entries(localStorage)")
            return any(":result:" in name and "isStored" not in text for name, text in entries)
        return True

    def answer(self, *, may_decline=True):
        dialog = self.page.locator("[data-claim]")
        is_about_guest, is_about_games = (
            dialog.locator(f"[data-claim-{part}]").is_visible() for part in ("guest", "games")
        )
        is_mine = (not is_about_guest or self.secret == self.person.secret) and (
            not is_about_games or self.visitor is self.person
        )
        if not is_mine or (may_decline and self.chance.random() < 0.3):
            return press(self.page, "Not mine")
        with self.page.expect_navigation():
            press(self.page, "Add them")
        if is_about_guest:
            self.person.secret = None
        return None

    def look(self, path="/fair-play/"):
        """Opens a page, notes whom the site takes this person for, and answers what it asks."""

        def has_opened():
            with suppress(Error):  # The page that is being left may be reloading.
                self.page.goto(path)
                return not self.page.evaluate(accounts.IS_SENDING)

        wait_until(has_opened)
        if row := self.page.locator("body").get_attribute("data-player-id"):
            self.person.rows.add(int(row))
        if self.page.locator("[data-claim]").is_visible():
            self.answer()
        if not self.holds_visitors_games():
            self.visitor = None

    def sit_down(self, person, *, signs_in):
        if self.is_signed_in and self.chance.random() < 0.5:
            accounts.sign_out(self.page)
        self.page.goto("about:blank")
        for name in ("sessionid", "here"):  # As when the browser is closed.
            self.page.context.clear_cookies(name=name)
        self.clock.advance(days=1)
        daily_on(self.clock.now().date())
        self.person, self.is_signed_in = person, signs_in
        if signs_in:
            accounts.sign_in(self.page, person.name, "/fair-play/")
        elif person.secret not in (None, self.secret):
            self.page.goto(f"/clubs/place/{person.secret}/")
            self.submit("Yes, that")
        elif self.secret != person.secret:
            self.page.goto("/guest/?next=/guest/")
            self.submit("Start afresh")
        self.look()

    def submit(self, label):
        if self.page.locator("[data-claim]").is_visible():
            self.page.evaluate(
                "document.querySelector('[data-claim]').remove()"
            )  # It is someone else's question.
        with self.page.expect_navigation():
            self.page.get_by_role("button", name=re.compile(label)).click()

    def play(self, *, is_offline=False):
        is_visitor = not (self.is_signed_in or self.person.secret)
        if is_visitor and self.visitor not in (None, self.person):
            return
        self.look(f"/deal/{(deal := next(self.deals))}/")
        table.play_quickly(self.page, ["turn"])
        self.page.context.set_offline(is_offline)
        give_up(self.page)
        expect(table.cover(self.page, "result")).to_have_attribute("data-outcome", "lost")
        self.page.goto("about:blank")
        self.page.context.set_offline(False)
        self.person.deals.append(deal)
        if is_visitor:
            self.visitor = self.person

    def play_offline(self):
        self.play(is_offline=True)

    def take_a_place(self, path, label):
        self.look(path)
        if self.page.get_by_role("button", name=label).count():
            if not self.is_signed_in:
                self.page.fill("#nickname", self.nickname())
            self.submit(label)
            if not self.is_signed_in:
                self.person.secret = self.secret
            self.look()

    def join_the_club(self):
        self.take_a_place(f"/clubs/{self.club.invite_key}/", "Join the club")

    def make_a_room(self):
        self.take_a_place("/race/", "Make a room")

    def come_back_by_code(self):
        """A member signs out for good, and then has only a return code to get back in by."""
        self.join_the_club()
        member = self.club.members.get(player=guests.find(self.person.secret))
        self.page.goto("/guest/?next=/clubs/")
        self.person.links.append(self.page.locator(".guest-link").inner_text())
        self.submit("Sign me out")
        self.page.fill("#code", owning.make_return_code(self.club.pk, self.club.owner_id, member.pk))
        self.submit("Go")
        self.submit("Yes, that")
        expect(self.page.locator(".club-hero")).to_contain_text(f"you are {member.name}")
        self.person.secret = self.secret
        self.look()

    def read_in_the_embed(self):
        frame, name = self.embed(self.page, f"club={self.club.embed_key}", "", "127.0.0.1"), self.nickname()
        frame.get_by_label("Your nickname").fill(name)
        frame.get_by_role("button", name="Join").click()
        expect(frame.locator("[data-club]")).to_contain_text(name)
        if self.visitor:
            expect(frame.get_by_role("dialog")).to_contain_text("Are these games yours?")
            self.page.keyboard.press("Escape")
        table.expect_figures(frame, played=0)
        table.start(frame)
        table.play_quickly(frame, ["turn"])
        table.give_up(frame)
        table.confirm(frame)
        table.expect_figures(frame, played=1)
        expect(table.cover(frame, "result")).to_be_visible()
        self.person.deals.append(daily_on(self.clock.now().date()).deal)
        self.person.rows.add(self.club.members.get(nickname=name).player_id)
        self.person.links.append(frame.get_by_label("Your private link", exact=True).input_value())
        frame.locator("[data-club-leave]").click()
        table.confirm(frame)
        expect(frame.get_by_label("Your nickname")).to_be_visible()

    def sign_in_from_a_room(self):
        self.make_a_room()
        seat = Seat.objects.latest("pk")
        Room.objects.filter(pk=seat.room_id).update(is_locked=True)
        accounts.sign_in(self.page, self.person.name, f"/race/{seat.room.invite_key}/")
        self.submit("Yes, that")
        expect(self.page.get_by_role("button", name="Start the race")).to_be_visible()
        assert seat.room.seats.get(player__username=self.person.name) == seat
        self.person.secret, self.is_signed_in = None, True
        self.look()

    def nickname(self):
        return f"{self.person.name} {next(self.nicknames)}"

    def sign_up(self):
        if not self.person.has_account:
            self.look("/accounts/signup/?next=/fair-play/")
            accounts.fill_in(self.page, self.person.name)
            self.person.has_account, self.person.secret, self.is_signed_in = True, None, True
            self.look()

    def gather(self, person):
        """The person ends with one account, and asks for whatever is still theirs."""
        if person.secret or not person.has_account:
            self.sit_down(person, signs_in=False)
        if person.has_account:
            self.sit_down(person, signs_in=True)
        self.sign_up()
        for link in person.links:
            self.page.goto(link)
            self.submit("Yes, that")
        while self.visitor is person or person.secret:
            self.look("/stats/")
            if self.visitor is person or person.secret:
                press(self.page, "Add them to yours")
                self.answer(may_decline=False)
                if self.page.locator("[data-claim]").is_visible():
                    self.answer(may_decline=False)

    def check(self):
        for deal, row in Attempt.objects.values_list("deal", "player"):
            assert [person for person in self.people if deal in person.deals] == [
                person for person in self.people if row in person.rows
            ]


def test_every_game_ends_up_with_the_person_who_played_it_once(site, open_page, clock, embed):
    club = owning.create(make_player("Ann", password=accounts.PASSWORD).pk, "7B")
    chance = Random(int(os.environ.get("SEED", 1)))
    room = Classroom(open_page(site, None), clock, club, chance, embed)
    ann, bob, cat = room.people
    # Every seed has all these deeds, in another order and with other answers.
    visits = [
        (ann, [room.play, room.sign_in_from_a_room]),
        (bob, [room.play_offline, room.come_back_by_code, room.read_in_the_embed]),
        (cat, [room.play, room.read_in_the_embed]),
        (cat, [room.play_offline, room.sign_up]),
    ]
    for person, deeds in chance.sample(visits, len(visits)):
        room.sit_down(person, signs_in=False)
        for deed in chance.sample(deeds, len(deeds)):
            deed()
            room.check()
    for person in room.people:
        room.gather(person)
    played = sorted((deal, person.name) for person in room.people for deal in person.deals)
    assert len(played) >= 4
    assert sorted(Attempt.objects.values_list("deal", "player__username")) == played
