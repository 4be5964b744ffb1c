import pytest

from pandemic import Game
from pandemic.options import pool
from tests.engine.boxes import (
    at,
    held,
    play,
    table,
    turned_over,
)

BOX = ["on-the-brink"]


def test_OTB1_thirteen_roles():
    roles = pool({"expansions": BOX})
    assert len(roles) == 13
    assert set(roles) - set(pool({})) == {
        "Archivist",
        "Containment Specialist",
        "Epidemiologist",
        "Field Operative",
        "Generalist",
        "Troubleshooter",
    }


@pytest.mark.parametrize(("players", "cards", "undealt"), [(2, 4, 44), (3, 3, 45), (4, 2, 48), (5, 2, 48)])
@pytest.mark.parametrize(("epidemics", "challenges", "extra"), [(4, [], 0), (7, ["mutation"], 3)])
def test_OTB2_OTB3_OTB4_the_check_values(players, cards, undealt, epidemics, challenges, extra):
    game = Game.new(expansions=BOX, players=players, epidemics=epidemics, challenges=challenges, seed=1)
    assert (len(game.state.rules.event_cards), len(at(game, "player_deck"))) == (13, undealt + epidemics + extra)
    assert [len(seat["hand"]) for seat in at(game, "players")] == [cards] * players
    assert (len(at(game, "player_piles")), game.view(0)["removed"], min(game.summary().hand_limits)) == (
        epidemics,
        [],
        7,
    )


def test_OTB4_the_seventh_epidemic_leaves_the_rate_at_four():
    game = play(table("", draw="Epidemic", epidemics_drawn=6), "end")
    assert (at(game, "epidemics_drawn"), len(turned_over(game))) == (7, 4)


def test_OTB5_hands_at_legendary_are_as_at_heroic():
    for edition in (1, 2):
        heroic, legendary = (Game.new(expansions=BOX, edition=edition, epidemics=count) for count in (6, 7))
        assert legendary.rules.hands == heroic.rules.hands
    assert Game.new(expansions=BOX, epidemics=7, hands="closed").view(0)["players"][1]["hand"] is None


def test_OTB7_fewer_epidemics_are_only_advice():
    assert at(Game.new(challenges=["virulent-strain", "mutation"], epidemics=7), "phase") == "actions"


def test_OTB8_removing_is_not_treating_but_can_eradicate():
    game = table(
        "",
        "Medic in Lima: Remote Treatment",
        "Scientist in Paris",
        cubes={"blue": "Paris 1", "red": "Osaka 3"},
        cured=["blue"],
    )
    play(game, "remote-treatment; remove Paris, blue; remove Osaka, red")
    assert (at(game, "eradicated"), at(game, "cubes")) == (["blue"], {"Osaka": {"red": 2}})


@pytest.mark.parametrize(
    ("card", "stock"),
    [
        ("The Mutation Threatens", {}),
        ("The Mutation Intensifies", {"purple": "Lima 2"}),
        ("Uncounted Populations", {"red": "Lima 1"}),
    ],
)
def test_OTB9_protection_stops_every_placement(card, stock):
    game = table(
        "mutation virulent-strain",
        "Scientist in Paris",
        "Quarantine Specialist in Bogota",
        draw=card,
        bottom="Lima",
        cubes=stock,
    )
    before = held(game, "Lima")
    assert held(play(game, "end"), "Lima") == before
