"""A player at a screen: it acts only by pointing, and learns what happened from the saved record."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from pandemic import Game

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
DESKTOP = {"viewport": {"width": 1920, "height": 1080}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 844, "height": 390}}
PATIENCE_MS = 30_000


class Screen:
    def __init__(self, browser, server, device, **settings):
        self.server = server
        self.touch = device.get("has_touch", False)
        self.viewport = device["viewport"]
        self.stored = stored = {
            "name": "pandemic-settings",
            "value": json.dumps({"animation": "off", "sound": False} | settings),
        }
        storage = {"cookies": [], "origins": [{"origin": server.url, "localStorage": [stored]}]}
        self.page = browser.new_context(base_url=server.url, storage_state=storage, **device).new_page()
        self.page.request.get(server.owners_link)
        self.page.set_default_timeout(PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.errors.append(line.text))
        self.table = self.page.locator("[data-phase]")
        self.dock = self.page.locator("section[aria-label='Your move']")
        self.seats = self.page.locator("section[aria-label=Players]")
        self.dialog = self.page.locator("dialog[open]")
        self.log = self.page.get_by_role("log")

    def reset(self):
        """As new, but with the browser's caches warm, which halves the cost of a test."""
        if self.page.url.startswith(self.server.url):
            self.page.evaluate("(kept) => { localStorage.clear(); localStorage[kept.name] = kept.value }", self.stored)
        self.page.goto("about:blank")
        self.page.context.clear_cookies()
        self.page.request.get(self.server.owners_link)
        self.page.set_viewport_size(self.viewport)
        self.errors.clear()

    def open(self, game):
        self.page.goto(f"/game/{self.server.store.create(game.record(), game.result).id}")
        return self.ready()

    def ready(self):
        self.page.locator("[data-busy=false] [data-place]").first.wait_for(state="attached")
        return self

    @property
    def saved(self):
        return self.server.store.load(self.page.url.rpartition("/")[2])

    @property
    def game(self):
        return Game.from_record(self.saved.record)

    @property
    def moves(self):
        return [str(move) for move in self.game.history()]

    @contextmanager
    def moving(self):
        """Waits, at its end, until a move has been made and the table is at rest."""
        before = self.saved.revision
        yield
        self.page.locator(f"[data-busy=false]:not([data-revision='{before}'])").wait_for()

    def press(self, target):
        target.tap() if self.touch else target.click()

    def button(self, name, within=None):
        """By the start of its name, in the dialog if one is open."""
        scope = within or (self.dialog if self.dialog.count() else self.page)
        return scope.get_by_role("button", name=re.compile(rf"^\s*{re.escape(name)}"))

    def choose(self, *names):
        for name in names:
            self.press(self.button(name).first)

    def point(self, place):
        self.press(self.page.locator(f'[data-place="{place}"] .centre'))

    def card(self, name):
        self.press(self.button(name, self.seats))

    def act(self, *names):
        with self.moving():
            self.choose(*names)

    def go(self, place):
        with self.moving():
            self.point(place)

    def expect_phase(self, phase):
        expect(self.table).to_have_attribute("data-phase", phase)
