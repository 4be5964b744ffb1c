import json

import pytest

from pandemic import Game
from pandemic.boards import load
from pandemic.boards.schema import write_board
from pandemic.options import pool
from tests.engine.boxes import (
    BOXES,
    HOUSE_RULES,
    at,
)

EVERYTHING = {
    "expansions": BOXES,
    "house_rules": HOUSE_RULES,
    "challenges": ["emergency-events", "hinterlands", "superbug", "virulent-strain"],
}


@pytest.mark.parametrize("players", [5, 6])
@pytest.mark.parametrize("options", [{}, EVERYTHING, {"edition": 1, "expansions": BOXES}])
def test_MP1_five_and_six_players_start_with_two_cards(players, options):
    assert [len(seat["hand"]) for seat in at(Game.new(players=players, **options), "players")] == [2] * players


def test_MP1_six_players_need_six_roles():
    with pytest.raises(ValueError, match="only 5 roles for 6 players"):
        Game.new(players=6, edition=1)


def test_BD4_hinterlands_needs_a_board_with_its_links():
    with pytest.raises(ValueError, match="hinterlands needs a board that gives its links"):
        Game.new(challenges=["hinterlands"], board=write_board(load()) | {"hinterlands": []})


def test_BD4_toronto_takes_montreal_s_link():
    assert ("Blue Hinterlands", "Toronto") in Game.new(challenges=["hinterlands"], edition=1).board.links


@pytest.mark.parametrize(("board", "diseases"), [("quick-world", 3), ("wide-world", 5)])
def test_BD4_on_other_boards_a_piece_is_left_out_or_generalised(board, diseases):
    assert "Gene Splicer" not in pool(EVERYTHING | {"board": board})
    with pytest.raises(ValueError, match="Gene Splicer needs a board with four diseases"):
        Game.new(board=board, roles=["Gene Splicer", "Medic"], **EVERYTHING)
    game = Game.new(board=board, epidemics=7, seed=1, **EVERYTHING)
    assert sum(not place.is_city for place in game.board.places) == diseases
    assert {card.colour for card in game.state.rules.cards if "Isolated" in card.name} == set(range(diseases))


@pytest.mark.parametrize("challenge", ["superbug", "mutation"])
def test_BD4_purple_needs_its_name_to_be_free(challenge):
    board = json.loads(json.dumps(write_board(load())).replace('"red"', '"purple"'))
    with pytest.raises(ValueError, match=f"{challenge} adds a purple disease, and this board already has one"):
        Game.new(challenges=[challenge], board=board)
