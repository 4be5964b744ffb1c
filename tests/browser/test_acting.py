from playwright.sync_api import expect

from tests.browser.screen import PHONE
from tests.scenarios import cubes, player, scenario

OTHER = "Researcher in Lima"
BLUES = "Essen, London, Madrid, Milan, Paris"


def test_walking_flying_and_undoing(screen):
    screen.open(scenario("Scientist in Atlanta: Tokyo, Miami", OTHER))
    screen.go("New York")
    assert screen.moves == ["drive Washington", "drive New York"]
    screen.act("Undo")
    assert screen.moves == []
    screen.go("Miami")
    screen.page.keyboard.press("h")  # Hold, and not Hong Kong.
    expect(screen.button("Hold")).to_have_attribute("aria-pressed", "true")
    screen.act("Undo")

    screen.point("Karachi")
    expect(screen.dialog).to_contain_text("Charter Flight")
    screen.choose("Close")
    assert screen.moves == []
    screen.point("Karachi")
    screen.act("Miami")
    assert screen.moves == ["drive Miami", "charter Karachi"]

    screen.point("Santiago")
    expect(screen.page.get_by_role("alert").filter(has_text="Santiago is out of reach with 2 actions")).to_be_attached()
    screen.card("Tokyo")
    screen.act("Fly direct to Tokyo")
    assert player(screen.game, "Scientist") == {"role": "Scientist", "city": "Tokyo", "hand": []}


def test_a_long_walk_is_shown_beside_the_faster_flight(screen):
    screen.open(scenario("Scientist in Atlanta: Madrid", OTHER))
    screen.point("Madrid")
    expect(screen.dialog.locator("p")).to_contain_text(["3 actions", "1 action"])
    screen.act("Go without a card")
    assert screen.moves == ["drive Washington", "drive New York", "drive Madrid"]


def test_a_double_click_acts_once_and_only_end_turn_ends_the_turn(screen):
    screen.open(scenario(cubes={"blue": "Atlanta 3"}, actions=2))
    with screen.moving():
        screen.page.locator("[data-cube=blue]").dblclick(delay=60)
    assert screen.moves == ["treat blue"]
    screen.act("Treat blue")
    screen.expect_phase("draw")
    with screen.moving():
        screen.button("End turn").dblclick(delay=60)
    assert screen.moves == ["treat blue", "treat blue", "continue"]


def test_the_medic_and_the_quarantine_specialist(screen):
    screen.open(scenario("Medic in Paris", "Quarantine Specialist in Lima", cubes={"blue": "Paris 3"}, infect="Bogota"))
    screen.act("Treat blue")
    assert cubes(screen.game, "blue") == {}
    screen.act("End turn")
    expect(screen.log).to_contain_text("The Quarantine Specialist keeps yellow out of Bogota.")


def test_the_scientist_takes_from_the_researcher_and_chooses_the_cards_of_a_cure(screen):
    screen.open(scenario("Scientist in Atlanta: Essen, London, Madrid, Milan", "Researcher in Atlanta: Paris, Lima"))
    screen.act("Take a card", "Paris")
    expect(screen.log).to_contain_text("The Researcher gives Paris to the Scientist.")
    screen.choose("Discover a cure")
    kept = screen.dialog.get_by_role("button", pressed=True).first.inner_text().strip()
    spare = screen.dialog.locator("[aria-pressed=false]").inner_text().strip()
    screen.choose(kept)
    expect(screen.button("Confirm")).to_be_disabled()
    screen.act(spare, "Confirm")
    assert (screen.game.position()["cured"], player(screen.game, "Scientist")["hand"]) == (["blue"], [kept])


def test_the_dispatcher(screen):
    screen.open(scenario("Dispatcher in Atlanta: Tokyo", "Medic in Lima"))
    screen.press(screen.page.locator("[data-pawn='1']"))
    screen.go("Santiago")
    screen.go("Atlanta")
    screen.card("Tokyo")
    screen.act("Direct Flight", "Medic")
    screen.choose("Move the Dispatcher")
    screen.go("Tokyo")
    assert screen.moves == [
        "drive Santiago, Medic",
        "join Atlanta, Medic",
        "direct Tokyo, Medic",
        "join Tokyo, Dispatcher",
    ]


def test_the_operations_expert_moves_the_last_station_and_flies(screen):
    stations = ["Atlanta", "Miami", "Bogota", "Lima", "Chicago", "Montreal"]
    screen.open(scenario("Operations Expert in Washington: Essen, Lagos", OTHER, stations=stations, actions=2))
    screen.choose("Build a station")
    screen.go("Lima")
    screen.point("Delhi")
    with screen.moving():
        screen.dialog.get_by_role("button", name="Lagos").click()
    assert screen.moves == ["build Lima", "operations-flight Delhi, Lagos"]


def test_the_contingency_planner_stores_and_plays_an_event(screen):
    screen.open(scenario("Contingency Planner in Atlanta", OTHER, player_discard=["Airlift", "Forecast"]))
    screen.act("Store an event", "Airlift")
    screen.card("Airlift")
    screen.choose("Play Airlift")
    screen.point("Sydney")
    screen.act("Researcher")
    assert screen.moves == ["store Airlift", "airlift Sydney, Researcher"]


def test_events_out_of_turn_and_in_an_epidemic(screen):
    holder = "Researcher in Lima: Government Grant, One Quiet Night, Resilient Population"
    screen.open(scenario("Scientist in Atlanta", holder, draw="Epidemic, Paris", bottom="Delhi"))
    screen.card("Government Grant")
    screen.act("Play Government Grant", "Choose from a list", "Cairo")
    screen.act("End turn")
    screen.expect_phase("intensify")
    screen.card("One Quiet Night")
    expect(screen.dialog).to_contain_text("One Quiet Night cannot be played at this moment")
    screen.choose("Close")
    screen.card("Resilient Population")
    screen.act("Remove the Infection card of Delhi")
    screen.card("One Quiet Night")
    screen.act("Play One Quiet Night")
    played = ["government-grant Cairo", "pass", "continue", "resilient-population Delhi", "one-quiet-night"]
    assert (screen.moves, screen.game.turn) == (played, 1)


def test_forecast_by_dragging(screen):
    screen.open(scenario("Scientist in Atlanta: Forecast", OTHER, infect="Algiers, Bogota, Cairo, Delhi, Essen, Lima"))
    screen.card("Forecast")
    screen.act("Play Forecast")
    rows = screen.dialog.get_by_role("listitem")
    top = rows.first.bounding_box()
    rows.filter(has_text="Delhi").locator("strong").hover()
    screen.page.mouse.down()
    screen.page.mouse.move(top["x"] + top["width"] / 3, top["y"] + top["height"] / 2, steps=8)
    expect(rows.filter(has_text="Algiers").locator("b")).to_have_text("2")
    expect(screen.page.locator("#dnd-action-dragged-el")).to_be_visible()
    screen.page.mouse.up()
    expect(screen.page.locator("#dnd-action-dragged-el")).to_have_count(0)
    screen.act("Draw Lima sooner", "Keep this order")
    assert screen.game.position()["infection_deck"][:6] == ["Delhi", "Algiers", "Bogota", "Cairo", "Lima", "Essen"]


def test_a_held_event_does_not_nag_but_hold_stops_the_game(screen):
    screen.open(scenario("Scientist in Atlanta: Airlift", OTHER))
    screen.act("End turn")
    assert screen.game.turn == 1
    screen.choose("Hold")
    expect(screen.button("Hold")).to_have_attribute("aria-pressed", "true")
    screen.act("End turn")
    screen.expect_phase("infect")
    screen.act("Continue")
    assert (screen.game.turn, screen.game.phase) == (0, "actions")


def test_closed_hands_are_handed_over_behind_a_curtain(screen):
    screen.open(scenario("Medic in Lima: Paris", "Scientist in Lima: Tokyo", rules={"hands": "closed"}))
    screen.choose("Show my hand")
    expect(screen.seats).to_contain_text("Paris")
    expect(screen.seats).not_to_contain_text("Tokyo")
    screen.act("End turn")
    expect(screen.dialog).to_contain_text("Pass the screen to the Scientist")
    expect(screen.seats).not_to_contain_text("Paris")
    screen.choose("Show my hand")
    expect(screen.seats).to_contain_text("Tokyo")


def test_a_turn_by_keyboard_alone(screen):
    screen.open(scenario("Scientist in Atlanta: Miami", OTHER, cubes={"yellow": "Miami 1"}))
    keys = screen.page.keyboard

    def tab_to(target):
        for _ in range(25):
            keys.press("Tab")
            if target.evaluate_all("found => found.includes(document.activeElement)"):
                return
        raise AssertionError(f"Tab never comes to {target}")

    tab_to(screen.page.locator("[data-place]"))
    with screen.moving():
        keys.press("w")
        keys.press("Enter")
    tab_to(screen.button("Travel"))
    keys.press("Enter")
    expect(screen.button("Miami")).to_contain_text("1 action")
    with screen.moving():
        keys.type("mia\n")
    with screen.moving():
        keys.press("1")
    tab_to(screen.button("Build a research station"))
    with screen.moving():
        keys.press("Space")
    with screen.moving():
        keys.press("e")
    assert screen.moves == ["drive Washington", "drive Miami", "treat yellow", "build", "continue"]


def test_a_turn_on_a_phone(open_screen):
    phone = open_screen(PHONE)
    phone.open(scenario(f"Medic in Atlanta: {BLUES}, Tokyo, Lagos", OTHER, cubes={"yellow": "Miami 2"}, draw="Cairo"))
    phone.act("Discover a cure", "Confirm")
    phone.go("Miami")
    phone.act("Treat yellow")
    phone.card("Tokyo")
    phone.act("Fly direct to Tokyo")
    expect(phone.page.locator("[data-pawn='0']")).to_be_in_viewport()
    phone.act("End turn")
    assert phone.moves == [f"cure blue, {BLUES}", "drive Miami", "treat yellow", "direct Tokyo", "continue"]
    phone.choose("Menu", "Log")
    expect(phone.dialog.get_by_text("Turn 2")).to_be_in_viewport()
    assert phone.page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
