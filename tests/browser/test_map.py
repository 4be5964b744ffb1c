"""The map as a player sees it: measured on the page, not taken from the layout's own figures."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from pandemic import Game
from tests.browser.screen import DESKTOP, LAPTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.engine.boxes import table
from tests.scenarios import position, scenario

BOARDS = ["standard", "wide-world", "quick-world"]
ROLES = ["Medic", "Scientist", "Researcher", "Dispatcher", "Operations Expert", "Contingency Planner"]

TWO_FRAMES = "() => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)))"

DRAWN = """() => {
    const parts = "[data-name], .centre, [data-cubes], [data-marker], [data-pawn], [data-gate]";
    return [...document.querySelectorAll(parts)].map((part) => {
        const box = part.getBoundingClientRect();
        const owner = (element) => {
            const data = element?.closest("[data-place], [data-at], [data-gate]")?.dataset;
            return data && (data.place ?? data.at ?? `gate to ${data.gate}`);
        };
        const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        return { ...box.toJSON(), owner: owner(part), onTop: owner(onTop) };
    });
}"""

LINKS_THROUGH_PLACES = """() => [...document.querySelectorAll("[data-link]")].flatMap((link) => {
    const ends = JSON.parse(link.dataset.link);
    link.style.cssText = "stroke-width: 26; stroke-dasharray: none";
    const toLink = link.getScreenCTM().inverse();
    return [...document.querySelectorAll("[data-place]")]
        .filter((place) => !ends.includes(place.dataset.place))
        .filter((place) => link.isPointInStroke(new DOMPoint().matrixTransform(toLink.multiply(place.getScreenCTM()))))
        .map((place) => [...ends, place.dataset.place]);
})"""

PLACES_AT_SEA = """() => {
    const coast = document.querySelector("[data-coast]");
    const toCoast = document.querySelector("[data-map] use.land").getScreenCTM().inverse();
    const around = [-10, -5, 0, 5, 10].flatMap((x, _, all) => all.map((y) => new DOMPoint(x, y)));
    return [...document.querySelectorAll("[data-place]")]
        .filter((place) => {
            const matrix = toCoast.multiply(place.getScreenCTM());
            return !around.some((point) => coast.isPointInFill(point.matrixTransform(matrix)));
        })
        .map((place) => place.dataset.place);
}"""


def crowded(**rules):
    """Six pawns at the start, all the stations built, and cubes in every city, a third with a second disease."""
    board = Game.new(seed=0, **rules).board
    cities = [place for place in board.places if place.is_city]
    colours = [disease.name for disease in board.diseases]
    start = position(*(f"{role} in Atlanta" for role in ROLES), rules=rules)
    for index, city in enumerate(cities):
        start["cubes"][city.name] = {city.disease: 3 if index % 6 == 0 else 1}
        if index % 3 == 0:
            start["cubes"][city.name][colours[colours.index(city.disease) - 1]] = 1
    start["stations"] = [city.name for city in cities[::5]][: board.stations]
    return Game.from_position(start)


def overlap(a, b):
    return a["left"] < b["right"] and b["left"] < a["right"] and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def faults(page):
    parts = page.evaluate(DRAWN)
    assert len(parts) > 2 * page.locator("[data-place]").count() > 0
    pairs = [(a, b) for a, b in combinations(parts, 2) if a["owner"] != b["owner"]]
    overlaps = [f"{a['owner']} overlaps {b['owner']}" for a, b in pairs if overlap(a, b)]
    return overlaps + [f"{part['owner']} is covered" for part in parts if part["onTop"] != part["owner"]]


def place(screen, name):
    return screen.page.locator(f'[data-place="{name}"]')


@pytest.mark.parametrize(("board", "challenges"), [*((board, []) for board in BOARDS), ("standard", ["hinterlands"])])
def test_everything_is_in_view_and_nothing_overlaps(screen, board, challenges):
    page = screen.open(crowded(board=board, challenges=challenges)).page
    for device in LAPTOP, DESKTOP:
        page.set_viewport_size(device["viewport"])
        page.evaluate(TWO_FRAMES)
        assert faults(page) == []
    assert page.evaluate(LINKS_THROUGH_PLACES) == []
    assert [name for name in page.evaluate(PLACES_AT_SEA) if "Hinterlands" not in name] == []


def test_a_row_of_pawns_hides_no_marker_and_no_cube(screen):
    pawns = [f"{role} in {city}" for role, city in zip(ROLES, ["Atlanta"] * 3 + ["Cairo"] * 3, strict=True)]
    cubes = {"blue": "Cairo 1", "red": "Cairo 2"}
    page = screen.open(table("quarantines", *pawns, quarantines={"Atlanta": 2}, cubes=cubes)).page
    pieces, pawns = (
        page.locator(parts).evaluate_all("all => all.map((each) => each.getBoundingClientRect().toJSON())")
        for parts in (":is([data-marker], [data-cubes]) text", "[data-pawn] path")
    )
    assert (len(pieces), len(pawns)) == (3, 6)
    assert not any(overlap(piece, pawn) for piece in pieces for pawn in pawns)


def test_a_link_across_the_pacific_names_where_it_arrives_and_leads_there(screen):
    screen.open(scenario("Scientist in Sydney", "Researcher in Atlanta"))
    gates = screen.page.locator("[data-gate]")
    names = sorted(text.strip() for text in gates.all_text_contents())
    assert names == ["Los Angeles", "Manila", "San Francisco", "San Francisco", "Sydney", "Tokyo"]
    with screen.moving():
        gates.filter(has_text="Los Angeles").click()
    assert screen.moves == ["drive Los Angeles"]


def test_the_keyboard_has_one_stop_and_moves_by_arrow_and_initial(screen):
    page = screen.open(scenario()).page
    stop = page.locator("[data-place][tabindex='0']")
    expect(stop).to_have_attribute("data-place", "Atlanta")
    stop.focus()
    for key, name in [("ArrowUp", "Chicago"), ("ArrowLeft", "San Francisco"), ("m", "Madrid"), ("w", "Washington")]:
        page.keyboard.press(key)
        expect(place(screen, name)).to_be_focused()
        expect(stop).to_have_attribute("data-place", name)
    with screen.moving():
        page.keyboard.press("Enter")
    assert screen.moves == ["drive Washington"]


def test_a_shortcut_works_after_a_city_was_clicked_and_its_menu_closed(screen):
    screen.open(scenario("Scientist in Atlanta: Tehran", "Medic in Lima")).point("Tehran")
    screen.dialog.wait_for()
    screen.page.keyboard.press("Escape")
    screen.page.keyboard.press("r")
    expect(screen.button("Risk")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_a_phone_has_large_targets_and_follows_the_pawn(open_screen, device):
    game = scenario("Scientist in Sydney", "Researcher in Atlanta", cubes={"blue": "Paris 3, Milan 1"})
    screen = open_screen(device).open(game)
    expect(place(screen, "Sydney")).to_be_in_viewport()
    expect(place(screen, "Los Angeles")).not_to_be_in_viewport()
    target = place(screen, "Sydney").bounding_box()
    assert min(target["width"], target["height"]) >= 44
    with screen.moving():
        screen.press(screen.page.locator("[data-gate='Los Angeles']"))
    expect(place(screen, "Los Angeles")).to_be_in_viewport(ratio=1)

    overview = screen.page.locator("[data-overview]")
    overview.tap(position={"x": 115, "y": 65})
    expect(place(screen, "Sydney")).to_be_in_viewport()
    expect(place(screen, "Los Angeles")).not_to_be_in_viewport()
    expect(overview.locator(".brink")).to_have_count(1)
    screen.choose("Show the whole map")
    expect(place(screen, "Los Angeles")).to_be_in_viewport()
    expect(overview).to_have_count(0)


def test_nothing_tells_of_a_loss_before_the_map_has_shown_it(open_screen):
    game = scenario(cubes={"black": "Riyadh 3"}, infect="Riyadh", draw="Lima, Paris", outbreaks=7)
    game.play("pass")
    screen = open_screen(animation="fast").open(game)
    screen.page.evaluate(
        """() => {
            window.seen = new Set();
            const note = () => {
                const text = (selector) => document.querySelector(selector).textContent;
                if (document.querySelector("[data-playing=true] [data-effect=outbreak]"))
                    seen.add([text("header .outbreaks b"), /lost|lose|outbreak/i.test(text("[role=log]")),
                        /lost|Review/i.test(text("main > section"))].join());
            };
            new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    screen.choose("End turn")
    screen.dialog.wait_for()
    assert screen.page.evaluate("[...seen]") == ["7,false,false"]
    expect(screen.page.locator("header .outbreaks b")).to_have_text("8")
    expect(screen.log).to_contain_text(re.compile("outbreak", re.IGNORECASE))


def test_outbreaks_play_one_city_at_a_time(open_screen):
    game = scenario(cubes={"black": "Riyadh 3, Karachi 3, Mumbai 3"}, infect="Riyadh, Lima", draw="Lima, Paris")
    game.play("pass")
    screen = open_screen(animation="fast").open(game)
    screen.page.evaluate(
        """() => {
            window.seen = [];
            const note = () => {
                const outbreaks = document.querySelectorAll("[data-effect=outbreak]").length;
                const cubes = document.querySelector("[data-place=Delhi] [data-cubes]")?.dataset.count ?? "0";
                if (outbreaks > seen.length) seen.push(cubes);
            };
            const map = document.querySelector("[data-map]");
            new MutationObserver(note).observe(map, { childList: true, subtree: true });
        }"""
    )
    screen.choose("End turn")
    expect(place(screen, "Delhi").locator("[data-cubes]")).to_have_attribute("data-count", "2")
    # Delhi's cubes as each outbreak starts: it is linked to Karachi and Mumbai, the second and the third.
    assert screen.page.evaluate("seen") == ["0", "0", "1"]
    expect(screen.page.locator(".tray")).to_contain_text(re.compile(r"Outbreak\s*Riyadh\s*Karachi\s*Mumbai"))
