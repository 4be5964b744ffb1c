"""Tells which roles' powers and which events a game has had, and which of them were used."""

from collections.abc import Iterator

from pandemic import Game, Move


def at_hand(game: Game) -> set[str]:
    """The roles in play, and the events in anyone's hand."""
    state = game.state
    return {*game.roles, *(card.name for card in state.rules.event_cards if state.holder(card.id) >= 0)}


def play_noting_powers(game: Game, move: Move) -> set[str]:
    """Plays the move, and returns the roles and events whose power it has used."""
    roles = game.roles
    used = {roles[move.seat]} if _is_special(game, move) else set()
    game.play(move)
    return used | set(_in_happenings(game, move, roles))


def _is_special(game: Game, move: Move) -> bool:
    state = game.state
    role = state.role(move.seat)
    if role.name == "Field Operative":
        return move.verb == "sample-cure"  # Taking a sample is only the way to it.
    if role.name == "Gene Splicer" and move.verb == "cure":
        spent = move.spends  # It plays the move on a copy.
        colours = {state.rules.cure_colour[card.id] for card in state.rules.cards if card.name in spent}
        return len(colours) == 4 and move.targets[0].name != "purple"
    if role.name == "Generalist":
        return move.cost > 0 and move.verb != "pass" and state.actions == 1
    usual = {"Scientist": "cure", "Troubleshooter": "direct", "Epidemiologist": "consult", "Operations Expert": "build"}
    return move.verb in [usual.get(role.name), *(verb.name for verb in role.verbs)]


def _in_happenings(game: Game, move: Move, roles: list[str]) -> Iterator[str]:
    mover = roles[move.seat]
    for happening in game.log_since(game.move_count):
        if happening.kind == "event":
            yield happening.card
        elif happening.kind == "cubes-blocked" and happening.name in roles:
            yield happening.name
        elif happening.kind == "shared" and move.verb in ("give", "take") and roles[happening.seat] == "Researcher":
            if happening.card != game.state.rules.places[game.state.pawn(happening.seat)]:
                yield "Researcher"
        elif happening.kind == "cubes-removed" and happening.seat == move.seat:
            cleared = mover.endswith("Medic") and move.verb == "treat" and happening.count > 1
            if cleared or (mover == "Containment Specialist" and move.travel):
                yield mover
