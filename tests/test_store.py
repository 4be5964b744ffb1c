import sqlite3
from contextlib import closing

import pytest

from pandemic import store as store_module
from pandemic.store import StaleGame, Store, StoreError, UnknownGame


def test_games_outlive_the_program_and_are_listed_last_played_first(tmp_path):
    store = Store(tmp_path)
    first, second, third = (store.create(record) for record in "abc")
    first = store.save(first, "a2", None)
    third = store.save(third, "c2", "won")
    store.close()

    reopened = Store(tmp_path)
    assert reopened.recent() == [first, second]
    assert reopened.recent(finished=True) == [third]


def test_the_later_of_two_saves_on_one_revision_is_refused(tmp_path):
    terminal, browser = Store(tmp_path), Store(tmp_path)
    saved = terminal.create("start")
    writes = browser.outside_writes()
    terminal.save(saved, "terminal's move", None)

    with pytest.raises(StaleGame):
        browser.save(saved, "browser's move", None)
    assert browser.load(saved.id).record == "terminal's move"
    assert browser.outside_writes() != writes


def test_a_deleted_game_is_not_brought_back_by_a_save(tmp_path):
    store = Store(tmp_path)
    saved = store.create("start")
    store.delete(saved.id)
    with pytest.raises(UnknownGame):
        store.save(saved, "more", None)


def test_the_folder_comes_from_the_option_before_the_variable(tmp_path, monkeypatch):
    monkeypatch.setenv("PANDEMIC_DATA", str(tmp_path / "variable"))
    assert Store().path.parent == tmp_path / "variable"
    assert Store(tmp_path / "option").path.parent == tmp_path / "option"


def test_a_failed_migration_changes_nothing_and_a_good_one_keeps_the_games(tmp_path, monkeypatch):
    saved = Store(tmp_path).create("old")
    released, step = store_module.MIGRATIONS, "ALTER TABLE games ADD COLUMN note TEXT"
    monkeypatch.setattr(store_module, "MIGRATIONS", [*released, [step, "NONSENSE"]])
    with pytest.raises(StoreError):
        Store(tmp_path)
    monkeypatch.setattr(store_module, "MIGRATIONS", [*released, [step]])
    assert Store(tmp_path).load(saved.id) == saved


def test_a_newer_or_damaged_file_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "games.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 999")
    with pytest.raises(StoreError, match="newer version"):
        Store(tmp_path)

    damaged = tmp_path / "damaged" / path.name
    damaged.parent.mkdir()
    damaged.write_text("not a database" * 100)
    with pytest.raises(StoreError, match="not a database"):
        Store(damaged.parent)
    assert damaged.read_text() == "not a database" * 100
