"""Records as the game writes them, and as people edit them."""

import pytest

from pandemic import Game, records
from tests.scenarios import play, scenario

RECORD = """pandemic-record 1
roles: Medic, Scientist
epidemics: 4
seed: 7
edition: 2
hands: open

# Turn 1: Medic
drive Chicago
pass
"""


def test_a_record_is_a_header_and_then_one_move_a_line():
    assert play(Game.new(roles=["Medic", "Scientist"], seed=7), "drive Chicago; pass").record() == RECORD


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        RECORD.upper(),
        RECORD.replace("\n", "  # a note: with a colon\n\n\t"),
        RECORD.replace(": ", " :  ").strip(),
        "# A bug report\n\npandemic-record 1\nseed: 7\nroles: medic,scientist\ndrive Chicago\npass",
    ],
)
def test_a_record_may_be_saved_or_typed_in_other_ways(text):
    assert Game.from_record(text).record() == RECORD


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        (RECORD, "", "line 1: a record begins with 'pandemic-record 1', not ''"),
        ("record 1", "record 2", "line 1: this release reads records of version 1, not 2"),
        ("seed: 7\n", "", "line 1: the header has neither a seed nor a position"),
        ("seed: 7", "seed: seven", "line 4: seed: expected a whole number"),
        ("seed: 7", "seeds: 7", "line 4: unknown key 'seeds' (did you mean seed?)"),
        ("edition: 2", "seed: 8", "line 5: seed is already given on line 4"),
        ("epidemics: 4", "epidemics: 9", "line 3: epidemics: expected a whole number from 4 to 7, found 9"),
        ("Scientist", "Wizard", "line 2: roles[1]: unknown role 'Wizard'"),
        ("hands: open", "board: /etc/hostname", "line 6: board: unknown board '/etc/hostname'"),
        ("hands: open", 'board: {"name": "x"}', "line 6: board.diseases: is missing"),
        ("hands: open", "position: {}", "line 2: a record that starts from a position has no roles"),
        ("hands: open", "settings: {", "line 6: settings: not valid JSON on one line"),
        ("hands: open", "settings: " + "[" * 100_000, "line 6: settings: not valid JSON on one line"),
        ("Chicago", "Paris", "line 9: 'drive Paris' cannot be played: Paris is not linked to Atlanta"),
        ("pass", "players: 2", "line 10: players belongs in the header, before the move on line 9"),
    ],
    ids=lambda value: value[:25],
)
def test_a_broken_record_is_refused_with_its_line(old, new, error):
    with pytest.raises(ValueError) as refused:
        Game.from_record(RECORD.replace(old, new))
    assert str(refused.value).startswith(error)


def test_a_record_may_start_from_a_position():
    game = play(scenario(cubes={"red": "Osaka 3"}, infect="Osaka", outbreaks=7), "pass; continue")
    assert Game.from_record(game.record()).position() == game.position()
    with pytest.raises(ValueError, match=r"^line 2: cubes\['Osaka'\]\['red'\]: expected"):
        Game.from_record(game.record().replace('"red": 3', '"red": 4'))
    with pytest.raises(ValueError, match=r"'pass' cannot be played: The game is over"):
        Game.from_record(game.record() + "pass")


def test_a_record_carries_the_data_that_may_be_corrected():
    spaces = [{"name": "The Wilds", "disease": "red", "position": [0, 0], "links": ["Lima"]}]
    game = Game.new(challenges=["hinterlands"], settings={"hinterlands": {"spaces": spaces}})
    assert ("The Wilds", "Lima") in Game.from_record(game.record()).board.links
    assert "Blue Hinterlands" in Game.new(challenges=["hinterlands"]).record()


@pytest.mark.parametrize("filler", ["#", "é"])
def test_the_limit_is_a_megabyte(filler, tmp_path):
    fitting = RECORD + "#" + filler * ((1_000_000 - len(RECORD) - 1) // len(filler.encode()))
    assert Game.from_record(fitting).record() == RECORD
    path = tmp_path / "large.txt"
    path.write_bytes((fitting + "##").encode())
    for read in (lambda: Game.from_record(fitting + "##"), lambda: records.read_file(path)):
        with pytest.raises(ValueError, match="the record is larger than 1 MB"):
            read()


def test_a_file_that_is_not_utf8_is_refused():
    with pytest.raises(ValueError, match="save it as UTF-8"):
        records.decode(RECORD.encode("utf-16"))
