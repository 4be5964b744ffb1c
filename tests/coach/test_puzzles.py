from collections import Counter

import pytest

from pandemic import Game, bots
from pandemic.coach import mining
from pandemic.coach.exercises import progress
from pandemic.coach.puzzles import GRADES, exercise, puzzle, puzzles
from tests.scenarios import end_turn, play


def test_there_are_over_a_hundred_different_ones_in_every_grade():
    assert [each.number for each in puzzles()] == list(range(1, len(puzzles()) + 1))
    assert len({str(each.position) for each in puzzles()}) == len(puzzles()) >= 100
    grades = Counter(each.grade for each in puzzles())
    assert tuple(grades) == GRADES
    assert min(grades.values()) >= 30


def test_every_solution_wins_blind_and_no_action_can_be_spared():
    for each in puzzles():
        game = play(each.game(), ";".join(each.solution))
        assert game.result == "won", each.number
        assert not any(move.reveals for move in game.history()[:-1]), each.number
        fewer = Game.from_position(each.position | {"actions": each.position["actions"] - 1})
        assert bots.winning_moves(fewer) is None, each.number


def can_win(game):
    """Every legal move, with none of the search's cuts."""
    if game.result or (not game.can_undo and game.move_count):
        return game.result == "won"
    return any(can_win(play(game.copy(), str(move))) for move in game.legal_moves() if move.verb != "continue")


def test_a_plain_search_agrees_on_the_small_ones():
    def is_small(each):
        cards = [card for player in each.position["players"] for card in player["hand"]]
        cities = {place.name for place in each.game().board.places}
        return each.position["actions"] == 3 and set(cards) <= cities

    small = [each for each in puzzles() if is_small(each)][:15]
    assert len(small) >= 5
    assert not any(can_win(Game.from_position(each.position | {"actions": 2})) for each in small)


def test_mining_gives_the_shipped_grade_and_proof():
    for each in (puzzles()[0], puzzles()[60], puzzles()[-1]):
        proved = mining.prove(each.position | {"actions": 4})
        assert (proved.grade, proved.bits, proved.position) == (each.grade, each.bits, each.position)
    position = next(filter(None, map(mining.winning_turn, range(0, 200, 4))))
    assert bots.winning_moves(Game.from_position(position))


def test_ending_the_turn_fails_a_puzzle():
    game = puzzle(1).game()
    end_turn(game)
    assert (game.result, progress(exercise("1"), game).state) == ("cards", "stuck")
    with pytest.raises(ValueError, match="puzzles 1 to"):
        puzzle(0)
