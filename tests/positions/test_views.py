"""Who may see what (INF), and games dealt from a view."""

import pytest

from pandemic import Game
from tests.scenarios import play, scenario

PUBLIC = ("cubes", "stations", "cured", "outbreaks", "epidemics_drawn", "player_discard", "infection_discard")


def hands(view):
    return [player["hand"] for player in view["players"]]


def closed():
    return scenario("Medic in Lima: Lima, Airlift", "Scientist in Lima: Paris", rules={"hands": "closed"})


@pytest.mark.parametrize("seat", [0, 1, None])
def test_inf1_inf2_inf3_inf5_the_table_is_public_and_the_decks_are_not(seat):
    game = play(Game.new(roles=["Medic", "Scientist"], seed=7), "direct Seoul")
    view, position = game.view(seat), game.position()
    assert [view[key] for key in PUBLIC] == [position[key] for key in PUBLIC]
    assert hands(view) == hands(position)
    assert position["player_deck"][1] not in str(view) and position["infection_deck"][0] not in str(view)


def test_inf4_inf6_of_a_closed_hand_others_see_only_the_size():
    assert [hands(closed().view(seat)) for seat in (0, 1, None)] == [
        [["Lima", "Airlift"], None],
        [None, ["Paris"]],
        [None, None],
    ]
    view = closed().view(1)
    assert [player["hand_size"] for player in view["players"]] == [2, 1]
    assert (view["player_deck_size"], view["infection_deck_size"]) == (46, 48)


def test_inf9_a_shared_card_is_shown_to_everyone():
    view = play(closed(), "give Lima, Scientist").view(None)
    assert [player["shown"] for player in view["players"]] == [[], ["Lima"]]
    assert all("Lima" in hands(Game.from_view(view, seed).position())[1] for seed in range(10))


def test_inf8_the_players_know_which_cards_each_intensify_put_on_top():
    facts = {"draw": "Epidemic, Epidemic", "bottom": "Tokyo, Osaka", "infection_discard": ["Paris", "Cairo"]}
    view = play(scenario("Medic in Lima: Airlift", "Scientist in Lima", **facts), "pass; until infect").view(1)
    assert view["infection_layers"] == [["Tokyo"], ["Cairo", "Osaka", "Paris"]]
    tops = {tuple(Game.from_view(view, seed).position()["infection_deck"][:4]) for seed in range(40)}
    assert len(tops) == 6 and {(top[0], *sorted(top[1:])) for top in tops} == {("Tokyo", "Cairo", "Osaka", "Paris")}


def test_a_game_dealt_from_a_view_has_one_epidemic_anywhere_in_each_pile():
    view = Game.new(epidemics=5, hands="closed", seed=1).view(0)
    dealt = [Game.from_view(view, seed).position() for seed in range(80)]
    depths = [[n for n, card in enumerate(position["player_deck"]) if card == "Epidemic"] for position in dealt]
    assert {tuple(depth // 10 for depth in found) for found in depths} == {(0, 1, 2, 3, 4)}
    assert {depth for found in depths for depth in found} == set(range(50))
    assert len({tuple(hands(position)[1]) for position in dealt}) == 80
    assert Game.from_view(view, 3).position() == dealt[3]


def test_a_view_does_not_tell_which_events_were_left_in_the_box():
    game = Game.new(expansions=["on-the-brink"], seed=1)
    events = {event.name for event in game.state.rules.event_cards}
    dealt = {card for seed in range(60) for card in Game.from_view(game.view(0), seed).position()["player_deck"]}
    assert events - dealt == events.intersection(card for hand in hands(game.position()) for card in hand)


@pytest.mark.parametrize(
    ("keys", "error"),
    [({"seat": 2}, "seat: expected"), ({"player_deck_size": 3}, "player_deck_size: the cards that are not accounted")],
)
def test_a_broken_view_is_refused_with_its_key(keys, error):
    with pytest.raises(ValueError, match=f"^{error}"):
        Game.from_view(closed().view(0) | keys, 1)
