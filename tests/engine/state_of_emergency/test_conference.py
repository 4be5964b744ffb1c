from tests.engine.boxes import at, city, held, play, table, told
from tests.scenarios import moves, refusal


def test_EV_EC1_each_owner_decides():
    game = table("", "Scientist in Atlanta", "Medic in Lima: Emergency Conference", "Researcher in Cairo")
    play(game, "emergency-conference Medic")
    assert (game.phase, game.awaited, moves(game)) == (
        "conference",
        [0],
        ["attend Scientist", "continue", "stay Scientist"],
    )
    assert refusal(game, "attend Researcher") == "It is for the Scientist to answer now"
    assert play(game, "stay Scientist").awaited == [2, 0]
    play(game, "attend Researcher")
    assert (city(game, "Scientist"), city(game, "Researcher"), at(game, "actions")) == ("Atlanta", "Lima", 4)
    assert told(game)[-2:] == [
        "The Scientist stays away from the conference.",
        "The Researcher goes to the conference in Lima.",
    ]


def test_EV2_entering_triggers_each_role():
    guests = ["Medic in Paris", "Colonel in Paris", "Containment Specialist in Paris"]
    game = table(
        "quarantines",
        "Scientist in Lima: Emergency Conference",
        *guests,
        cubes={"yellow": "Lima 3", "red": "Lima 2"},
        cured=["red"],
        quarantines={"Lima": 1},
    )
    play(game, "emergency-conference Scientist; attend Medic; attend Colonel; attend Containment Specialist")
    assert (held(game, "Lima"), at(game, "quarantines")) == ({"yellow": 2}, {"Lima": 2})


def test_EV_EC2_government_interference_holds_a_pawn():
    facts = {"face_up": "Government Interference", "virulent_strain": "blue", "cubes": {"blue": "Paris 1"}}
    game = table("virulent-strain", "Scientist in Lima: Emergency Conference", "Medic in Paris", **facts)
    assert refusal(game, "emergency-conference Scientist") == "No other pawn could move there"
