import pytest

from pandemic import Game
from tests.engine.boxes import BOXES, at, held, play, shown, table, told
from tests.scenarios import moves, position, refusal


def outbreak(*players, **facts):
    return play(table("exposure", *players, **{"cubes": {"yellow": "Santiago 3"}, "infect": "Santiago"} | facts), "end")


def exposed(game):
    return {status.seat: status.value for status in shown(game, "Exposed")}


def test_EX1_until_the_end_of_their_second_turn_that_begins_afterwards():
    game = outbreak("Scientist in Santiago", "Researcher in Santiago", "Dispatcher in Lima")
    assert "The Scientist is exposed, and loses the role's abilities for now." in told(game)
    counts = [exposed(game)] + [exposed(play(game, "end")) for _ in range(6)]
    assert counts == [{0: 2, 1: 2}, {0: 2, 1: 1}, {0: 2, 1: 1}, {0: 1, 1: 1}, {0: 1}, {0: 1}, {}]


@pytest.mark.parametrize(
    "role",
    [
        "Operations Expert",
        "Dispatcher",
        "Researcher",
        "Scientist",
        "Pharmacist",
        "Colonel",
        "Epidemiologist",
        "Field Operative",
        "Archivist",
        "Gene Splicer",
        "First Responder",
        "Veterinarian",
        "Contingency Planner",
    ],
)
def test_EX2_an_exposed_player_has_the_moves_of_no_role(role):
    def options(who):
        facts = {
            "cubes": {"blue": "Atlanta 2, Essen 1"},
            "stations": ["Atlanta", "Lima"],
            "player_discard": ["Atlanta", "Airlift"],
        }
        game = table(
            "exposure quarantines hinterlands",
            f"{who} in Atlanta: Essen, London, Madrid, Milan, Lima, Cairo, Tokyo",
            "Medic in Atlanta: Osaka",
            exposed=[1, 0],
            **facts,
        )
        return moves(game)

    assert options(role) == options("Generalist")


def test_EX2_automatic_abilities_stop_too():
    game = table(
        "exposure",
        "Medic in Atlanta",
        "Quarantine Specialist in Lima",
        "Generalist in Paris",
        exposed=[2, 2, 2],
        cubes={"yellow": "Miami 3", "blue": "Atlanta 3"},
        cured=["yellow"],
        infect="Lima",
    )
    play(game, "treat blue; drive Miami; end; end")
    assert (held(game, "Atlanta"), held(game, "Miami"), held(game, "Lima"), at(game, "actions")) == (
        {"blue": 2},
        {"yellow": 3},
        {"yellow": 1},
        4,
    )


def test_EX2_only_once_the_card_and_its_chain_are_resolved():
    stock = {"yellow": "Lima 3", "purple": "Santiago 3, Lima 1"}
    game = table(
        "exposure superbug",
        "Scientist in Paris",
        "Medic in Lima",
        cubes=stock | {"yellow": "Lima 3, Santiago 3"},
        cured=["purple"],
        infect="Santiago, Lima",
    )
    play(game, "end")
    assert [(happening.place, happening.colour) for happening in game.log if happening.kind == "cubes-blocked"] == [
        ("Lima", "purple")
    ]
    assert held(game, "Lima")["purple"] == 2


def test_EX2_a_new_role_is_no_way_out():
    game = table("exposure", "Scientist in Atlanta: New Assignment", "Medic in Paris", exposed=[1, 0])
    assert (
        refusal(play(game, "new-assignment Scientist, Dispatcher"), "join Paris, Dispatcher")
        == "The Dispatcher has no role ability at present"
    )


def test_EX3_what_the_role_holds_is_kept_and_unusable():
    facts = position(
        "Field Operative in Atlanta: Essen, London, Madrid",
        "Contingency Planner in Lima",
        "Archivist in Paris",
        rules={"expansions": BOXES, "house_rules": ["exposure"]},
        samples={"blue": 3},
        exposed=[1, 1, 1],
    )
    facts["players"][1]["stored"] = "Airlift"
    game = Game.from_position(facts)
    assert refusal(game, "airlift Cairo, Archivist") == "The Contingency Planner cannot use the role card now"
    assert refusal(game, "return-samples 1, blue") == "The Field Operative has no role ability at present"
    assert (moves(game, "sample-cure"), game.summary().hand_limits) == ([], [7, 7, 8])
    assert {"airlift", "return-samples"} <= {move.verb for move in play(game, "end; end").legal_moves()}


def test_EX3_a_new_outbreak_starts_the_count_again():
    assert exposed(outbreak("Scientist in Santiago", "Medic in Paris", exposed=[1, 0])) == {0: 2}


def test_EX4_on_recovery_automatic_abilities_apply_at_once():
    game = table(
        "exposure", "Medic in Lima", "Scientist in Paris", exposed=[1, 0], cubes={"yellow": "Lima 2"}, cured=["yellow"]
    )
    assert at(play(game, "end"), "eradicated") == ["yellow"]
