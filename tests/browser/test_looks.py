import re

import pytest
from playwright.sync_api import expect

from pandemic import Game
from tests.browser.looks import cut_off, violations
from tests.browser.screen import DESKTOP, LAPTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.scenarios import play, scenario

COVERED = """() => [...document.querySelectorAll("[data-place]")].filter((place) => {
    const { x, y, width, height } = place.querySelector(".centre").getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2)?.closest("[data-place]") !== place;
}).map((place) => place.dataset.place)"""
OVERLAPPING = """() => {
    const names = [...document.querySelectorAll("[data-name]")].map((n) => [n.dataset.name, n.getBoundingClientRect()]);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return names.flatMap(([a, p], i) => names.slice(0, i).filter(([, q]) => meet(p, q)).map(([b]) => [a, b]));
}"""


def crowded(**facts):
    return scenario(
        "Dispatcher in Istanbul: Paris, Milan, Istanbul, Essen, London, Madrid, Airlift",
        "Medic in Karachi: Delhi, Mumbai, Tehran, Baghdad, Lagos",
        "Scientist in Hong Kong: Beijing, Seoul, Ho Chi Minh City, Forecast",
        "Quarantine Specialist in Istanbul: Lima, Resilient Population",
        cubes={"black": "Istanbul 3, Cairo 3, Karachi 2", "blue": "Paris 3, Istanbul 1", "red": "Shanghai 3"},
        stations=["Atlanta", "Istanbul"],
        cured=["red"],
        outbreaks=6,
        infection_discard=["Karachi", "Paris", "Shanghai"],
        **facts,
    )


@pytest.mark.parametrize("device", [LAPTOP, DESKTOP], ids=["laptop", "desktop"])
def test_no_label_overlaps_and_no_city_is_covered(screen, device):
    screen.page.set_viewport_size(device["viewport"])
    screen.open(crowded())
    expect(screen.page.locator("[data-name]")).to_have_count(48)
    screen.page.evaluate("document.fonts.ready.then(() => {})")
    assert screen.page.evaluate(OVERLAPPING) == []
    screen.choose("Risk")
    screen.page.locator("[data-odds]").first.wait_for()
    assert screen.page.evaluate(COVERED) == []
    assert cut_off(screen.seats.get_by_role("button")) == []


@pytest.mark.parametrize(
    ("device", "text_size"),
    [(PHONE, 16), (PHONE_ON_ITS_SIDE, 16), (LAPTOP, 32)],
    ids=["phone", "phone on its side", "text at 200%"],
)
def test_the_essentials_stay_in_view(open_screen, device, text_size):
    screen = open_screen(device)
    browser_settings = screen.page.context.new_cdp_session(screen.page)
    browser_settings.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
    screen.open(crowded())
    assert screen.page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{text_size}px"
    buttons = screen.button("End turn").or_(screen.button("Undo")).or_(screen.button("Treat blue"))
    expect(buttons).to_have_count(3)
    assert cut_off(screen.page.locator("header :is(dd, li), [data-pawn='0']").or_(buttons)) == []
    screen.press(screen.page.get_by_title("At 8 outbreaks"))
    expect(screen.page.get_by_role("alert").filter(has_text="you lose")).to_contain_text("At 8 outbreaks")
    screen.choose("Rules")
    expect(screen.dialog).to_contain_text("Setting up")
    screen.choose("Close", "Menu", "Decks")
    expect(screen.dialog).to_contain_text(re.compile(r"Shanghai\s*3 red cubes"))


def test_a_hand_of_nine_is_sorted_and_in_view_for_the_discard(screen):
    hand = "Scientist in Atlanta: Tokyo, San Francisco, Lima, Ho Chi Minh City, Johannesburg, Buenos Aires, Essen"
    screen.open(play(scenario(hand, "Medic in Lima", draw="St. Petersburg, Cairo"), "pass; continue"))
    cards = screen.dock.locator("[value^=discard]")
    assert cut_off(cards) == []
    assert [name.strip() for name in cards.all_inner_texts()[:3]] == ["Essen", "San Francisco", "St. Petersburg"]


def test_the_risks_show_no_remote_outbreak(screen):
    screen.open(Game.new(players=4, epidemics=6, seed=1)).choose("Risk")
    expect(screen.page.locator("[data-odds]")).to_have_count(48)
    tagged = screen.page.locator("[data-place]:has([data-odds] .outbreak)")
    full = screen.page.locator("[data-place]:has([data-count='3'])")
    assert full.and_(tagged).count() == 3 <= tagged.count() < 10


def test_axe_finds_nothing_on_any_screen_in_either_theme(screen):
    found = []

    def check(name):
        found.extend([name, *fault] for fault in violations(screen))

    def check_dialog(*buttons):
        screen.choose(*buttons)
        screen.dialog.wait_for()
        check(buttons)
        screen.choose("Close")

    screen.open(crowded(draw="Epidemic, Osaka", bottom="Tokyo"))
    check("table")
    for button in ("Decks", "Cities", "Rules", "Settings", "Travel", "Discover a cure", "Airlift", "Medic"):
        check_dialog(button)
    screen.point("Santiago")
    check_dialog()
    screen.act("End turn")
    check("epidemic")
    screen.act("Continue")
    screen.act("Forecast", "Play Forecast")
    check_dialog()

    screen.open(scenario(rules={"hands": "closed"}))
    check("curtain")
    screen.open(
        play(scenario(draw="Epidemic", cubes={"red": "Tokyo 3"}, bottom="Tokyo", outbreaks=7), "pass; continue")
    )
    screen.page.get_by_text("Proof of a fair shuffle").click()
    check("end")
    screen.choose("Replay")
    screen.button("Next move").wait_for()
    check("replay")

    screen.page.get_by_role("link", name="All games").click()
    screen.page.get_by_text("Finished games").wait_for()
    check("first screen")
    check_dialog("Set up a game")
    assert found == []
