import pytest

from pandemic import Game
from tests.engine.boxes import BLUES, BOXES, at, hand, held, play, table, told
from tests.scenarios import moves, refusal


def test_AR1_eight_cards():
    game = play(table("", f"Archivist in Atlanta: {BLUES}, Lima", "Medic in Paris"), "end")
    assert (game.turn, len(hand(game, "Archivist"))) == (1, 8)


def test_AR2_AR3_once_a_turn_even_the_card_just_spent():
    game = play(
        table("", "Archivist in Atlanta: Lima", "Medic in Paris", player_discard=["Bogota"]), "direct Lima; retrieve"
    )
    assert (hand(game, "Archivist"), at(game, "actions")) == (["Lima"], 2)
    assert refusal(play(game, "drive Bogota"), "retrieve") == "A card can be retrieved only once a turn"
    assert "Bogota" in hand(play(game, "end; end; retrieve"), "Archivist")


def test_AR2_the_limit_then_applies():
    game = table("", f"Archivist in Atlanta: {BLUES}, Lima, Lagos, Cairo", "Medic in Paris", player_discard=["Atlanta"])
    assert play(game, "retrieve").phase == "discard"


def test_AR4_no_discarding_to_feed_it():
    game = table("", "Archivist in Atlanta: Atlanta", "Medic in Paris")
    assert (moves(game, "discard"), refusal(game, "retrieve")) == ([], "The card of Atlanta is not in the discard pile")


def test_CS1_one_cube_of_each_colour_with_two_or_more():
    game = table(
        "",
        "Containment Specialist in Atlanta",
        "Medic in Paris",
        cubes={"yellow": "Miami 3", "blue": "Miami 2", "red": "Miami 1"},
    )
    assert held(play(game, "drive Miami"), "Miami") == {"yellow": 2, "blue": 1, "red": 1}


@pytest.mark.parametrize(
    ("who", "script"),
    [
        ("Dispatcher", "drive Miami, {}"),
        ("Scientist", "airlift Miami, {}"),
        ("Scientist", "special-orders {0}; drive Miami, {0}"),
    ],
)
def test_CS2_EV_SO2_by_any_means(who, script):
    game = table(
        "", f"{who} in Paris: Airlift, Special Orders", "Containment Specialist in Atlanta", cubes={"yellow": "Miami 3"}
    )
    assert held(play(game, script.format("Containment Specialist")), "Miami") == {"yellow": 2}


def test_CS3_it_needs_an_entry():
    game = play(
        table("", "Medic in Paris", "Containment Specialist in Lima", cubes={"yellow": "Lima 2"}, infect="Lima"), "end"
    )
    assert (held(game, "Lima"), held(play(game, "drive Bogota; drive Lima"), "Lima")) == ({"yellow": 3}, {"yellow": 2})


def consulting(cards="", **facts):
    return table(
        "",
        f"Epidemiologist in Atlanta: {cards}",
        "Medic in Atlanta: Tokyo, Osaka, Atlanta, Airlift",
        "Scientist in Lima: Cairo",
        **facts,
    )


def test_EPI1_any_city_card_once_and_for_free():
    game = consulting()
    assert refusal(game, "consult Cairo, Scientist") == "The Scientist is not in Atlanta"
    assert refusal(game, "consult Airlift, Medic") == "Airlift is not a City card"
    assert (hand(play(game, "consult Tokyo, Medic"), "Epidemiologist"), at(game, "actions")) == (["Tokyo"], 4)
    assert refusal(game, "consult Osaka, Medic") == "The Epidemiologist can do that only once a turn"


def test_EPI2_only_on_her_turn_and_beside_ordinary_sharing():
    game = play(consulting(), "consult Tokyo, Medic; take Atlanta, Medic; end")
    assert refusal(game, "consult Osaka, Medic") == "Only the Epidemiologist can do that, on their own turn"
    assert play(consulting(f"{BLUES}, Lima, Lagos"), "consult Tokyo, Medic").phase == "discard"


def test_EPI3_in_any_window_but_not_over_the_limit():
    game = consulting(f"{BLUES}, Lima")
    assert moves(play(game, "pass"), "consult") != []
    assert refusal(play(game, "continue"), "consult Tokyo, Medic") == "The hand limit must be met first"
    assert (play(game, "discard Lima").phase, len(moves(game, "consult"))) == ("infect", 3)


def test_GEN1_five_actions():
    assert at(play(table("", "Medic in Paris", "Generalist in Lima"), "end"), "actions") == 5
    assert at(Game.new(expansions=BOXES, roles=["Generalist", "Medic"], first_player=0), "actions") == 5


def looks(options="", script="end", **facts):
    game = table(
        options, "Medic in Atlanta: Commercial Travel Ban", "Troubleshooter in Lima", infections_to_skip=1, **facts
    )
    return play(game, script)


def test_TS1_as_many_cards_as_the_rate():
    game = looks(infect="Lima, Cairo, Paris", epidemics_drawn=3)
    assert told(game, "looked") == ["The Troubleshooter looks at the top of the deck: Lima, Cairo, Paris."]
    assert game.view(0)["infection_layers"] == [["Lima"], ["Cairo"], ["Paris"]]


def test_TS2_direct_flights_keep_the_card_and_others_do_not():
    game = play(table("", "Troubleshooter in Atlanta: Lima, Cairo", "Medic in Paris"), "direct Lima; direct Cairo")
    assert hand(game, "Troubleshooter") == ["Lima", "Cairo"]
    assert hand(play(game, "charter Lima; build"), "Troubleshooter") == []


@pytest.mark.parametrize(
    ("mover", "moved", "left"), [("Troubleshooter", "Medic", ["Lima"]), ("Medic", "Troubleshooter", [])]
)
def test_TS3_it_goes_by_who_pays(mover, moved, left):
    game = table("", f"{mover} in Atlanta: Lima, Special Orders", f"{moved} in Paris")
    assert hand(play(game, f"special-orders {moved}; direct Lima, {moved}"), mover) == left


def test_TS4_MU8_no_extra_cards():
    game = looks("mutation virulent-strain", infect="Mutation, Lima", face_up="Rate Effect", virulent_strain="yellow")
    assert game.view(0)["infection_layers"] == [["Mutation"], ["Lima"]]


@pytest.mark.parametrize(
    ("script", "count"), [("commercial-travel-ban; end", 1), ("end; commercial-travel-ban; end; end", 2)]
)
def test_TS5_a_travel_ban_shortens_the_look_unless_it_has_just_ended(script, count):
    assert [happening.count for happening in looks(script=script).log if happening.kind == "looked"][-1] == count
