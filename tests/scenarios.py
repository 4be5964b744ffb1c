"""Sets up a game from the few facts that a test cares about."""

import json

import pytest

from pandemic import Game, IllegalMove


def names(text):
    return [name.strip() for name in text.split(",") if name.strip()]


def position(*players, cubes=None, draw="", deck=None, infect="", bottom="", rules=None, **keys):
    """`players` are like "Medic in Paris: Lima, Airlift", the first on turn. `cubes` is like {"blue": "Paris 3"}.

    `draw` is the top of the Player deck, or `deck` all of it. `infect` and `bottom` are the ends of the Infection
    deck, each from the top down. Other cities follow in the board's order. `keys` are any keys of a position.
    """
    rules = rules or {}
    seats = []
    for line in players or ("Scientist in Atlanta", "Researcher in Atlanta"):
        pawn, _, hand = line.partition(":")
        role, city = pawn.split(" in ")
        seats.append({"role": role, "city": city, "hand": names(hand)})
    placed = {}
    for colour, text in (cubes or {}).items():
        for entry in names(text):
            placed.setdefault(entry[:-2], {})[colour] = int(entry[-1])
    cities = [place.name for place in Game.new(seed=0, **rules).board.places if place.is_city]
    dealt = names(draw) + keys.get("player_discard", []) + [card for seat in seats for card in seat["hand"]]
    known = names(infect) + names(bottom) + keys.get("infection_discard", [])
    return {
        "rules": rules,
        "players": seats,
        "cubes": placed,
        "player_deck": names(draw) + [city for city in cities if city not in dealt] if deck is None else names(deck),
        "infection_deck": names(infect) + [city for city in cities if city not in known] + names(bottom),
        **keys,
    }


def scenario(*players, **facts):
    return Game.from_position(position(*players, **facts))


def play(game, script):
    """Plays moves separated by semicolons. "until PHASE" plays `continue` until then."""
    for line in map(str.strip, script.split(";")):
        if line.startswith("until "):
            while game.phase != line.removeprefix("until "):
                game.play("continue")
        else:
            game.play(line)
    return game


def reloaded(game):
    return Game.from_position(json.loads(json.dumps(game.position())))


def cubes(game, colour):
    return {place: held[colour] for place, held in game.position()["cubes"].items() if colour in held}


def moves(game, verb=None):
    return sorted(str(move) for move in game.legal_moves() if verb in (None, move.verb))


def player(game, role):
    return next(seat for seat in game.position()["players"] if seat["role"] == role)


def hand(game, role):
    return set(player(game, role)["hand"])


def refusal(game, move, seat=None):
    """The reason why the move is refused. The refusal must leave the game as it was."""
    before = game.position()
    with pytest.raises(IllegalMove) as refused:
        game.play(move, seat)
    assert game.position() == before
    return str(refused.value)


def end_turn(game):
    """Lets the rest of the turn go by. Returns the phases in which the game stopped for `continue`."""
    turn = game.turn
    if game.phase == "actions":
        game.play("pass")
    stops = []
    while game.turn == turn and not game.result:
        stops.append(game.phase)
        game.play("continue")
    return stops


def after_turn(*players, **facts):
    """The scenario after one turn in which nobody did anything."""
    game = scenario(*players, **facts)
    end_turn(game)
    return game


def happenings(game, kind):
    return [happening for happening in game.log if happening.kind == kind]
