"""What holds at every moment of every game, under any options and on any board."""

import json
import pickle
import random
from collections import Counter

from hypothesis import given

from pandemic import Game, IllegalMove
from pandemic.fields import fold
from tests.random_games import games, moments, random_game, random_move, seeded
from tests.scenarios import moves, reloaded


def player_cards(game, position):
    """Wherever they are, but for the ordinary Epidemics, which vanish."""
    cards = position["player_deck"] + position["player_discard"] + position["drawn"] + game.view()["removed"]
    cards += [entry["card"] for entry in position["face_up"]]
    for player in position["players"]:
        cards += [*player["hand"], player.get("stored")]
    return Counter(card for card in cards if card not in (None, "Epidemic"))


def check_cubes(game, position):
    supply = game.summary().supply
    for disease in game.board.diseases:
        colour = disease.name
        placed = [held[colour] for held in position["cubes"].values() if colour in held]
        elsewhere = position.get("samples", {}).get(colour, 0)
        elsewhere += position["cubes_lost"] if position.get("virulent_strain") == colour else 0
        assert supply[colour] >= 0 and supply[colour] + sum(placed) + elsewhere == disease.cubes
        assert set(placed) <= {1, 2, 3}
        if not game.result:
            assert (colour in position["eradicated"]) == (colour in position["cured"] and not placed)


def check_pieces(game, position):
    summary, factories = game.summary(), position.get("factories", {})
    left = {status.title: status.value for status in summary.statuses}
    assert summary.stations_left >= 0
    assert summary.stations_left + len(position["stations"]) + len(factories) == game.board.stations
    assert len(set(position["stations"])) == len(position["stations"]) and len(factories) <= 4
    assert sum(factories.values()) + sum(position.get("doses", [])) + left.get("Doses in the supply", 24) == 24
    assert set(position["quarantines"].values()) <= {1, 2}
    if "Quarantine markers left" in left:
        # Markers that a departed Colonel brought stay on the board.
        markers = 6 if "Colonel" in game.roles else max(4, min(len(position["quarantines"]), 6))
        assert len(position["quarantines"]) + left["Quarantine markers left"] == markers
    if game.phase == "actions":
        assert all(len(p["hand"]) <= limit for p, limit in zip(position["players"], summary.hand_limits, strict=True))


@seeded(60)
@given(games())
def test_cubes_cards_and_pieces_are_conserved(start):
    game, luck = start
    removed = []
    game.listen(lambda happening: happening.kind == "infection-card-removed" and removed.append(happening))
    first = game.position()
    cards = player_cards(game, first)
    assert set(cards.values()) == {1}
    for _ in moments(game, luck, 0.5):
        position = game.position()
        check_cubes(game, position)
        check_pieces(game, position)
        assert player_cards(game, position) == cards
        infections = Counter(position["infection_deck"] + position["infection_discard"])
        assert infections <= Counter(first["infection_deck"] + first["infection_discard"])
        out = game.view()["infection_removed"]
        assert infections.total() + len(out) == len(game.state.rules.infection_cards)
        if "patient_zero" not in position and not position["rules"]["expansions"]:
            assert len(out) == len(removed)


def random_text(game, luck):
    """A move that names real things, and is seldom legal."""
    rules, position = game.state.rules, game.position()
    near = [name for player in position["players"] for name in (player["city"], *player["hand"])]
    names = {"seat": game.roles, "colour": rules.colours, "number": ["0", "1", "2"]}
    names |= {"infection-card": rules.infection_cards, "role": [role.name for role in rules.roles]}
    verb = luck.choice(list(rules.verbs))
    pools = [names.get(kind) or verb.words or luck.choice([near, rules.places]) for kind in verb.arguments]
    arguments = [luck.choice(pool) for pool in pools[: len(pools) - (luck.random() < 0.3)]]
    return f"{verb.name} {', '.join(arguments)}".strip()


@seeded(30)
@given(games())
def test_every_listed_move_plays_and_no_other_does(start):
    game, luck = start
    for _ in moments(game, luck, 0.04):
        listed = {str(move): move for move in game.legal_moves()}
        assert len(set(map(fold, listed))) == len(game.legal_moves())
        assert bool(listed) == bool(game.awaited) == (game.result is None)
        assert sum(len(game.legal_moves(seat)) for seat in range(len(game.roles))) == len(listed)
        position = game.position()
        for text in luck.sample(sorted(listed), min(len(listed), 25)):
            move, twin = listed[text], game.copy()
            assert game.parse(text.upper(), move.seat).code == move.code and move.label
            twin.play(text)
            assert twin.can_undo != move.reveals
            if move.pawn is not None:
                assert position["players"][move.pawn]["city"] != twin.position()["players"][move.pawn]["city"]
            if twin.can_undo:
                twin.undo()
                assert twin.position() == position
        for text in (random_text(game, luck) for _ in range(25)):
            try:
                meant = game.parse(text)
            except IllegalMove as refusal:
                assert text not in listed and str(refusal)
            else:  # A cure may leave out its cards, and a player may name their own pawn.
                assert str(meant) in listed and (text.startswith(str(meant)) or str(meant).startswith(text))


def future(game, seed, length=12):
    luck = random.Random(seed)
    for _ in range(length):
        if not game.result:
            game.play(random_move(game, luck))
    return game.position()


@seeded(40)
@given(games())
def test_a_position_restores_the_game_and_its_future(start):
    game, luck = start
    for _ in moments(game, luck, 0.06):
        twin = reloaded(game)
        assert (twin.position(), twin.view(0), twin.summary()) == (game.position(), game.view(0), game.summary())
        assert moves(twin) == moves(game)
        assert future(twin, game.move_count) == future(game.copy(), game.move_count)


@seeded(30)
@given(games())
def test_a_record_and_a_pickle_restore_the_game(start):
    game, luck = start
    heard = []
    game.listen(heard.append)
    for _ in moments(game, luck, 0):
        twin = pickle.loads(pickle.dumps(game)) if luck.random() < 0.5 else Game.from_record(game.record())
        assert (twin.position(), twin.can_undo) == (game.position(), game.can_undo)
    assert (twin.record(), twin.log_since(1)) == (game.record(), heard)


def with_other_secrets(game, seat, luck, keep_luck=False):
    """Shuffles what the seat cannot see. `keep_luck` leaves the seed and the next cards of both decks as they are."""
    position = game.position()
    rules = game.state.rules
    holdable = {card.name for card, family in zip(rules.cards, rules.family_of, strict=True) if family.held}
    holdable -= {card.name for card, family in zip(rules.cards, rules.family_of, strict=True) if family.pile_bit}
    deck = position["player_deck"]
    spots = [(deck, depth) for depth in range(max(position["seen_on_top"], 6 * keep_luck), len(deck))]
    for other, player in enumerate(position["players"]):
        if other != seat and position["rules"]["hands"] == "closed":
            spots += [(player["hand"], n) for n, card in enumerate(player["hand"]) if card not in player["shown"]]
    spots = [(pile, index) for pile, index in spots if pile[index] in holdable]
    cards = luck.sample([pile[index] for pile, index in spots], len(spots))
    for (pile, index), card in zip(spots, cards, strict=True):
        pile[index] = card
    if not keep_luck:
        position["seed"] += luck.choice([-1, 1]) if position["seed"] else 1
        layers = [luck.sample(layer, len(layer)) for layer in position["infection_layers"]]
        known = [card for layer in layers for card in layer]
        rest = position["infection_deck"][len(known) :]
        position["infection_deck"] = known + luck.sample(rest, len(rest))
    return Game.from_position(position)


@seeded(40)
@given(games())
def test_a_view_leaks_nothing_and_a_game_dealt_from_it_agrees(start):
    game, luck = start
    for _ in moments(game, luck, 0.08):
        seat = luck.choice([None, *range(len(game.roles))])
        view = game.view(seat)
        assert not {"seed", "player_deck", "infection_deck"} & set(view)
        other = with_other_secrets(game, seat, luck)
        assert (other.view(seat), other.summary()) == (view, game.summary())
        dealt = Game.from_view(json.loads(json.dumps(view)), luck.getrandbits(64))
        assert (dealt.view(seat), dealt.summary()) == (view, game.summary())
        assert reloaded(dealt).position() == dealt.position()


@seeded(40)
@given(games())
def test_with_closed_hands_stops_and_refusals_depend_on_public_facts(start):
    game, luck = start
    position = game.position()
    game = Game.from_position(position | {"rules": position["rules"] | {"hands": "closed"}, "player_piles": []})
    for _ in moments(game, luck, 0.15):
        seat = luck.randrange(len(game.roles))
        other = with_other_secrets(game, seat, luck, keep_luck=True)
        assert other.awaited == game.awaited
        if set(other.legal_moves(seat)) == set(game.legal_moves(seat)):
            for text in (random_text(game, luck) for _ in range(8)):
                assert answer(game, text, seat) == answer(other, text, seat)
        tried = {"pass", "continue", *(str(random_move(game, luck)) for _ in range(3 * bool(game.awaited)))}
        for text in (text for text in sorted(tried) if text in game.legal_moves() and text in other.legal_moves()):
            if game.parse(text).seat != other.parse(text).seat:
                continue
            one, two = game.copy(), other.copy()
            one.play(text)
            two.play(text)
            assert one.view(seat) == two.view(seat)


def answer(game, text, seat):
    try:
        return game.parse(text, seat, abbreviated=True)
    except IllegalMove as refusal:
        return str(refusal)


def test_the_random_games_reach_rare_moments():
    seen = set()
    for luck in map(random.Random, range(40)):
        if game := random_game(luck):
            seen |= {moment.phase for moment in moments(game, luck)} | {move.verb for move in game.history()}
            seen.add(game.result)
    assert {"intensify", "epidemic", "discard", "forecast", "cure", "store", "won", "cards", "cubes"} <= seen
