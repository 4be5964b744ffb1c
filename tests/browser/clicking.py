"""Makes any legal move by clicking, as a player who meant that move would."""

from itertools import takewhile

from pandemic.server.tables.ledger import Ledger


def answer_questions(screen, move, revision):
    """Gives each of the move's targets that the table asks for."""
    same = f"[data-revision='{revision}']"
    asking = screen.page.locator(f"body:has({same}) [data-asking], [data-busy=false]:not({same})").last
    while question := asking.get_attribute("data-asking"):
        form, _, index = question.partition(" ")
        target = move.targets[int(index)] if index and int(index) < len(move.targets) else None
        if form == "map":
            screen.point(target.name) if target else screen.choose(move.label)
        elif form == "target":
            screen.press(screen.dialog.locator(f'[value="{answer_for(move, target)}"]'))
        elif form == "verb":
            screen.press(screen.dialog.locator(f'[value="{move.verb}"], [value="{move}"]'))
        else:
            names = [target.name for target in move.targets]
            for button in screen.dialog.locator("[aria-pressed]").all():
                if (button.get_attribute("aria-pressed") == "true") != (button.inner_text().strip() in names):
                    screen.press(button)
            screen.choose("Confirm")


def answer_for(move, target):
    if target and target.kind == "seat":
        return [move.state.role(seat).name for seat in range(move.state.players)].index(target.name)
    return target.name if target else ""


def awaited(screen, game):
    return game.phase != "actions" and screen.page.locator("[data-asking]").count()


def click(screen, game, move):
    revision = screen.saved.revision
    is_asked = awaited(screen, game)
    if is_asked and (move.anytime or not move.targets) and screen.dialog.count():
        screen.choose("Close")
    if is_asked and move.targets and not move.anytime:
        pass  # The table has begun to ask by itself.
    elif move.verb in ("pass", "continue"):
        screen.press(screen.button("End turn" if game.phase in ("actions", "draw") else "Continue", screen.dock))
    elif move.travel and not move.spends:
        if len({other.pawn for other in game.legal_moves() if other.travel}) > 1:
            screen.choose(f"Move the {game.roles[move.pawn]}")
        screen.point(move.targets[0].name)
    elif move.travel or move.title in move.spends:
        screen.card(move.spends[0] if move.travel else move.title)
    else:
        screen.press(screen.dock.locator(f'[value="{move.verb}"], [value="{move}"]'))
    answer_questions(screen, move, revision)


def put_in_order(screen, cards):
    names = screen.dialog.get_by_role("listitem").locator("strong")
    names.first.wait_for()
    for position, card in enumerate(cards):
        for _ in range(names.all_inner_texts().index(card) - position):
            screen.choose(f"Draw {card} sooner")
    screen.act("Keep this order")


def click_through(screen, game, moves):
    """Opens the game, and makes these moves in it."""
    game, moves = game.copy(), list(moves)
    game_id = screen.server.add(game)
    for seat in range(len(game.roles)):
        Ledger(screen.server.store, game_id).set_pauses(seat, "always")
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
