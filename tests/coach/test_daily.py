from datetime import date, timedelta
from itertools import pairwise

from pandemic.coach.daily import Score, champion_score, deal, share_line, verdict
from tests.coach.positions import BLUE
from tests.scenarios import scenario

DAY = date(2027, 1, 2)


def test_a_date_has_one_deal_for_good():
    game = deal(DAY)
    assert game.roles == ["Operations Expert", "Quarantine Specialist", "Contingency Planner", "Medic"]
    assert (game.seed, game.setup.epidemics) == (41832182875290105321437475374419873528, 5)
    assert len({deal(DAY + timedelta(days)).seed for days in range(30)}) == 30


def test_the_champion_plays_the_deal_out_turn_by_turn(monkeypatch):
    game = scenario("Medic in Lima", f"Scientist in Atlanta: {BLUE}", cured=["red", "black", "yellow"])
    monkeypatch.setattr("pandemic.coach.daily.deal", lambda _: game)
    assert champion_score(DAY) == Score(True, 2, 0, ["blue"])
    assert game.move_count == 0


def test_scores_are_ranked():
    four, two = ["red", "blue", "black", "yellow"], ["red", "blue"]
    best_first = [
        Score(True, 15, 5, four),
        Score(True, 16, 0, four),
        Score(True, 16, 1, four),
        Score(False, 20, 8, two),
        Score(False, 10, 0, two),
        Score(False, 25, 0, ["red"]),
    ]
    for better, worse in pairwise(best_first):
        assert (verdict(better, worse), verdict(worse, better), verdict(worse, worse)) == ("ahead", "behind", "level")


def test_the_line_to_share():
    yours, champion = Score(False, 12, 8, ["red"]), Score(True, 20, 1, ["red", "blue", "black", "yellow"])
    assert share_line(DAY, yours, champion, hints=True) == (
        "Pandemic daily 2027-01-02 🟥⬜⬜⬜ lost with 1 cure after 12 turns, 8 outbreaks, with hints. "
        "Behind the champion (won in 20 turns, 1 outbreak)."
    )
