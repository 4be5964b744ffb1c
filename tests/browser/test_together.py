"""Several browsers at one table of a shared server."""

import itertools
import re

import pytest
from playwright.sync_api import expect

from pandemic import Game
from tests.browser.clicking import click
from tests.browser.screen import PHONE
from tests.scenarios import scenario
from tests.serving import Server

YOUR_TURN = re.compile("Your turn")
# The next message is lost, and the connection with it.
DROP = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.close(); };
}"""


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("shared"), shared=True)
    yield server
    server.stop()


def host(screen, game):
    """Returns the players' link, with the dialog still open."""
    screen.page.goto(f"/game/{screen.page.request.post('/api/records', data=game.record()).json()['id']}")
    screen.ready().choose("Invite friends")
    screen.page.get_by_label("Your name").fill("Ann")
    screen.choose("Make the link")
    link = screen.dialog.get_by_label("The link", exact=True)
    expect(link).to_have_value(re.compile("/join#"))
    return link.input_value()


def join(screen, link, name):
    screen.page.goto(link)
    screen.page.get_by_label("Your name").fill(name)
    screen.choose("Join the game")
    return screen.ready()


def hand(screen, role, to):
    screen.dialog.get_by_label(f"Who plays the {role}").select_option(label=to)
    expect(screen.dialog.get_by_label(f"Who plays the {role}").locator(":checked")).to_have_text(to)


def go_on_until(screens, reached):
    """Whoever's tab says so ends their turn, continues, or discards."""
    for screen in itertools.islice(itertools.cycle(screens), 20_000):
        if reached(screens[0].game):
            return
        way_on = screen.page.locator("[data-busy=false] :is(.proceed[aria-disabled=false], [value^=discard])")
        if YOUR_TURN.search(screen.page.title()):
            way_on.evaluate_all("buttons => buttons[0]?.click()")
        screen.page.wait_for_timeout(15)
    pytest.fail("The table stalled.")


def test_three_people_and_a_bot_play_a_whole_game(open_screen, shared):
    roles = ["Medic", "Scientist", "Researcher", "Quarantine Specialist"]
    ann, bob, cy = open_screen(on=shared), open_screen(PHONE, on=shared), open_screen(on=shared)
    link = host(ann, Game.new(roles=roles, epidemics=6, seed=35))
    join(bob, link, "Bob"), join(cy, link, "Cy")
    hand(ann, roles[3], "Quick bot")
    ann.dialog.get_by_label("Instant").click()
    ann.choose("Close")
    expect(ann.page).to_have_title(YOUR_TURN)
    expect(cy.dock).to_contain_text("Waiting for Ann")

    bob.choose("Show the whole map")
    game = bob.game
    click(bob, game, game.parse("airlift Paris, Medic"))
    expect(ann.page.locator("[data-pawn='0']")).to_have_attribute("data-at", "Paris")

    ann.page.evaluate(DROP)
    ann.go("Milan")
    assert ann.moves == ["airlift Paris, Medic", "drive Milan"]

    go_on_until([ann, bob], lambda game: game.turn == 1)
    bob.page.goto("about:blank")
    expect(cy.dock).to_contain_text("Waiting for Bob (away)")
    ann.choose("Hand the seat over")
    hand(ann, "Scientist", "Cy")
    ann.choose("Close")
    expect(cy.page).to_have_title(YOUR_TURN)
    cy.ready().go("Miami")
    bob.page.go_back()

    go_on_until([ann, cy], lambda game: game.result)
    for screen in (ann, bob, cy):
        expect(screen.dialog.get_by_role("heading", name="The world is")).to_be_visible()
    assert any(move.seat == 3 and move.cost for move in ann.game.history())


def test_chat_pointing_consent_and_a_stranger(open_screen, shared):
    ann, bob = open_screen(on=shared), open_screen(on=shared)
    link = host(ann, scenario("Medic in Lima", "Scientist in Lima: Lima"))
    ann.dialog.get_by_label("Ask them first").click()
    ann.choose("Close")
    bob.page.goto(ann.page.url)
    expect(bob.page.get_by_role("heading")).to_contain_text("has not joined")
    join(bob, link, "<i>Bob</i>")

    bob.page.get_by_label("Say something").fill("<img src=x> hello")
    bob.page.keyboard.press("Enter")
    expect(ann.page.get_by_role("region", name="Chat")).to_contain_text("<i>Bob</i> <img src=x> hello")
    bob.point("Paris")
    expect(ann.page.locator("[data-ping=Paris]")).to_have_text("<i>Bob</i>")
    ann.choose("Point or suggest")
    ann.point("Bogota"), ann.point("Miami")
    ann.choose("Suggest")
    expect(bob.page.locator("[data-ping=Miami]")).to_have_text("Ann")
    assert ann.moves == []

    ann.choose("Take Lima")
    expect(bob.page).to_have_title(YOUR_TURN)
    bob.act("Agree")
    assert ann.moves == ["take Lima, Scientist"]


def test_a_bot_is_chosen_in_the_form_and_plays_its_seat(screen):
    screen.page.goto("/")
    screen.choose("Set up a game")
    screen.dialog.get_by_label("Who has seat 2").select_option(label="Random bot")
    screen.choose("Start the game")
    expect(screen.ready().seats).to_contain_text("Random bot")
    screen.choose("Invite friends")
    screen.dialog.get_by_label("Instant").click()
    screen.choose("Close")
    go_on_until([screen], lambda game: any(move.seat == 1 for move in game.history()))
