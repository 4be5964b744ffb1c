import pytest

from tests.engine.boxes import BLUES, at, city, face_up, hand, held, play, rolling, shown, table, told, turned_over
from tests.scenarios import cubes, moves, refusal, reloaded

SEVEN = f"{BLUES}, Lima, Lagos"


def emergency(*players, options="", **facts):
    return table("emergency-events " + options, *players, **facts)


def test_EE_CDC1_no_flights():
    game = emergency(
        "Dispatcher in Atlanta: Atlanta, Lima, Airlift",
        "Medic in Paris",
        options="superbug",
        face_up="CDC Planes Grounded",
        stations=["Atlanta", "Paris"],
        cured=["purple"],
        factories={"Cairo": 0},
    )
    assert {move.verb for move in game.legal_moves() if move.pawn is not None} == {"drive", "join"}
    assert refusal(game, "direct Lima").startswith("CDC Planes Grounded forbids it")


def test_EE_CDC1_planes_fly_again_after_the_next_emergency():
    game = emergency(
        "Scientist in Atlanta: Lagos",
        "Researcher in Atlanta: Tokyo, Airlift",
        draw="CDC Planes Grounded, Paris, Widespread Panic, Lima",
    )
    game = reloaded(play(game, "end"))
    assert moves(game, "direct") + moves(game, "airlift") == []
    assert city(play(game, "drive Miami; end; direct Lagos"), "Scientist") == "Lagos"


@pytest.mark.parametrize(
    ("who", "script"),
    [
        ("Operations Expert in Atlanta: Paris", "operations-flight Lima, Paris"),
        ("First Responder in Atlanta", "deploy Lima"),
        ("Veterinarian in Atlanta", "field-trip Red Hinterlands"),
        ("Scientist in Atlanta: Emergency Conference", "emergency-conference Researcher; attend Scientist"),
        ("Scientist in Atlanta: Emergency Response", "until infect; emergency-response Lima, Scientist, yellow"),
        ("Scientist in Atlanta: Red Regional Response Team", "regional-response Osaka, Red Regional Response Team"),
        ("Scientist in Atlanta: Paris", "upgrade airport, Paris; airport Lima"),
    ],
)
def test_EE_CDC2_EE_CDC3_what_the_card_does_not_name_is_allowed(who, script):
    facts = {"face_up": "CDC Planes Grounded", "stations": ["Atlanta", "Lima"], "draw": "Epidemic", "bottom": "Lima"}
    game = emergency(who, "Researcher in Cairo", options="superbug hinterlands station-upgrades", **facts)
    assert at(play(game, script), "players")[0]["city"] != "Atlanta"


def test_EE_LO1_limits_drop_by_one():
    assert emergency("Scientist in Atlanta", "Archivist in Paris", face_up="Limited Options").summary().hand_limits == [
        6,
        7,
    ]


def test_EE_LO2_everyone_over_it_sheds_in_any_order():
    other = "Medic in Paris: Tokyo, Osaka, Cairo, Delhi, Seoul, Miami, One Quiet Night"
    game = play(
        emergency(f"Scientist in Atlanta: {BLUES}, Lima", other, draw="Limited Options, Lagos"), "until discard"
    )
    assert (game.awaited, play(game, "one-quiet-night").awaited) == ([0, 1], [0])
    assert play(game, "discard Lagos").turn == 1


def test_EE_LO3_before_an_epidemic_drawn_with_it():
    game = play(
        emergency(f"Scientist in Atlanta: {SEVEN}", "Medic in Paris", draw="Epidemic, Limited Options"), "until discard"
    )
    assert (at(game, "epidemics_drawn"), at(play(game, "discard Lima"), "epidemics_drawn")) == (0, 1)


def test_EE_TRO1_EE_TRO2_T3_one_more_card_now_and_three_later():
    game = play(emergency(draw="Time Runs Out, Lima, Lagos, Cairo, Delhi, Tokyo"), "end; end")
    assert (hand(game, "Scientist"), hand(game, "Researcher")) == (["Lima", "Lagos"], ["Cairo", "Delhi", "Tokyo"])


def test_EE_TRO3_an_emergency_as_the_extra_card_ends_it_and_goes_before_an_epidemic():
    game = play(emergency(draw="Epidemic, Time Runs Out, Disease Hot Spot", bottom="Osaka, Lima"), "end")
    assert (face_up(game), told(game, "epidemic")) == ([], ["Epidemic in Osaka!"])


def test_EE_TRO4_all_three_are_kept():
    game = play(emergency(face_up="Time Runs Out", draw="Sanitation Breakdown, Lima, Lagos"), "end")
    assert (face_up(game), hand(game, "Scientist")) == ([], ["Lima", "Lagos"])


@pytest.mark.parametrize(
    "facts", [{"deck": "Time Runs Out, Lima"}, {"deck": "Lima, Lagos", "face_up": "Time Runs Out"}]
)
def test_EE_TRO4_too_few_cards_lose(facts):
    assert play(emergency(**facts), "end").result == "cards"


def test_the_chance_of_an_epidemic_allows_for_the_extra_card():
    assert emergency(draw="Time Runs Out, Lima, Epidemic", seen_on_top=4).summary().epidemic_chance == 1
    pile = [{"size": 4, "holds": ["epidemic", "emergency"]}]
    game = emergency(deck="Lima, Lagos, Epidemic, Time Runs Out", player_piles=pile)
    # It is the third card 1 time in 4; the emergency then lies above it 2 times in 3, and is that one 1 time in 10.
    assert game.summary().epidemic_chance == pytest.approx(1 / 2 + 1 / 4 * 2 / 3 * 1 / 10)


def test_EE_CF1_EE_CF2_EE_CF3_only_the_first_outbreak_spreads_two():
    game = emergency(face_up="Containment Failure", cubes={"yellow": "Lima 3, Santiago 3, Bogota 1"}, infect="Lima")
    assert cubes(play(game, "end"), "yellow") == {"Lima": 3, "Santiago": 3, "Bogota": 3, "Mexico City": 2}
    assert at(game, "outbreaks") == 2


def test_EE_CF3_drawn_on_the_same_turn():
    game = play(
        emergency(cubes={"yellow": "Santiago 3, Lima 2"}, draw="Containment Failure, Paris", infect="Santiago"), "end"
    )
    assert cubes(game, "yellow") == {"Santiago": 3, "Lima": 3, "Bogota": 1, "Mexico City": 1}
    assert (at(game, "outbreaks"), hand(game, "Scientist")) == (2, ["Paris"])


def test_EE_CF4_the_two_cubes_are_one_attempt():
    game = emergency(
        options="quarantines",
        face_up="Containment Failure",
        cubes={"yellow": "Santiago 3"},
        infect="Santiago",
        quarantines={"Lima": 2},
    )
    assert (held(play(game, "end"), "Lima"), at(game, "quarantines")) == ({}, {"Lima": 1})


def test_EE_WP1_passing_eight_loses():
    game = emergency(face_up="Widespread Panic", cubes={"yellow": "Santiago 3"}, infect="Santiago", outbreaks=7)
    assert (play(game, "end").result, at(game, "outbreaks")) == ("outbreaks", 8)


def test_EE_WP2_with_slippery_slope_it_counts_three():
    game = emergency(
        options="virulent-strain",
        face_up="Widespread Panic, Slippery Slope",
        virulent_strain="yellow",
        cubes={"yellow": "Santiago 3"},
        infect="Santiago",
    )
    assert at(play(game, "end"), "outbreaks") == 3


def test_X3_delayed_cards_act_on_the_hinterlands():
    game = emergency(
        options="hinterlands",
        face_up="Containment Failure, Widespread Panic",
        cubes={"blue": "Blue Hinterlands 3"},
        seed=rolling("blue"),
    )
    assert (at(play(game, "end"), "outbreaks"), held(game, "Chicago")) == (2, {"blue": 2})


@pytest.mark.parametrize(("cured", "placed"), [([], {"yellow": 3}), (["yellow"], {})])
def test_EE_HS1_three_cubes_unless_eradicated(cured, placed):
    game = play(emergency(draw="Disease Hot Spot", bottom="Lima", cured=cured), "end")
    assert (held(game, "Lima"), at(game, "infection_discard")[0]) == (placed, "Lima")


def test_EE_HS2_a_city_with_cubes_breaks_out():
    game = play(emergency(draw="Disease Hot Spot", bottom="Santiago", cubes={"yellow": "Santiago 1"}), "end")
    assert (cubes(game, "yellow"), at(game, "outbreaks")) == ({"Santiago": 3, "Lima": 1}, 1)


def test_EE_HS3_it_is_no_epidemic():
    game = emergency(
        "Scientist in Atlanta: Emergency Response", "First Responder in Paris", draw="Disease Hot Spot", bottom="Lima"
    )
    assert (play(game, "pass; continue").turn, game.summary().rate_marker, told(game, "intensified")) == (1, 0, [])


def test_EE_HS4_purple_comes_with_it():
    game = emergency(options="superbug", draw="Disease Hot Spot", bottom="Lima", cubes={"purple": "Lima 1"})
    assert held(play(game, "end"), "Lima") == {"yellow": 3, "purple": 2}


def test_EE_LF1_two_infection_steps_this_turn_only():
    game = play(emergency("Scientist in Atlanta: Airlift", "Medic in Paris", draw="Logistics Failure"), "until infect")
    assert [status.lasts for status in shown(game, "Logistics Failure")] == ["for this turn"]
    game = reloaded(game)
    assert (len(turned_over(play(game, "end"))), len(turned_over(play(game, "end")))) == (4, 6)


@pytest.mark.parametrize("before", ["until infect", "until infect; continue; continue"])
def test_EE_LF2_EE_LF3_one_quiet_night_skips_one_step_and_its_roll(before):
    game = emergency(
        "Scientist in Atlanta: One Quiet Night", "Medic in Paris", options="hinterlands", draw="Logistics Failure"
    )
    play(game, f"{before}; one-quiet-night")
    assert (game.turn, len(turned_over(game)), len(told(game, "die"))) == (1, 2, 1)


def test_EE_LF3_EE_LF4_two_rolls_and_one_dose():
    facts = {
        "cured": ["purple"],
        "cubes": {"purple": "Lima 1"},
        "factories": {"Paris": 0},
        "seed": rolling("blue", "black"),
    }
    game = play(emergency(options="hinterlands superbug", draw="Logistics Failure", **facts), "end")
    assert (cubes(game, "blue"), cubes(game, "black")) == ({"Blue Hinterlands": 1}, {"Black Hinterlands": 1})
    assert at(game, "factories") == {"Paris": 1}


def test_EE_SB1_the_rate_marker_moves_for_good():
    game = play(emergency(draw="Sanitation Breakdown", epidemics_drawn=2), "end")
    assert (len(turned_over(game)), reloaded(game).summary().infection_rate, at(game, "epidemics_drawn")) == (3, 3, 2)


@pytest.mark.parametrize("card", ["Sanitation Breakdown", "Epidemic"])
def test_EE_SB1_EE_SB2_it_stays_on_the_last_space(card):
    assert play(emergency(draw=card, epidemics_drawn=4, rate_marker=6), "end").summary().rate_marker == 6
