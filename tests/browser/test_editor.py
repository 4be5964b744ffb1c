from playwright.sync_api import expect

from tests.browser.looks import violations
from tests.browser.screen import PHONE


def tap(screen, *names):
    for name in names:
        screen.press(screen.page.locator(f'button[value="{name}"]'))


def tab(screen, name):
    screen.press(screen.button(name, screen.page.get_by_role("navigation")))


def test_a_cardboard_table_is_copied_on_a_phone_and_gets_advice(open_screen):
    screen = open_screen(PHONE)
    page = screen.page
    page.goto("/")
    screen.press(page.get_by_role("link", name="Set up a position"))
    page.get_by_label("Quarantines").check()
    tab(screen, "Board")
    tap(screen, "Paris", "Paris", "Paris", "Lima", *["Tokyo"] * 4)
    screen.choose("Add black cubes")
    tap(screen, "Paris")
    assert violations(screen) == []
    screen.choose("Quarantines")
    tap(screen, "Lima", "Lima")

    tab(screen, "Team")
    page.get_by_label("Role").select_option("Scientist")
    tap(screen, "Cairo", "Delhi", "Tehran", "Karachi")
    screen.choose("Pawn")
    tap(screen, "Miami")

    tab(screen, "Decks")
    screen.choose("Add all with cubes", "Epidemic: back on top")
    tap(screen, "Lima")
    screen.choose("Player discards")
    expect(page.get_by_role("status").first).to_contain_text("count the deck")
    page.get_by_label("Cards in the player deck", exact=True).fill("35")
    expect(page.get_by_role("status").first).to_contain_text("17 unlisted discards are guessed")

    tab(screen, "Tracks")
    screen.choose("Outbreaks: one more", "Actions left: one fewer")
    for cured in ("blue", "yellow", "red"):  # With a win in reach, the advice takes no long search.
        page.get_by_label(cured, exact=True).check()
    assert violations(screen) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    page.reload()
    screen.choose("Get advice")
    page.wait_for_url("**/game/*")
    expect(page.get_by_role("button", name="Plan 1: 100%").first).to_be_visible()
    view = screen.game.view()
    assert view["cubes"] == {"Paris": {"blue": 3, "black": 1}, "Lima": {"yellow": 1}}
    assert (view["players"][0]["city"], view["players"][0]["hand_size"]) == ("Miami", 4)
    assert (view["infection_discard"], view["infection_layers"]) == (["Lima"], [["Paris"]])
    assert (view["quarantines"], view["outbreaks"], view["actions"]) == ({"Lima": 2}, 1, 3)
    assert (view["epidemics_drawn"], view["player_deck_size"]) == (1, 35)


def test_the_map_paints_too_and_a_refused_option_changes_nothing(screen):
    page = screen.page
    page.goto("/position")
    page.get_by_label("Superbug").check()
    tab(screen, "Board")
    screen.choose("Add purple cubes")
    screen.point("Cairo")
    expect(page.locator('[data-place="Cairo"] [data-cubes=purple]')).to_have_attribute("data-count", "1")

    tab(screen, "Game")
    page.get_by_label("Mutation").click()
    expect(page.get_by_role("status").first).to_contain_text("cannot be combined")
    expect(page.get_by_label("Mutation")).not_to_be_checked()
    assert violations(screen) == []
    page.get_by_label("Superbug").uncheck()
    expect(page.locator("[data-cubes=purple]")).to_have_count(0)
    expect(page.get_by_role("status").first).not_to_contain_text("cannot")
