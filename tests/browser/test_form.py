import re

from playwright.sync_api import expect

from tests.browser.looks import cut_off, violations
from tests.browser.screen import PHONE
from tests.browser.tables import own_board

NAMES = ["東京", "서울", "Москва", "القاهرة", "<i>Łódź</i>", "constructor", "दिल्ली", "Αθήνα"]


def open_form(screen):
    screen.page.goto("/")
    screen.choose("Set up a game")
    return screen.dialog


def test_the_form_follows_the_options_and_explains_before_start(screen):
    form = open_form(screen)
    roles = form.get_by_role("combobox", name="Player 1", exact=True)
    expect(roles).not_to_contain_text("Pharmacist")
    form.get_by_label("State of Emergency").check()
    expect(roles).to_contain_text("Pharmacist")
    expect(roles).not_to_contain_text("Colonel")
    form.get_by_label("Superbug", exact=True).check()
    roles.select_option("Colonel")

    form.get_by_label("Mutation").check()
    expect(form.get_by_role("alert")).to_contain_text("Superbug cannot be combined with Mutation")
    expect(screen.button("Start the game")).to_be_disabled()
    form.get_by_label("Mutation").uncheck()
    form.get_by_label("Heroic").check()
    expect(form).to_contain_text("new to you")
    assert violations(screen) == []
    screen.choose("Play with 5 epidemics", "Start the game")
    game = screen.ready().game
    assert (game.roles[0], game.setup.epidemics, game.rules.challenges) == ("Colonel", 5, ("quarantines", "superbug"))

    form = open_form(screen)
    for remembered in "Standard", "State of Emergency", "Superbug":
        expect(form.get_by_label(remembered, exact=True).first).to_be_checked()
    form.get_by_label("Heroic").check()
    form.get_by_label("Hinterlands").check()
    expect(form).to_contain_text("new to you")
    form.get_by_label("Hinterlands").uncheck()
    expect(form).not_to_contain_text("new to you")


def test_the_form_says_how_hard_the_game_is(screen):
    screen.page.set_viewport_size(PHONE["viewport"])
    form = open_form(screen)
    estimate = form.locator(".difficulty")
    expect(estimate).to_contain_text(re.compile(r"(Gentle|Moderate) The quick bot wins (about|over) \d+% of such"))
    form.get_by_label("Legendary").check()
    form.get_by_label("Superbug", exact=True).check()
    expect(estimate).to_have_text(re.compile(r"Very hard The quick bot wins (under 5|about 1?[05])% of such games"))
    assert cut_off(estimate) == []
    form.get_by_label("Superbug", exact=True).uncheck()
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": own_board(NAMES).encode()}
    form.get_by_label("Introductory").check()
    form.get_by_label("Your own board").set_input_files(file)
    expect(estimate).to_have_count(0)
    expect(screen.button("Start the game")).to_be_enabled()


def test_a_board_is_uploaded_and_its_names_stay_text(screen):
    def upload(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
        form.get_by_label("Your own board").set_input_files(file)

    form = open_form(screen)
    upload(own_board(NAMES).replace("'서울'", "'Seoul'", 1))
    expect(form.get_by_role("alert")).to_contain_text("board.links[1][0]: unknown city 'Seoul'")
    upload(own_board(NAMES))
    expect(form.get_by_role("radio", name="<b>東</b>")).to_be_checked()
    screen.choose("Start the game")
    expect(screen.ready().page.locator("[data-name]")).to_have_text(NAMES)
    screen.go("서울")
    screen.go("Москва")
    assert screen.moves == ["drive 서울", "drive Москва"]
    screen.choose("Risk", "Cities")
    expect(screen.dialog.get_by_role("row")).to_have_count(1 + len(NAMES))


def test_the_beginners_game_says_that_it_has_breathing_room(screen):
    screen.page.goto("/")
    expect(screen.page.get_by_text("the house rule Breathing room")).to_be_visible()
    screen.press(screen.page.get_by_role("button", name="Play", exact=True))
    assert screen.ready().game.rules.house_rules == ("breathing-room",)
    screen.choose("Breathing room")
    expect(screen.dialog).to_contain_text("cause no outbreak")
