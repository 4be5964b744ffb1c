"""Takes the screenshots in this folder: uv run python -m docs.images.take"""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from pandemic import Game, bots
from tests.browser import chromium, tables
from tests.browser.screen import PHONE, Screen
from tests.browser.test_learning import open_lesson
from tests.browser.test_together import hand, host, join
from tests.scenarios import play, scenario
from tests.serving import Server

FOLDER = Path(__file__).parent
LAPTOP = {"viewport": {"width": 1440, "height": 810}, "device_scale_factor": 1.5}
FREEZE = "document.getAnimations().forEach((each) => { each.pause(); each.currentTime = 700; })"


def mid_game():
    game = scenario(
        "Scientist in Shanghai: Beijing, Seoul, Manila",
        "Medic in Karachi: Delhi, Mumbai, Tehran, Lagos",
        "Dispatcher in Paris: Milan, Essen, Airlift",
        "Researcher in Sao Paulo: Chennai, Resilient Population",
        cubes={
            "blue": "Paris 3, Milan 2, Essen 1, London 1, Chicago 2, Madrid 1",
            "yellow": "Sao Paulo 2, Khartoum 1, Lima 1",
            "black": "Istanbul 2, Cairo 3, Baghdad 1, Karachi 2, Algiers 1",
            "red": "Shanghai 3, Hong Kong 2, Taipei 1, Jakarta 2, Bangkok 3",
        },
        stations=["Atlanta", "Istanbul", "Hong Kong"],
        cured=["yellow"],
        outbreaks=2,
        epidemics_drawn=2,
        turns_played=10,
        draw="Osaka, Montreal, Epidemic, Cairo, Epidemic",
        infect="Istanbul, Karachi",
        bottom="Jakarta",
        infection_discard=["Paris", "Shanghai", "Cairo"],
    )
    return play(game, "treat red; drive Hong Kong; treat red; pass; until actions")


def save(screen, name, wait=800):
    screen.page.wait_for_timeout(wait)
    screen.page.screenshot(path=FOLDER / f"{name}{'-phone' if screen.touch else ''}.jpg", quality=80)


def bots_game(until):
    """Played by the quick bot, but for two turns at random."""
    game = Game.new(roles=["Scientist", "Medic", "Dispatcher", "Researcher"], epidemics=6, seed=35)
    quick, careless = bots.load("quick", 1), bots.load("random", 1)
    while game.result is None and not until(game):
        game.play((careless if game.summary().turn_number in (7, 11) else quick).choose(game))
    return game


def on_both(screen):
    screen.page.goto("/")
    screen.page.locator("[data-place]").first.wait_for(state="attached")
    save(screen, "first-screen")
    save(screen.open(tables.superbug()), "superbug")
    screen.open(mid_game())
    if not screen.touch:
        screen.page.locator("[data-place=Cairo] .centre").hover()
    save(screen, "table", wait=2500)


def on_a_phone(screen):
    on_both(screen)
    open_lesson(screen, "moving")
    save(screen, "lesson")


def on_a_laptop(screen):
    on_both(screen)
    screen.choose("Hint")
    screen.button("Play plan 1").wait_for()
    save(screen, "hint")
    screen.act("End turn")
    screen.page.evaluate(FREEZE)
    save(screen, "epidemic", wait=0)
    screen.open(bots_game(until=lambda _: False)).choose("Review")
    screen.page.get_by_text("Costliest turns").wait_for(timeout=300_000)
    save(screen, "review")
    screen.open(tables.wide_world()).page.evaluate("document.documentElement.dataset.theme = 'light'")
    save(screen, "wide-world")


def online(ann, bob, cy):
    game = bots_game(until=lambda game: game.summary().turn_number > 5 and game.turn == 1)
    link = host(ann, game)
    join(bob, link, "Bob"), join(cy, link, "Cy")
    hand(ann, "Researcher", "Champion bot")
    save(ann, "invitation")
    ann.choose("Close")

    cubes = game.position()["cubes"]
    bob.page.get_by_label("Say something").fill("Where am I needed most?")
    bob.page.keyboard.press("Enter")
    cy.point(max(cubes, key=lambda place: sum(cubes[place].values())))
    save(ann, "together")


@contextmanager
def fresh_server(**options):
    with tempfile.TemporaryDirectory() as data:
        server = Server(Path(data), **options)
        yield server
        server.stop()


if __name__ == "__main__":  # The server's workers import this module again.
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for photograph, device in (on_a_laptop, LAPTOP), (on_a_phone, PHONE | {"device_scale_factor": 2}):
            with fresh_server() as server:
                photograph(Screen(browser, server, device, animation="normal"))
        with fresh_server(shared=True) as server:
            online(*(Screen(browser, server, LAPTOP) for _ in range(3)))
