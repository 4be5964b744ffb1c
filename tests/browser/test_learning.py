import re

import pytest
from playwright.sync_api import expect

from pandemic import Game
from pandemic.coach.lessons import find, lessons
from tests.browser.clicking import click
from tests.browser.looks import violations
from tests.browser.screen import LAPTOP, PHONE


def guide(screen):
    return screen.page.get_by_role("region", name="Your goal")


def begin(screen, name):
    expect(screen.dialog).to_contain_text(find(name).title)
    screen.choose("Begin")
    screen.ready()


def open_lesson(screen, name):
    screen.page.goto("/learn")
    screen.choose(find(name).title)
    begin(screen, name)


def follow(screen, name):
    """Does by clicking what each step asks for."""
    for number, step in enumerate(find(name).steps):
        expect(guide(screen)).to_have_attribute("data-step", str(number))
        expect(guide(screen)).to_contain_text(step.text.replace("**", ""))
        for text in step.moves[:-1] if step.moves[0] == "pass" else step.moves:
            game = screen.game
            with screen.moving():
                click(screen, game, game.parse(text))
    expect(screen.dialog).to_contain_text("Well done")


@pytest.mark.parametrize(
    ("first", "device"), [("moving", PHONE), ("quarantines", LAPTOP)], ids=["basics", "challenges"]
)
def test_every_lesson_of_a_course_can_be_finished_one_after_the_other(open_screen, first, device):
    screen = open_screen(device)
    course = [name for name, lesson in lessons().items() if lesson.course == lessons()[first].course]
    open_lesson(screen, first)
    follow(screen, first)
    for name in course[1:]:
        screen.choose("Next lesson")
        begin(screen, name)
        follow(screen, name)
    screen.press(screen.dialog.get_by_role("link", name="All lessons"))
    expect(screen.page.get_by_text("6 of 6 done")).to_be_visible()
    assert violations(screen) == []


def test_a_phones_map_glides_all_the_way_to_the_lessons_city(open_screen):
    screen = open_screen(PHONE, animation="normal")
    open_lesson(screen, "flying")
    expect(screen.page.locator("[data-place=Johannesburg]")).to_be_in_viewport(ratio=1)


def test_a_stray_player_is_told_and_goes_on_from_the_same_step(screen):
    open_lesson(screen, "moving")
    screen.act("Show me")
    screen.go("Santiago")
    expect(guide(screen)).to_contain_text("can no longer be done")
    assert violations(screen) == []
    screen.choose("Try again")
    expect(guide(screen)).to_contain_text("Press Treat blue")
    assert screen.moves == ["drive Chicago"]
    assert screen.saved.id not in [saved.id for saved in screen.server.store.recent(1000)]


def test_the_rules_are_one_click_from_the_table_and_answer_a_question(screen):
    screen.open(Game.new(roles=["Medic", "Scientist"], house_rules=["exposure"], seed=1)).choose("Rules")
    found = screen.dialog.get_by_role("region", name="Rules")
    expect(found).to_contain_text(re.compile("This game.*Medic.*Exposure.*Setting up.*Superbug", re.DOTALL))
    for question, first_topic, answer in [
        ("how many cards can I keep?", "Drawing", "seven cards"),
        ("hand limit", "Drawing", "seven cards"),
        ("Slippery", "Virulent Strain", "outbreak"),
        ("outbreaks", "Infecting", "fourth cube"),
    ]:
        screen.dialog.get_by_role("searchbox").fill(question)
        expect(found.get_by_role("heading").first).to_have_text(first_topic)
        expect(found).to_contain_text(answer)
    assert violations(screen) == []
    screen.dialog.get_by_role("searchbox").fill("<b>(zebra constructor")
    expect(found).to_contain_text("Nothing in the rules")
