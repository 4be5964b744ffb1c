import csv
import re

import pytest

from pandemic import boards
from pandemic.lab import rows, simulate
from pandemic.lab.report import Figures, render

PLAIN = {"bot": "quick", "players": 2, "epidemics": 4, "edition": 2, "board": "standard", "hands": "open"}
GAMES = [
    *[{"roles": "Medic, Scientist", "result": "won"}] * 30,
    *[{"roles": "Dispatcher, Medic", "result": "cubes", "outbreak_places": "Lima, Paris, Lima"}] * 10,
    *[{"roles": "Scientist, Medic", "result": "won", "challenges": "mutation"}] * 5,
    *[{"roles": "Scientist, Dispatcher", "result": "cards", "challenges": "mutation"}] * 15,
]


def write(path, games=GAMES):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, rows.COLUMNS, lineterminator="\n")
        writer.writeheader()
        writer.writerows(PLAIN | game for game in games)
    return path


def test_the_figures(tmp_path):
    figures = Figures([write(tmp_path / "rows.csv")])
    assert figures.total.results == {"won": 35, "cubes": 10, "cards": 15}
    variants = [(group.name, group.win_rate.value, group.expected) for group in figures.variants]
    assert variants == [("base game", 0.75, None), ("mutation", 0.25, 0.75)]
    assert [(group.name, group.wins, group.games) for group in figures.roles] == [
        ("Scientist", 35, 50),
        ("Medic", 35, 45),
        ("Dispatcher", 0, 25),
    ]
    pair = figures.pairs["Medic", "Scientist"]
    assert (pair.wins, pair.games, pair.expected) == (35, 35, (30 * 0.75 + 5 * 0.25) / 35)
    assert figures.to_json()["outbreaks"] == {"standard": {"games": 60, "places": {"Lima": 20, "Paris": 10}}}


def test_a_deal_that_two_runs_share_is_counted_once(tmp_path):
    simulate("random", 10, out=tmp_path / "short.csv")
    simulate("random", 30, out=tmp_path / "long.csv")
    once, twice = Figures([tmp_path / "long.csv"]), Figures([tmp_path / "short.csv", tmp_path / "long.csv"])
    assert twice.to_json() == once.to_json() | {"repeats": 10}
    assert "repeat a deal: 10." in render(twice)
    teams = [{"seed": 1, "roles": f"Medic, {role}", "result": "won"} for role in ("Scientist", "Dispatcher")]
    assert Figures([write(tmp_path / "teams.csv", teams)]).total.games == 2


def test_the_page_stands_alone_and_shows_them(tmp_path):
    page = render(Figures([write(tmp_path / "rows.csv")]))
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", page)
    for text in ("58.3%", "Medic and Scientist: 35 of 35 won", "Lima: 33.3 outbreaks in 100 games"):
        assert text in page


def test_names_stay_text(tmp_path):
    evil = "<script>alert(1)</script>"
    game = {"bot": evil, "board": evil, "roles": f'{evil}, "><b', "result": "won", "outbreak_places": evil}
    page = render(Figures([write(tmp_path / "rows.csv", [game])]))
    assert "<script" not in page
    assert '"><b"' not in page
    assert "&lt;script&gt;" in page


def test_a_board_of_ones_own_gets_a_map_if_it_is_given(tmp_path):
    board = boards.load(boards.write_board(boards.load("quick-world")) | {"name": "-mine"})
    simulate("random", 3, board=board, out=tmp_path / "rows.parquet")
    figures = Figures([tmp_path / "rows.parquet"])
    assert "<svg" in render(figures, [board])
    assert "<svg" not in render(figures)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n" + text.replace("\n", " \n\n"),
        lambda text: text.replace(",", ", "),
        lambda text: text.upper().replace(",2,4,2,", ",2.0,4.0,2.0,"),
        lambda text: (
            text.replace("quick", "Quick", 3).replace(" Scientist", "\xa0scientist", 3).replace("Lima", "lima", 1)
        ),
        lambda text: text.replace("result", "Result").replace("won", "WON").rstrip(),
    ],
)
def test_a_file_as_people_save_it(change, tmp_path):
    clean, saved = write(tmp_path / "clean.csv"), tmp_path / "saved.CSV"
    saved.write_bytes(change(clean.read_text()).encode())
    assert Figures([saved]).to_json() == Figures([clean]).to_json()


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda data: data.replace(b"cubes", b"drawn"), "rows.csv: row 32: result: unknown result 'drawn'"),
        (lambda data: data.replace(b"quick,2", b"quick,two"), "row 2: players: expected"),
        (lambda data: data.replace(b",", b";"), "no column"),
        (lambda data: data.decode().encode("utf-16"), "not UTF-8"),
        (lambda data: data[:-9], "row 61 has"),
        (lambda data: data.splitlines()[0], "no games"),
        (lambda data: b"", "no column"),
    ],
)
def test_a_broken_file_is_explained(change, reason, tmp_path):
    path = write(tmp_path / "rows.csv")
    path.write_bytes(change(path.read_bytes()))
    with pytest.raises(ValueError, match=reason):
        Figures([path])


def test_a_few_lucky_games_do_not_make_the_strongest_role(tmp_path):
    lucky = [{"roles": "Medic, Researcher", "result": "won", "challenges": "mutation"}] * 3
    figures = Figures([write(tmp_path / "rows.csv", GAMES + lucky)])
    assert figures.roles[-1].name == "Researcher"
    assert re.search(r'class="few"[^>]*Medic and Researcher', render(figures))
