from tests.engine.boxes import BLUES, STANDARD, at, held, play, shown, table
from tests.scenarios import moves, refusal


def operative(cards="", options="", **facts):
    return table(options, f"Field Operative in Atlanta: {cards}", "Scientist in Paris: Airlift", **facts)


def test_FO1_FO4_FO6_one_cube_a_turn_out_of_the_supply_s_reach():
    game = play(operative(cubes={"red": "Atlanta 3"}, cured=["red"], samples={"red": 5, "blue": 1}), "sample red")
    assert (held(game, "Atlanta"), game.summary().supply["red"]) == ({"red": 2}, 16)
    assert [(status.seat, status.colour, status.value) for status in shown(game, "Samples")] == [
        (0, "blue", 1),
        (0, "red", 6),
    ]
    assert refusal(game, "sample red") == "Only one sample can be taken in a turn"


def test_FO2_three_samples_replace_two_cards_once():
    game = operative("Essen, London, Madrid", samples={"blue": 6})
    assert moves(game, "sample-cure") == ["sample-cure blue, Essen, London, Madrid"]
    play(game, "sample-cure blue")
    assert (at(game, "cured"), at(game, "samples"), game.summary().supply["blue"]) == (["blue"], {"blue": 3}, 21)


def test_FO2_needs_three_samples_and_a_station():
    assert refusal(operative(BLUES, samples={"blue": 2}), "sample-cure blue") == "That takes three blue samples"
    assert (
        refusal(operative(BLUES, samples={"blue": 3}, stations=[]), "sample-cure blue")
        == "Atlanta has no research station"
    )


def test_FO3_samples_go_back_for_free_on_anyone_s_turn():
    game = play(operative(samples={"blue": 3}), "end")
    assert refusal(game, "return-samples 4, blue") == "The Field Operative has only 3 of the blue samples"
    assert refusal(game, "return-samples 1, red") == "Nobody has a red sample"
    assert (at(play(game, "return-samples 2, blue"), "samples"), at(game, "actions")) == ({"blue": 1}, 4)


def test_FO4_samples_can_lose_the_game():
    assert play(operative(samples={"blue": 24}, infect="Paris"), "end").result == "cubes"


def test_FO5_samples_are_not_on_the_board():
    assert at(play(operative(cubes={"red": "Atlanta 1"}, cured=["red"]), "sample red"), "eradicated") == ["red"]
    assert (
        play(operative(options="mutation", cubes={"purple": "Atlanta 1"}, cured=STANDARD), "sample purple").result
        == "won"
    )
