import csv
import sys
from collections import Counter

import pyarrow.parquet
import pytest

from pandemic import Game, boards, bots
from pandemic.extras import MissingExtra
from pandemic.lab import naming, simulate
from pandemic.lab.deals import Deals
from pandemic.lab.simulation import run_plan
from pandemic.lab.workers import WorkersFailed
from tests.lab.sample_bots import WON, Dicer, Fatal, OneTrick, name


def read_rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_rows_tell_the_games_that_the_library_plays(tmp_path):
    options = {"players": 3, "challenges": ["hinterlands"]}
    tally = simulate("random", 8, seed=5, out=tmp_path / "rows.csv", **options)
    rows = read_rows(tmp_path / "rows.csv")
    assert [int(row["seed"]) for row in rows] == list(range(5, 13))
    for seed, row in enumerate(rows, 5):
        game, bot = Game.new(seed=seed, **options), bots.load("random", seed)
        while not game.result:
            game.play(bot.choose(game))
        assert (row["result"], row["decisions"]) == (game.result, str(game.move_count))
        assert (row["roles"], row["challenges"]) == (", ".join(game.roles), "hinterlands")
        assert row["outbreak_places"] == ", ".join(fact.place for fact in game.log if fact.kind == "outbreak")
    assert +Counter(tally.losses) == Counter(row["result"] for row in rows)
    assert tally == simulate("random", 8, seed=5, **options)
    assert [path.name for path in tmp_path.iterdir()] == ["rows.csv"]


def test_a_win_is_counted(tmp_path):
    tally = simulate(name(OneTrick), 3, roles=WON.roles, out=tmp_path / "rows.csv")
    assert (tally.games, tally.wins) == (3, 1)
    row = read_rows(tmp_path / "rows.csv")[WON.seed]
    assert (row["won"], row["cures"], row["decisions"]) == ("1", "4", str(WON.move_count))


@pytest.mark.parametrize("bot", ["random", name(Dicer)])
def test_results_do_not_depend_on_how_the_work_is_split(bot, tmp_path):
    alone = simulate(bot, 12, out=tmp_path / "1.csv")
    assert simulate(bot, 12, jobs=2, out=tmp_path / "2.csv") == alone
    assert (tmp_path / "1.csv").read_bytes() == (tmp_path / "2.csv").read_bytes()
    assert simulate(bot, 5) + simulate(bot, 7, seed=5) == alone


@pytest.mark.parametrize("seed", [0, 2**100])
def test_parquet_has_the_same_rows(seed, tmp_path):
    for file in ("rows.csv", "rows.PARQUET"):
        simulate("random", 6, seed=seed, out=tmp_path / file)
    table = pyarrow.parquet.read_table(tmp_path / "rows.PARQUET").to_pylist()
    assert [{key: str(cell) for key, cell in row.items()} for row in table] == read_rows(tmp_path / "rows.csv")
    assert isinstance(table[0]["turns"], int)


def test_a_missing_extra_is_named_before_any_game(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(MissingExtra, match=r"pip install 'pandemic-game\[parquet\]'"):
        simulate("random", 10**9, out=tmp_path / "rows.parquet")


def test_a_name_is_not_a_formula_in_a_spreadsheet(tmp_path):
    board = boards.write_board(boards.load("quick-world")) | {"name": "=1+1"}
    simulate("random", 1, board=board, out=tmp_path / "rows.csv")
    assert read_rows(tmp_path / "rows.csv")[0]["board"] == "'=1+1"


PLAN = [Deals.checked({}, 0, 20), Deals.checked({"players": 3}, 100, 20)]


def interrupt(bot="random", **how):
    def watch(games):
        if games >= 20:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_plan(bot, PLAN, watch=watch, **how)


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_an_interrupted_run_resumes_to_the_same_file(suffix, tmp_path):
    whole, out = tmp_path / f"whole.{suffix}", tmp_path / f"rows.{suffix}"
    expected = run_plan("random", PLAN, out=whole)
    out.write_text("an older run")
    interrupt(out=out)
    assert out.read_text() == "an older run"
    with out.with_name(out.name + ".partial").open("a") as partial:
        partial.write("half a row, written as the power fail")

    with pytest.raises(ValueError, match="stopped after 20 games: add --resume"):
        run_plan("random", PLAN, out=out)
    with pytest.raises(ValueError, match="another bot, options or deals"):
        run_plan("random", PLAN[::-1], out=out, resume=True)
    seen = []
    assert run_plan("random", PLAN, out=out, resume=True, watch=seen.append) == expected
    assert seen[0] == 20
    assert out.read_bytes() == whole.read_bytes()
    assert set(tmp_path.iterdir()) == {whole, out}


def test_a_run_without_rows_resumes_too(tmp_path):
    interrupt(progress_folder=tmp_path)
    seen = []
    assert run_plan("random", PLAN, progress_folder=tmp_path, resume=True, watch=seen.append) == run_plan(
        "random", PLAN
    )
    assert seen[0] == 20
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("file", "reason"), [("rows.csv.progress", "damaged"), ("rows.csv.partial", "lost rows")])
def test_damaged_progress_is_refused(file, reason, tmp_path):
    interrupt(out=tmp_path / "rows.csv")
    (tmp_path / file).write_text("[]")
    with pytest.raises(ValueError, match=reason):
        run_plan("random", PLAN, out=tmp_path / "rows.csv", resume=True)


def test_a_run_that_is_begun_again_does_not_overwrite_its_progress(tmp_path):
    interrupt(progress_folder=tmp_path)
    with pytest.raises(ValueError, match="add --resume"):
        run_plan("random", PLAN, progress_folder=tmp_path)


def test_a_run_does_not_resume_after_a_change_to_what_its_bot_uses(tmp_path, monkeypatch):
    (tmp_path / "habit.py").write_text("CHOICE = 0")
    (tmp_path / "creature.py").write_text(
        "from habit import CHOICE\nclass Bot:\n    def choose(self, game): return game.legal_moves()[CHOICE]"
    )
    (tmp_path / "weights.bin").write_text("old")
    monkeypatch.setattr(naming, "SHIPPED_WEIGHTS", tmp_path / "weights.bin")
    bot = f"{tmp_path}/creature.py:Bot"
    for changed in ("habit.py", "weights.bin"):
        out = tmp_path / f"{changed}.csv"
        interrupt(bot, out=out)
        (tmp_path / changed).write_text("CHOICE = -1")
        with pytest.raises(ValueError, match="code or weights changed"):
            run_plan(bot, PLAN, out=out, resume=True)


def test_a_second_run_into_the_same_file_is_noticed(tmp_path):
    def other_run(games):
        with (tmp_path / "rows.csv.partial").open("a") as partial:
            partial.write("a row\n")

    with pytest.raises(ValueError, match="perhaps a second run"):
        run_plan("random", PLAN, out=tmp_path / "rows.csv", watch=other_run)


def test_a_worker_that_dies_is_reported():
    with pytest.raises(WorkersFailed, match="died"):
        simulate(name(Fatal), 2, jobs=2)
