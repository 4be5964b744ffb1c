"""`analyse`, `daily`, `puzzle`, and `hint` within a game."""

import json
import re
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from pandemic import Game
from pandemic.coach import daily
from pandemic.store import Store
from tests.coach.positions import on_the_brink, thrown_away

pytestmark = pytest.mark.usefixtures("own_folder")


def test_analyse_prints_the_turns_and_the_better_one(run):
    Path("game.txt").write_text(thrown_away().record())
    status, out, err = run("analyse game.txt --json")
    first, second = json.loads(out)["turns"]
    assert (status, err, first["best_chance"], first["best_moves"][0]) == (0, "", 1, "drive Atlanta")
    assert first["win_chance"] < 0.2
    assert second["win_chance"] == 0
    assert run("analyse game.txt --json --jobs 2")[1] == run("analyse game.txt --json --jobs 1")[1]

    out = run("analyse game.txt")[1]
    assert re.search(r"Turn 1, the Scientist: -\d\d+ points", out)
    assert re.search(r"Better 100% Win the game.\s+drive Atlanta; cure blue", out)
    assert "quick bot" in " ".join(out.split())
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("analyse missing.txt", "No such file"),
        ("analyse game.txt --effort nan", "effort"),
        ("daily yesterday", "not a date"),
        ("puzzle 0", "puzzles 1 to"),
        ("puzzle --solution", "name the puzzle"),
    ],
)
def test_a_mistake_gets_one_line(run, command, reason):
    Path("game.txt").write_text(thrown_away().record())
    status, out, err = run(command)
    assert (bool(status), out, err.count("\n")) == (True, "", 1)
    assert reason in err


def test_a_hint_is_shown_played_and_taken_back_and_marks_the_game(run):
    Path("game.txt").write_text(on_the_brink().record())
    _, out, err = run("play game.txt", b"hint 1\nhint\nhint 9\nhint 1\nundo\n")
    assert [line.split(": ")[2] for line in err.splitlines()] == [
        "Write hint alone first, to see the plans",
        "The plans are 1, 2, 3, not '9'",
    ]
    assert "Cairo has 3 cubes and a 100% chance of being drawn." in " ".join(out.split())
    assert re.search("Taken back: .*; ", out)
    with closing(Store()) as store:
        [saved] = store.recent()
        assert (Game.from_record(saved.record).move_count, store.marks(saved.id)) == (0, {"hints": ""})


def test_the_daily_deal_is_resumed_and_ends_in_a_line_to_share(run, monkeypatch):
    monkeypatch.setattr(daily, "champion_score", lambda _: daily.Score(True, 20, 1, ["red"] * 4))
    assert "The champion won in 20 turns" in run("daily 2027-01-02", b"drive Chicago\n")[1]
    monkeypatch.setattr(daily, "champion_score", lambda _: pytest.fail("the champion plays a deal once"))
    game = daily.deal(date(2027, 1, 2))
    game.play("drive Chicago")
    while not game.result:
        moves = [move for move in game.legal_moves() if not move.anytime]
        game.play(next((move for move in moves if move.verb == "pass"), moves[0]))
    status, out, _ = run("daily 2027-01-02", "\n".join(map(str, game.history()[1:])).encode())
    assert status == 0
    assert re.match("Pandemic daily 2027-01-02 ⬜⬜⬜⬜ lost .* Behind the champion", out.splitlines()[-1])
    assert run("daily 2027-01-02")[1].splitlines()[-1] == out.splitlines()[-1]


def test_a_puzzle_is_solved_by_its_solution(run):
    assert "hard" in run("puzzle")[1]
    solution = run("puzzle 100 --solution")[1]
    assert run("puzzle 100", solution.encode())[1].endswith("Solved.\n")
    assert "Not solved" in run("puzzle 100", b"pass\ncontinue\n")[1]
