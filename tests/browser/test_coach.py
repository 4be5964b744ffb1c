import re

import pytest
from playwright.sync_api import expect

from pandemic.coach import daily
from pandemic.coach.puzzles import puzzle
from tests.browser.clicking import click
from tests.browser.looks import cut_off, violations
from tests.browser.screen import LAPTOP, PHONE
from tests.coach.positions import on_the_brink, one_cure_from_winning, thrown_away

ON_BOTH = pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])


def assert_accessible(screen):
    assert violations(screen) == []
    assert screen.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@ON_BOTH
def test_a_hint_comes_when_asked_and_one_undo_takes_its_plan_back(open_screen, device):
    screen = open_screen(device).open(on_the_brink())
    panel = screen.page.get_by_role("region", name="Hint")
    expect(panel).to_have_count(0)
    assert screen.server.store.marks(screen.saved.id) == {}

    screen.choose(*(["Menu", "Hint"] if screen.touch else ["Hint"]))
    expect(panel).to_contain_text("Cairo has 3 cubes and a 100% chance of being drawn.")
    expect(panel).to_contain_text("at the quick bot's level")
    expect(screen.page.locator("[data-ping=Cairo]").last).to_contain_text("1: Treat")
    assert screen.page.locator("[data-route]").count() > 1
    assert screen.touch or cut_off(screen.seats.get_by_role("button").or_(screen.button("Play plan"))) == []
    assert_accessible(screen)

    screen.choose("Plan 2")
    screen.act("Play plan 2")
    expect(panel).to_have_count(0)
    assert len(screen.moves) > 1
    screen.act("Undo")
    assert screen.moves == []


@ON_BOTH
def test_a_review_shows_the_better_turn_which_can_be_played_on(open_screen, device):
    screen = open_screen(device).open(thrown_away())
    reviewed = screen.saved
    screen.choose("Review")
    panel = screen.page.get_by_role("region", name="Review")
    expect(panel).to_contain_text(re.compile(r"This choice cost \d\d+ points"))
    expect(panel).to_contain_text("It wins the game.")
    expect(screen.page.locator("[data-ping=Atlanta]").last).to_contain_text("Better: Cure")
    expect(screen.page.get_by_role("region", name="Chance to win")).to_contain_text(re.compile(r"Choices \u2212\d\d"))
    assert_accessible(screen)

    screen.choose("Next turn")
    expect(panel).to_contain_text("nothing better")
    screen.choose("Turn 1:", "Play on from here")
    screen.expect_phase("actions")
    expect(panel).to_have_count(0)
    screen.ready().go("Atlanta")
    click(screen, screen.game, screen.game.parse("cure blue"))
    assert screen.game.result == "won"
    assert screen.server.store.load(reviewed.id) == reviewed


def test_the_daily_deal_ends_beside_the_champions_result(open_screen, monkeypatch):
    monkeypatch.setattr(daily, "deal", lambda _: one_cure_from_winning(deck=""))  # Quick for the champion.
    screen = open_screen(LAPTOP | {"permissions": ["clipboard-read", "clipboard-write"]})
    screen.page.goto("/")
    screen.page.get_by_role("link", name="Daily deal").click()
    expect(screen.page.get_by_role("region", name="Today")).to_contain_text("Won in 1 turn")
    assert_accessible(screen)
    screen.choose("Play today's deal")
    screen.ready().act("End turn")

    expect(screen.dialog).to_contain_text("The champion did better")
    assert_accessible(screen)
    screen.choose("Copy")
    expect(screen.dialog).to_contain_text("Copied")
    assert screen.page.evaluate("navigator.clipboard.readText()").startswith("Pandemic daily 2")
    screen.page.goto("/daily")
    expect(screen.page.get_by_role("region", name="Today")).to_contain_text("The champion did better")


def test_a_puzzle_is_failed_tried_again_and_solved(open_screen):
    screen = open_screen()
    screen.page.goto("/puzzles")
    expect(screen.button("Puzzle 100")).to_be_visible()
    assert_accessible(screen)
    screen.choose("Play puzzle 1")
    screen.ready().act("End turn")
    failed = screen.page.url
    screen.choose("Try again")
    expect(screen.page).not_to_have_url(failed)
    for written in puzzle(1).solution:
        game = screen.ready().game
        click(screen, game, game.parse(written))
    screen.press(screen.dialog.get_by_role("link", name="All puzzles"))
    expect(screen.button("Puzzle 1, solved")).to_be_visible()
