from tests.engine.boxes import BLUES, at, hand, play, table, told
from tests.scenarios import moves, refusal


def offered(**facts):
    game = table(
        "",
        "Scientist in Atlanta: Sample Delivery",
        "Medic in Lima: Cairo, Airlift",
        f"Researcher in Tokyo: {BLUES}, Lagos, Osaka",
        **facts,
    )
    return play(game, "sample-delivery Medic")


def test_EV_SD1_the_chosen_player_gives_any_city_card_to_anyone():
    game = offered()
    assert game.awaited == [1, 0]
    assert moves(game) == (["continue", "deliver Cairo, Researcher", "deliver Cairo, Scientist", "keep-cards"])
    assert refusal(game, "deliver Airlift, Scientist") == "Airlift is not a City card"
    assert (hand(play(game, "deliver Cairo, Scientist"), "Scientist"), at(game, "actions")) == (["Cairo"], 4)


def test_EV_SD1_or_gives_none():
    game = play(offered(), "keep-cards")
    assert (game.phase, hand(game, "Medic"), told(game)[-1]) == (
        "actions",
        ["Cairo", "Airlift"],
        "The Medic gives no card.",
    )


def test_EV_SD2_the_limit_applies_afterwards():
    game = play(offered(), "deliver Cairo, Researcher")
    assert (game.phase, game.awaited, "discard Cairo" in moves(game)) == ("discard", [2], True)


def test_a_closed_hand_with_no_city_card_is_not_given_away():
    game = table("", "Scientist in Atlanta: Sample Delivery", "Medic in Lima: Airlift", hands="closed")
    assert moves(play(game, "sample-delivery Medic")) == ["continue", "keep-cards"]
