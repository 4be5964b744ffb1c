"""The odds and the counts that the interfaces show, against exact values and against what happens."""

import pytest

from pandemic import Game
from pandemic.odds import risks
from tests.scenarios import play, scenario


def test_the_risks_follow_the_known_layers():
    facts = {"infect": "Lima, Paris, Tokyo, Cairo", "infection_layers": [["Lima"], ["Paris", "Tokyo", "Cairo"]]}
    odds = risks(scenario(cubes={"yellow": "Lima 3, Santiago 3", "red": "Tokyo 3"}, **facts), samples=900)
    assert (odds["Lima"], odds["Santiago"], odds["Osaka"]) == ((1, 1), (0, 1), (0, 0))
    assert odds["Paris"] == odds["Cairo"] == (pytest.approx(1 / 3), 0)
    assert odds["Tokyo"].outbreak == odds["Tokyo"].drawn == pytest.approx(1 / 3)


def test_a_card_that_ends_the_game_keeps_the_others_of_its_layer_from_coming_up():
    facts = {"infect": "Lima, Paris", "infection_layers": [["Lima", "Paris"]], "outbreaks": 7}
    odds = risks(scenario(cubes={"yellow": "Lima 3"}, **facts), samples=900)
    assert (odds["Lima"], odds["Paris"].drawn) == ((1, 1), pytest.approx(0.5, abs=0.05))


def test_the_risks_count_an_epidemic_that_may_come():
    game = scenario(deck="Lima, Paris, Tokyo, Epidemic", infection_discard=["Osaka"])
    assert game.summary().epidemic_chance == 0.5
    assert risks(game, samples=900)["Osaka"].drawn == pytest.approx(0.5, abs=0.05)


def test_the_risks_do_not_peek():
    one = scenario(deck="Epidemic, Lima, Paris, Tokyo", infect="Osaka", seed=1)
    other = scenario(deck="Tokyo, Paris, Lima, Epidemic", infect="Cairo", seed=2)
    assert risks(one, samples=50) == risks(other, samples=50)


def test_a_quiet_night_has_no_risk():
    game = play(scenario("Medic in Lima: One Quiet Night", "Scientist in Lima"), "one-quiet-night")
    assert set(risks(game, samples=20).values()) == {(0, 0)}


@pytest.mark.parametrize(
    ("deck", "piles", "chance"),
    [
        ("Lima, Paris, Epidemic, Tokyo", [(2, False), (2, True)], 0),
        ("Lima, Paris, Epidemic, Tokyo", [(1, False), (3, True)], 1 / 3),
        ("Lima, Epidemic, Epidemic, Tokyo", [(2, True), (2, True)], 1),
        ("Lima, Paris, Epidemic, Tokyo, Cairo", [(5, True)], 2 / 5),
        ("Epidemic", [(1, True)], 0),
    ],
)
def test_the_chance_of_an_epidemic_follows_the_piles(deck, piles, chance):
    known = [{"size": size, "holds": ["epidemic"] * due} for size, due in piles]
    assert scenario(deck=deck, player_piles=known).summary().epidemic_chance == pytest.approx(chance)


def harmless(seed, **options):
    """A dealt game that can only be lost to the deck."""
    position = Game.new(roles=["Medic", "Scientist"], seed=seed, **options).position()
    colours = ["blue", "yellow", "black", "red"]
    return Game.from_position(
        position | {"cubes": {}, "cured": colours[1:], "infection_deck": ["Lima", "Tokyo"], "infection_discard": []}
    )


@pytest.mark.parametrize("epidemics", [4, 5, 6])
def test_turns_left_and_the_chance_of_an_epidemic_come_true(epidemics):
    for seed in range(4):
        game, announced = harmless(seed, epidemics=epidemics), []
        while not game.result:
            summary, before = game.summary(), game.position()["epidemics_drawn"]
            assert summary.epidemics_left == epidemics - before
            announced.append(summary.turns_left)
            turn = game.turn
            game.play("pass")
            while game.turn == turn and not game.result:
                game.play("continue" if "continue" in game.legal_moves() else game.legal_moves()[0])
            assert summary.epidemic_chance != (game.position()["epidemics_drawn"] == before)
        assert (game.result, announced) == ("cards", list(range(len(announced), 0, -1)))
