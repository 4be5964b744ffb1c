"""Takes the screenshots in this folder: uv run python -m docs.images.take"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from pandemic import Game
from tests.browser import chromium, tables
from tests.browser.screen import PHONE, Screen
from tests.scenarios import play, scenario
from tests.serving import Server

FOLDER = Path(__file__).parent
LAPTOP = {"viewport": {"width": 1440, "height": 810}, "device_scale_factor": 1.5}
WON = Game.from_record(Path("tests/records/won.txt").read_text())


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


def photograph(screen, suffix):
    def save(name, wait=600):
        screen.page.wait_for_timeout(wait)
        screen.page.screenshot(path=FOLDER / f"{name}{suffix}.jpg", quality=80)

    screen.page.goto("/")
    screen.page.locator("[data-place]").first.wait_for(state="attached")
    save("first-screen")
    screen.open(mid_game())
    if not screen.touch:
        screen.page.locator("[data-place=Cairo] .centre").hover()
    save("table", wait=1500)
    screen.act("End turn")
    save("epidemic", wait=1500)
    screen.open(WON)
    save("end")

    screen.open(tables.superbug())
    save("superbug")
    screen.open(tables.wide_world())
    save("wide-world")
    for name, game in ("emergencies", tables.emergencies()), ("virulent", tables.virulent()):
        screen.open(game).act("End turn")
        save(name, wait=1000)
    if not screen.touch:
        screen.open(tables.quick_world())
        save("quick-world")
        screen.page.goto("/")
        screen.choose("Set up a game")
        for choice in "Standard", "Superbug":
            screen.page.get_by_label(choice, exact=True).first.check()
        save("form")


with sync_playwright() as playwright:
    browser = chromium.launch(playwright)
    for device, suffix in ((LAPTOP, ""), (PHONE | {"device_scale_factor": 2}, "-phone")):
        with tempfile.TemporaryDirectory() as data:
            server = Server(Path(data))
            photograph(Screen(browser, server, device, animation="normal"), suffix)
            server.stop()
