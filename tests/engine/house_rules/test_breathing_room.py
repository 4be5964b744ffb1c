import pytest

from pandemic import Game, odds
from tests.engine.boxes import (
    at,
    face_up,
    held,
    play,
    rolling,
    shown,
    table,
    told,
)
from tests.scenarios import cubes, reloaded, scenario


def gentle(options="", *players, **facts):
    return table("breathing-room " + options, *players, **facts)


def test_BR1_BR3_no_card_breaks_out_in_the_turn_of_an_epidemic():
    game = play(
        gentle("", "Scientist in Atlanta: Airlift", "Medic in Paris", draw="Epidemic", bottom="Lima"), "until infect"
    )
    assert ([status.lasts for status in shown(game, "Breathing room")], odds.risks(game, 5)["Lima"]) == (
        ["for this turn"],
        (1, 0),
    )
    game = play(reloaded(game), "end")
    assert (at(game, "outbreaks"), at(game, "cubes")) == (0, {"Lima": {"yellow": 3}, "Sydney": {"red": 1}})
    assert told(game, "outbreak-cancelled") == ["Breathing room spares Lima an outbreak: this turn had an epidemic."]


def test_BR1_not_the_epidemic_itself_nor_a_later_turn():
    game = gentle(
        draw="Epidemic", bottom="Santiago", cubes={"yellow": "Santiago 1", "red": "Osaka 3"}, infect="Paris, Osaka"
    )
    assert [at(play(game, "end"), "outbreaks") for _ in range(2)] == [1, 2]


@pytest.mark.parametrize("challenge", ["superbug", "mutation"])
@pytest.mark.parametrize(("yellow", "purple"), [(3, 1), (0, 3), (3, 3)])
def test_BR1_the_card_has_no_effect_whichever_colour_would_break_out(challenge, yellow, purple):
    facts = {
        "cubes": {"yellow": f"Lima {yellow}", "purple": f"Lima {purple}"},
        "face_up": "Chronic Effect",
        "virulent_strain": "yellow",
    }
    game = gentle(challenge + " virulent-strain", epidemic_this_turn=True, infect="Lima", **facts)
    before = held(game, "Lima")
    assert (held(play(game, "end"), "Lima"), at(game, "outbreaks"), len(told(game, "outbreak-cancelled"))) == (
        before,
        0,
        1,
    )


def test_BR1_a_mutation_card_is_a_card_and_the_die_is_not():
    game = gentle(
        "mutation hinterlands",
        epidemic_this_turn=True,
        infect="Mutation",
        bottom="Lima",
        cubes={"purple": "Lima 3", "blue": "Blue Hinterlands 3"},
        seed=rolling("blue"),
    )
    assert [happening.place for happening in play(game, "end").log if happening.kind == "outbreak"] == [
        "Blue Hinterlands"
    ]


def test_BR1_it_does_not_use_up_an_advance_team():
    game = gentle(epidemic_this_turn=True, infect="Lima", cubes={"yellow": "Lima 3"}, face_up="Advance Team")
    assert face_up(play(game, "end")) == ["Advance Team"]


def test_BR2_BR3_its_own_card_waits_until_every_player_has_had_a_turn():
    game = play(gentle(cubes={"yellow": "Santiago 3"}, infect="Santiago"), "end")
    assert [(status.place, status.value) for status in shown(game, "Breathing room")] == [("Santiago", 2)]
    spared = []
    for _ in range(3):
        again = game.position() | {"infection_deck": ["Santiago", "Paris"], "infection_discard": []}
        game = play(Game.from_position(again), "end")
        spared.append(told(game, "outbreak-cancelled"))
    sentence = "Breathing room spares Santiago an outbreak: not everyone has had a turn since its last."
    assert (spared, at(game, "outbreaks")) == ([[sentence], [sentence], []], 2)


def test_BR2_its_card_in_an_epidemic_too():
    game = gentle(cubes={"yellow": "Santiago 2"}, calm_turns={"Santiago": 1}, draw="Epidemic", bottom="Santiago")
    assert (cubes(play(game, "end"), "yellow"), at(game, "outbreaks")) == ({"Santiago": 3}, 0)


def test_BR2_chains_still_can():
    game = gentle(cubes={"yellow": "Santiago 3, Lima 3"}, calm_turns={"Santiago": 2}, infect="Lima")
    assert at(play(game, "end"), "outbreaks") == 2


def test_the_number_of_rounds_is_a_setting():
    rules = {"house_rules": ["breathing-room"], "settings": {"breathing-room": {"rounds": 0}}}
    assert at(play(scenario(rules=rules, cubes={"yellow": "Santiago 3"}, infect="Santiago"), "end"), "calm_turns") == {}
