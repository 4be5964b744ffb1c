"""Takes the screenshots of online play: uv run python -m docs.images.take_together"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from pandemic import Game, bots
from tests.browser import chromium
from tests.browser.screen import Screen
from tests.browser.test_together import hand, host, join
from tests.serving import Server

FOLDER = Path(__file__).parent
LAPTOP = {"viewport": {"width": 1440, "height": 810}, "device_scale_factor": 1.5}


def mid_game():
    game, bot = Game.new(roles=["Scientist", "Medic", "Dispatcher", "Researcher"], seed=35), bots.load("quick", 1)
    while game.summary().turn_number < 5 or game.turn != 1:
        game.play(bot.choose(game))
    return game


def photograph(ann, bob, cy):
    def save(name):
        ann.page.wait_for_timeout(1000)
        ann.page.screenshot(path=FOLDER / f"{name}.jpg", quality=80)

    game = mid_game()
    link = host(ann, game)
    join(bob, link, "Bob"), join(cy, link, "Cy")
    hand(ann, "Researcher", "Champion bot")
    save("invitation")
    ann.choose("Close")

    position = game.position()
    worst = max(position["cubes"], key=lambda place: sum(position["cubes"][place].values()))
    bob.page.get_by_label("Say something").fill("Where am I needed most?")
    bob.page.keyboard.press("Enter")
    cy.point(worst)
    save("together")


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data:
        browser, server = chromium.launch(playwright), Server(Path(data), shared=True)
        photograph(*(Screen(browser, server, LAPTOP) for _ in range(3)))
        server.stop()
