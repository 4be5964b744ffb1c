import pytest

from pandemic import Game, boards, bots
from pandemic.cli.terminal import answers, commands, manual
from pandemic.cli.terminal.completion import MoveCompleter
from pandemic.cli.terminal.dashboard import Dashboard
from pandemic.cli.terminal.scene import Scene
from tests.scenarios import scenario

BOTH_BOXES = ["state-of-emergency", "on-the-brink"]
MIXES = [
    {"edition": 1, "epidemics": 5},
    {"players": 6, "board": "wide-world", "expansions": BOTH_BOXES},
    {"board": "quick-world", "house_rules": ["breathing-room", "exposure", "station-upgrades"]},
    {"players": 4, "expansions": BOTH_BOXES, "challenges": ["superbug", "emergency-events"]},
    {"players": 3, "expansions": BOTH_BOXES, "challenges": ["hinterlands", "quarantines"]},
    {"players": 5, "expansions": BOTH_BOXES, "challenges": ["mutation", "virulent-strain"]},
]


def text(lines):
    return "\n".join(line.plain for line in lines)


def test_the_table_is_readable_without_colour():
    game = scenario(
        "Medic in Paris: Tokyo, Airlift, Essen",
        "Scientist in Atlanta",
        cubes={"blue": "Paris 2, Essen 3", "black": "Paris 1"},
        cured=["blue", "red"],
        eradicated=["red"],
        outbreaks=3,
        deck="Lima, Epidemic, Cairo, Delhi",
    )
    assert text(Dashboard(Scene(game, None), 79).compact()).splitlines()[1:] == [
        "Outbreaks 3/8 · Rate 2 · Epidemics left 1 (50% next draw) · Turns left 3",
        "● blue   19 left  CURED  Essen ●●●  Paris ●●■ @Me  Atlanta ⌂ @Sc",
        "▲ yellow 24 left  ",
        "■ black  23 left  ",
        "◆ red    24 left  ERADICATED",
        "@Me Medic in Paris        ●Essen  ◆Tokyo  *Airlift",
        "@Sc Scientist in Atlanta  no cards",
        "From Paris: Algiers, Essen ●●●, London, Madrid, Milan",
    ]


def test_a_large_terminal_shows_every_city_and_a_small_one_the_busy_ones():
    game = Game.new(seed=1, players=4)
    large = text(Dashboard(Scene(game, None), 119).fitting(38, 10))
    small = text(Dashboard(Scene(game, None), 79).fitting(22, 10))
    assert all(place.name in large for place in game.board.places)
    assert all(place in small for place in game.position()["cubes"])


@pytest.mark.parametrize("options", MIXES)
def test_any_game_fits_80_columns_and_shows_all_its_pieces(sit, options):
    session = sit(Game.new(seed=2, **options))
    bot = bots.load("random", seed=2)
    for topic in manual.topics(session.game, commands.usages(session)):
        commands.obey(session, f"help {topic}")
    while True:
        if session.game.move_count % 8 == 0 or session.game.phase not in ("actions", "draw", "infect"):
            for command in ("board", "hands", "city", "odds", "decks", "effects", "moves"):
                session.tell(commands.obey(session, command))
            session.tell(session.dashboard().compact())
            assert len(session.dashboard().tight()) <= 22
            effects = " ".join(text(answers.effects(session.scene, 79)).split())
            assert all(status.text in effects for status in session.game.summary().statuses)
        if session.game.result:
            break
        move = bot.choose(session.game)
        assert MoveCompleter(session).preview(str(move)).startswith(move.label)
        commands.obey(session, str(move))
    assert [line for line in session.console.file.getvalue().splitlines() if len(line) >= 80] == []


def test_names_from_a_board_stay_text(sit):
    board = boards.write_board(boards.load("quick-world"))
    name = "[bold]:smile: 東京;[/]"
    old = board["start"]
    board["start"] = name
    board["links"] = [[name if end == old else end for end in link] for link in board["links"]]
    board["cities"] = [city | {"name": name} if city["name"] == old else city for city in board["cities"]]
    board["hinterlands"] = board["first_edition"] = []
    session = sit(Game.new(seed=1, board=board))
    for line in ("board", f"drive {session.scene.links[name][0]}", f"go {name}"):
        (part,) = commands.parts(session, line)
        commands.obey(session, part)
    assert f"drives to {name}." in session.console.file.getvalue()
    assert f"From {name}:" in session.console.file.getvalue()
