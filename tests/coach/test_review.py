from dataclasses import replace
from random import Random

import pytest

from pandemic import Game, bots
from pandemic.coach import review as reviewing
from pandemic.coach.review import review
from tests.coach.blunders import KINDS, planted
from tests.coach.positions import BLUE, on_the_brink, one_cure_from_winning, thrown_away
from tests.random_games import random_move
from tests.scenarios import end_turn, play, scenario


def test_a_win_thrown_away_is_the_choice_and_not_the_cards():
    found = review(thrown_away())
    turn = found.turns[0]
    assert found.costliest == [1]
    assert (turn.best_chance, turn.within_noise) == (1, False)
    assert turn.win_chance < 0.2
    assert play(thrown_away().after(0), ";".join(turn.best_moves)).result == "won"
    assert (found.cost, found.luck) == pytest.approx((1, 0), abs=0.2)


def test_a_sure_outbreak_ignored():
    game = on_the_brink()
    end_turn(game)
    [turn] = review(game).turns
    assert turn.win_chance == 0
    assert turn.best_chance > 0.5
    assert [moment.text for moment in turn.moments] == ["Outbreak in Cairo"]


def test_a_choice_is_judged_alike_however_the_cards_fell():
    facts = {"cubes": {"black": "Cairo 3"}, "outbreaks": 7, "cured": ["red", "black", "yellow"], "draw": "Lagos, Tokyo"}
    lucky, unlucky = (
        scenario("Medic in Lima", f"Scientist in Atlanta: {BLUE}", infect=top, **facts) for top in ("", "Cairo")
    )
    end_turn(lucky), end_turn(unlucky)
    [good], [bad] = (review(game).turns for game in (lucky, unlucky))
    assert good.choices == bad.choices
    assert bad.luck < -0.5 < 0 <= good.luck


def test_the_best_move_costs_nothing():
    [turn] = review(play(one_cure_from_winning(), "drive Atlanta; cure blue"), effort=0).turns
    assert (turn.win_chance, turn.best_chance, turn.cost, turn.within_noise) == (1, 1, 0, True)


def test_a_bad_discard_is_found_apart_from_the_actions():
    hand = f"Scientist in Chicago: {BLUE}, Lima, Tokyo"
    cured = ["red", "black", "yellow"]
    game = scenario(hand, "Medic in Lima", cured=cured, deck="Lagos, Osaka, Delhi, Cairo", actions=1)
    play(game, "drive Atlanta; continue; discard Paris")
    [turn] = review(game).turns
    worst = turn.choices[0]
    assert (worst.phase, worst.played.moves, worst.within_noise) == ("discard", ["discard Paris"], False)
    assert turn.win_chance > 0.7


def test_looking_at_cards_in_mid_turn_does_not_count_as_giving_up_the_actions():
    game = scenario(f"Scientist in Chicago: {BLUE}, Forecast", "Medic in Lima", cured=["red", "black", "yellow"])
    play(game, "drive Atlanta; forecast")
    while game.phase == "forecast":
        game.play(game.legal_moves()[0])
    [turn] = review(play(game, "cure blue"), effort=0).turns
    assert (turn.win_chance, turn.cost) == (1, 0)


def test_a_move_that_ends_the_turn_gets_no_credit_for_the_next_turns_actions():
    game = scenario("Medic in Lima: One Quiet Night", "Scientist in Lima", cubes={"yellow": "Lima 3"})
    play(game, "pass; continue")
    assert reviewing._carried_on(game, ["one-quiet-night"], bots.Analyst(0)) == ["one-quiet-night"]


def test_sure_mistakes_are_listed_before_doubtful_ones_however_little_they_cost():
    [turn] = review(play(Game.new(seed=1), "pass"), effort=0).turns
    costs = [(0.04, True), (0.002, False), (0.002, True), (0.03, False)]
    turns = [replace(turn, number=n, cost=cost, within_noise=doubt) for n, (cost, doubt) in enumerate(costs, 1)]
    assert [turn.number for turn in reviewing._costliest(turns)] == [4, 2, 1]
    assert reviewing._costliest(turns[2:3]) == []


def test_unfinished_actions_are_not_judged():
    game = Game.new(seed=1)
    assert review(game).turns == review(play(game, "drive Chicago")).turns == []
    assert len(review(play(game, "pass"), effort=0).turns) == 1


@pytest.mark.parametrize(
    "options",
    [
        {"hands": "closed", "edition": 1},
        {"expansions": ["state-of-emergency"], "challenges": ["emergency-events", "hinterlands", "superbug"]},
        {"expansions": ["on-the-brink"], "challenges": ["virulent-strain", "mutation"], "players": 5},
    ],
    ids=str,
)
def test_any_game_adds_up_and_its_better_turns_can_be_played(options):
    game, random = Game.new(seed=2, **options), Random(2)
    while not game.result:
        game.play(random_move(game, random))
    found = review(game, effort=0)
    assert [turn.number for turn in found.turns] == list(range(1, len(found.turns) + 1))
    assert found.start - found.cost + found.luck == pytest.approx(found.end)
    step = 0
    for turn in found.turns:
        assert 0 <= turn.win_chance <= turn.best_chance <= 1
        play(game.after(step), ";".join(turn.best_moves))
        step += len(turn.moves)


def test_planted_blunders_are_mostly_among_the_costliest():
    """A small sample at a low effort. The benchmark has the full one."""
    found = []
    for seed in range(4):
        game = Game.new(players=2, epidemics=4, seed=seed)
        if turn := planted(game, KINDS[0], bots.load("quick", seed), seed):
            found.append(turn in review(game, effort=0).costliest)
    assert sum(found) >= 2


def test_an_endless_game_is_refused(monkeypatch):
    monkeypatch.setattr(reviewing, "MAX_TURNS", 1)
    with pytest.raises(ValueError, match="at most 1 turns"):
        review(thrown_away())
