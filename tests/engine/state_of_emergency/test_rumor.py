import pytest

from pandemic import odds
from tests.engine.boxes import at, hand, play, shown, table, told, turned_over
from tests.scenarios import moves, refusal


def rumor(options="", cards="", **facts):
    return table(options, f"Scientist in Atlanta: Infection Rumor, {cards}", "Researcher in Paris", **facts)


def test_EV_IR1_T8_only_just_before_the_infection_step():
    game = rumor(cards="Airlift")
    assert refusal(game, "infection-rumor") == "It can be played only just before an infection step"
    assert moves(play(game, "until infect"), "infection-rumor") != []
    assert moves(play(game, "continue"), "infection-rumor") == []


def test_EV_IR2_EV_IR3_one_card_is_skipped_and_the_others_keep_their_order():
    game = play(
        rumor(cards="Airlift", infect="Lima, Cairo, Paris, Tokyo", epidemics_drawn=3), "until infect; infection-rumor"
    )
    assert (game.phase, moves(game)) == ("rumor", ["dismiss Cairo", "dismiss Lima", "dismiss Paris"])
    assert refusal(game, "dismiss Tokyo") == "That is not one of the cards seen"
    assert shown(play(game, "dismiss Cairo"), "Infection Rumor")
    risks = odds.risks(game, 5)
    assert [risks[name].drawn for name in ("Lima", "Cairo", "Paris", "Tokyo")] == [1, 0, 1, 0]
    assert (turned_over(play(game, "end")), at(game, "infection_discard")) == (
        ["Lima", "Paris"],
        ["Cairo", "Lima", "Paris"],
    )


@pytest.mark.parametrize(("challenge", "card"), [("superbug", "Superbug Mutation"), ("mutation", "Mutation")])
def test_EV_IR4_a_purple_card_is_one_of_those_seen(challenge, card):
    game = play(rumor(challenge, infect=f"{card}, Lima"), "until infect; infection-rumor")
    assert moves(game) == ["dismiss Lima", f"dismiss {card}"]
    assert at(play(game, f"dismiss {card}"), "cubes") == {"Lima": {"yellow": 1}}


def test_EV_IR5_it_serves_one_step_and_leaves_the_die():
    game = rumor("emergency-events hinterlands", draw="Logistics Failure")
    play(game, "until infect; infection-rumor; dismiss Sydney")
    assert (len(turned_over(game)), len(told(game, "die"))) == (3, 2)


def test_EV_IR5_not_for_a_skipped_step():
    game = play(rumor(cards="One Quiet Night"), "one-quiet-night; pass; continue")
    assert (game.turn, "Infection Rumor" in hand(game, "Scientist")) == (1, True)


def test_EV_IR5_under_a_travel_ban_nothing_is_drawn():
    game = play(rumor(face_up="Commercial Travel Ban"), "until infect; infection-rumor")
    assert (game.turn, at(game, "cubes"), at(game, "infection_discard")) == (1, {}, ["Sydney"])
