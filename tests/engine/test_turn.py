"""The turn (T), and the end of the game (W, L)."""

from tests.scenarios import after_turn, cubes, end_turn, hand, moves, play, refusal, scenario

ALL_BUT_THREE = "Atlanta 3, London 3, Paris 3, Essen 3, Milan 3, Madrid 3, St. Petersburg 3"


def test_t1_actions_come_before_the_draw_and_the_draw_before_infections():
    game = after_turn(draw="Lima, Tokyo", infect="Cairo, Delhi")
    kinds = [happening.kind for happening in game.log if happening.kind != "cubes-placed"]
    assert kinds == ["passed", "drew", "drew", "infection-card", "infection-card", "turn"]


def test_t2_a_turn_has_four_actions_and_repeats_are_allowed():
    game = play(scenario(), "drive Miami; drive Atlanta; drive Miami; drive Atlanta")
    assert (game.phase, game.turn, moves(game)) == ("draw", 0, ["continue"])
    assert hand(game, "Scientist") == set()


def test_t3_unused_actions_are_lost_and_the_other_steps_cannot_be_passed():
    game = scenario()
    assert refusal(game, "continue") == "You cannot continue yet. Take an action, or pass."
    game.play("pass")
    assert (game.phase, moves(game)) == ("draw", ["continue"])
    end_turn(game)
    end_turn(game)
    assert (game.turn, game.position()["actions"], len(hand(game, "Scientist"))) == (0, 4, 2)


def test_t4_the_current_player_decides():
    game = scenario("Medic in Paris", "Scientist in Paris: Paris")
    assert {move.seat for move in game.legal_moves()} == {0}
    assert list(game.legal_moves(1)) == []
    assert refusal(game, "drive Madrid", seat=1) == "It is the Medic's turn"


def test_w1_q1_the_fourth_cure_wins_at_once_even_with_an_empty_deck():
    game = scenario(
        "Scientist in Atlanta: Tokyo, Osaka, Seoul, Manila, Airlift",
        "Researcher in Atlanta",
        cured=["blue", "yellow", "black"],
        cubes={"yellow": "Santiago 3", "blue": "Paris 1", "black": "Cairo 1"},
        outbreaks=7,
        deck="",
    )
    game.play("cure red")
    assert (game.result, game.phase, moves(game), game.awaited) == ("won", "over", [], [])
    assert refusal(game, "airlift Lima, Scientist") == "The game is over"


def test_l1_ob2_nothing_happens_after_the_eighth_outbreak():
    game = after_turn(outbreaks=7, cubes={"red": "Osaka 3"}, infect="Osaka, Lima")
    position = game.position()
    assert (game.result, position["outbreaks"], position["infection_deck"][0]) == ("outbreaks", 8, "Lima")
    assert position["cubes"] == {"Osaka": {"red": 3}}


def test_l1_the_seventh_outbreak_is_no_loss():
    assert after_turn(outbreaks=6, cubes={"red": "Osaka 3"}, infect="Osaka").result is None


def test_l2_placing_the_last_cube_is_no_loss():
    game = after_turn(cubes={"blue": ALL_BUT_THREE}, infect="Atlanta, Osaka")
    assert (game.result, game.summary().supply["blue"]) == (None, 0)


def test_l2_needing_a_missing_cube_loses():
    game = after_turn(cubes={"blue": f"{ALL_BUT_THREE}, New York 1"}, infect="Atlanta, Osaka")
    assert (game.result, cubes(game, "red")) == ("cubes", {})


def test_l2_q3_an_epidemic_places_the_last_cube_and_its_outbreak_loses():
    game = after_turn(cubes={"blue": f"{ALL_BUT_THREE}, Montreal 2"}, draw="Epidemic, Lima", bottom="Montreal")
    assert (game.result, cubes(game, "blue")["Montreal"], game.position()["outbreaks"]) == ("cubes", 3, 1)


def test_l3_d2_q2_the_deck_loses_only_when_a_draw_is_due():
    game = after_turn(deck="Lima, Paris, Tokyo")
    assert (game.result, game.summary().turns_left) == (None, 1)
    play(game, "drive Miami; pass")
    assert game.result is None
    game.play("continue")
    assert (game.result, hand(game, "Researcher"), game.position()["player_deck"]) == ("cards", set(), ["Tokyo"])


def test_d2_an_empty_deck_leaves_a_whole_turn_and_the_discards_stay_out():
    game = after_turn(deck="Lima, Paris", player_discard=["Tokyo", "Cairo"])
    assert (game.result, game.position()["actions"]) == (None, 4)
    end_turn(game)
    assert game.result == "cards"
