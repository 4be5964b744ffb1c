import pytest

from pandemic import Game, IllegalMove, bots
from tests.bots.mining import play_on, turn_starts
from tests.scenarios import scenario

BOXES = ["state-of-emergency", "on-the-brink"]


@pytest.fixture(scope="module")
def analyst():
    return bots.Analyst(effort=0.1, player="quick")


def test_plans_are_distinct_whole_turns_in_order(analyst):
    for game in turn_starts(24)[:60:7]:
        plans = analyst.plans(game)
        assert len({tuple(plan.moves) for plan in plans}) == 3
        assert [plan.chance for plan in plans] == sorted((plan.chance for plan in plans), reverse=True)
        for plan in plans:
            after = game.copy()
            for move in plan.moves:
                after.play(move)
            assert after.phase in ("draw", "over")


def test_every_moment_of_a_game_can_be_analysed():
    analyst, bot = bots.Analyst(effort=0), bots.load("quick", 0)
    game = Game.new(players=4, expansions=BOXES, challenges=["mutation", "emergency-events"], seed=2)
    while game.result is None:
        best = analyst.plans(game, 2)[0]
        assert best.moves[0] in game.legal_moves()
        assert best.aim.endswith(".")
        assert 0 <= analyst.win_chance(game) <= 1
        assert 0 <= analyst.judge(game, best.moves)[0].chance <= 1
        game.play(bot.choose(game))
    assert analyst.win_chance(game) == (game.result == "won")
    with pytest.raises(IllegalMove, match="over"):
        analyst.plans(game)


def test_a_wasted_turn_is_worse_by_more_than_the_noise(analyst):
    game = Game.new(roles=["Medic", "Scientist"], epidemics=6, seed=4)
    best, idle, again = analyst.judge(game, analyst.plans(game)[0].moves, ["pass"], [])
    assert best.chance - idle.chance > 2 * best.noise(idle) > 0
    assert (again.chance, again.noise(idle)) == (idle.chance, 0)
    with pytest.raises(IllegalMove, match="not linked"):
        analyst.judge(game, ["drive Tokyo"])


def test_analysis_does_not_depend_on_hidden_cards(analyst):
    game = turn_starts(24)[8]
    twin = Game.from_view(game.view(), seed=99)
    assert analyst.win_chance(twin) == analyst.win_chance(game)
    assert [(p.moves, p.chance) for p in analyst.plans(twin)] == [(p.moves, p.chance) for p in analyst.plans(game)]


def test_likely_games_are_won_more_often_than_unlikely_ones(analyst):
    games = sorted(turn_starts(24, epidemics=7)[::3], key=analyst.win_chance)
    worst, best = (
        sum(play_on(game.copy(), bots.load("quick", 0)).result == "won" for game in some)
        for some in (games[:15], games[-15:])
    )
    assert best >= worst + 6


@pytest.mark.parametrize(
    ("line", "aim"),
    [
        ("cure blue; drive Miami; treat yellow", "Cure blue, wipe out blue and treat Miami."),
        ("drive Miami; drive Bogota; take Bogota, Medic", "Get Bogota to the Scientist and get ready to cure blue."),
        ("direct Paris", "Go to Paris."),
    ],
)
def test_the_aim_tells_the_facts(analyst, line, aim):
    game = scenario(
        "Scientist in Atlanta: Paris, Milan, Essen, London", "Medic in Bogota: Bogota", cubes={"yellow": "Miami 2"}
    )
    assert analyst.judge(game, line.split("; "))[0].aim == aim
