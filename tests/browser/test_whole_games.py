"""Recorded games, played again from the deal by clicking alone."""

from itertools import takewhile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pandemic import Game

RECORDS = Path(__file__).parent.parent / "records"


def answer_questions(screen, move, revision):
    """Gives each of the move's targets that the table asks for."""
    asking = screen.page.locator(f"[data-asking], [data-busy=false]:not([data-revision='{revision}'])")
    while kind := asking.last.get_attribute("data-asking"):
        names = [target.name for target in move.targets if target.kind == kind]
        if kind == "place":
            screen.point(names[0])
        elif kind == "cards":
            for button in screen.dialog.locator("[aria-pressed]").all():
                if (button.get_attribute("aria-pressed") == "true") != (button.inner_text().strip() in move.spends):
                    button.click()
            screen.choose("Confirm")
        else:
            screen.press(screen.dialog.get_by_role("button", name=(names or [move.state.role(move.seat).name])[0]))


def click(screen, game, move):
    revision = screen.saved.revision
    if move.verb in ("pass", "continue"):
        screen.choose("End turn" if game.phase in ("actions", "draw") else "Continue")
    elif move.travel and not move.spends:
        if game.roles[game.turn] == "Dispatcher":
            screen.choose(f"Move the {game.roles[move.pawn]}")
        screen.point(move.targets[0].name)
    elif move.travel or move.anytime:
        screen.card(move.spends[0])
        choices = screen.dialog.get_by_role("button")
        screen.press(choices.filter(has_text=move.title).or_(choices.filter(has_text=move.label)))
    else:
        named = screen.dock.get_by_role("button", name=move.label, exact=True)
        screen.press(named.or_(screen.button(f"{move.title}…", screen.dock)))
    answer_questions(screen, move, revision)


def put_in_order(screen, cards):
    names = screen.dialog.get_by_role("listitem").locator("strong")
    names.first.wait_for()
    for position, card in enumerate(cards):
        for _ in range(names.all_inner_texts().index(card) - position):
            screen.choose(f"Draw {card} sooner")
    screen.act("Keep this order")


@pytest.mark.parametrize(("name", "title"), [("won", "The world is saved"), ("lost", "The world is lost")])
def test_a_whole_game(screen, name, title):
    recorded = Game.from_record((RECORDS / f"{name}.txt").read_text())
    game, moves = recorded.after(0), recorded.history()
    game_id = screen.server.add(game)
    for seat in range(len(game.roles)):
        screen.server.store.set_pauses(game_id, seat, "always")
    screen.page.goto(f"/game/{game_id}")
    screen.ready()

    while moves:
        batch = list(takewhile(lambda move: move.verb == "next", moves))
        if batch:
            put_in_order(screen, [move.targets[0].name for move in batch])
        elif moves[0].verb == "pass" and moves[1].anytime:
            moves[:2] = moves[1], moves[0]  # End turn passes and draws at once, so the event goes first.
            continue
        else:
            batch = moves[: 2 if moves[0].verb == "pass" else 1]
            click(screen, game, moves[0])
        for move in batch:
            game.play(str(move))
        del moves[: len(batch)]

    expect(screen.dialog.get_by_role("heading", name=title)).to_be_visible()
    assert screen.game.position() == recorded.position()
