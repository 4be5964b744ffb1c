import ast
import io
import json
import re
import sys
import tomllib
from itertools import count
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

import pandemic
from pandemic import Game, bots, odds
from pandemic.cli import main
from pandemic.engine.hooks import Hooks
from pandemic.options import declare, pool
from pandemic.pieces import FaultyPiece
from pandemic.plugins import guards
from tests.scenarios import cubes, moves, play, position, reloaded, scenario
from tests.server.conftest import Seat
from tests.serving import OWNERS_COOKIE, Server
from tests.test_docs import run_examples

PAGE = (Path(__file__).parents[1] / "docs/extending.md").read_text(encoding="utf-8")
BOTH = {"pieces": ["Courier", "Cleanup"]}
NUMBERS = count()


def offer(folder, points, monkeypatch):
    """Leaves what `pip install` does: the package's metadata beside its modules, on the path."""
    metadata = folder / f"own_{next(NUMBERS)}-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text(f"Name: {metadata.name.partition('-')[0]}\nVersion: 1.0\n")
    lines = [f"{name} = {target}" for name, target in points.items()]
    (metadata / "entry_points.txt").write_text("\n".join(["[pandemic.pieces]", *lines]))
    monkeypatch.syspath_prepend(folder)


@pytest.fixture
def recipe(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(PAGE, "extending.md")
    project = tomllib.loads(Path("courier/pyproject.toml").read_text())["project"]
    offer(tmp_path / "courier", project["entry-points"]["pandemic.pieces"], monkeypatch)


@pytest.fixture
def own(tmp_path, monkeypatch):
    """Installs the class `Own` of this source under a new name, which the source has as NAME."""

    def own(source):
        number = next(NUMBERS)
        header = f"from pandemic.pieces import *; NAME = 'Own {number}'\n"
        (tmp_path / f"own{number}.py").write_text(header + source)
        offer(tmp_path, {f"own-{number}": f"own{number}:Own"}, monkeypatch)
        return f"Own {number}"

    return own


def role(*lines, before=""):
    return before + "class Own(Role):\n  name = NAME\n  " + "\n  ".join(lines)


def table(**facts):
    players = "Courier in Lima: Paris, Tokyo", "Medic in Atlanta: Cleanup"
    return scenario(*players, rules=BOTH, cubes={"black": "Cairo 3", "blue": "Cairo 1"}, **facts)


def test_the_recipe_runs_as_written(recipe):
    run_examples(re.sub("<!-- not run.*-->", "", PAGE), "extending.md")


def test_the_page_lists_every_hook():
    hooks = [name for name in dir(Hooks([])) if not name.startswith("_")]
    assert len(hooks) > 30
    assert [hook for hook in hooks if f"`{hook}`" not in PAGE] == []


def test_every_result_that_the_engine_reads_is_checked_as_its_type():
    kinds = {"i64": guards.NUMBERS, "bool": guards.ANSWERS, "str": guards.TEXTS, "Verb": ["verb"]}
    open_classes = ("Piece", "Role", "Card", "Event", "Verb", "Travel", "Step")
    for name in ("pieces", "events", "verbs", "travel"):
        tree = ast.parse((Path(pandemic.__file__).parent / f"engine/{name}.py").read_text())
        for owner in (node for node in tree.body if getattr(node, "name", "") in open_classes):
            for method in (node for node in owner.body if isinstance(node, ast.FunctionDef)):
                if (result := ast.unparse(method.returns)) != "None":
                    assert method.name in kinds.get(result, guards.LISTS)


def test_the_form_describes_each_piece_even_beside_a_faulty_one(recipe, own):
    own("import nowhere")
    texts = {option.name: {choice.title: choice.text for choice in option.choices} for option in declare()}
    assert texts["roles"]["Courier"] == texts["pieces"]["Courier"] != ""
    assert "Cleanup" in texts["pieces"].keys() - texts["roles"].keys()
    assert any("No module named 'nowhere'" in text for text in texts["pieces"].values())


def test_a_piece_is_used_only_when_named(recipe, own):
    own("raise SystemExit")
    assert "Courier" not in pool({})
    assert "Courier" in pool({"pieces": ["courier"]})
    game = Game.new(pieces=["Cleanup"], expansions=["on-the-brink"], seed=1).position()
    assert "Cleanup" in game["player_deck"] + [card for seat in game["players"] for card in seat["hand"]]


def test_attributes_and_hooks_reach_the_engine(recipe):
    game = play(table(stations=["Lima"], infect="Lima, Lagos"), "pass; until actions")
    assert (game.summary().hand_limits, cubes(game, "yellow")) == ([8, 7], {"Lagos": 1})
    assert "The Courier keeps yellow out of Lima." in [happening.text for happening in game.log]
    assert game.rules.texts["Cleanup"].startswith("Choose a city.")


def test_slots_and_steps_are_saved_undone_and_replayed(recipe):
    game = play(table(), "post Paris, Medic; cleanup Cairo")
    for twin in (reloaded(game), Game.from_record(game.record())):
        assert (twin.phase, twin.position()["post_used"]) == ("cleanup", True)
        assert [(move.label, move.cost) for move in twin.legal_moves()][-1] == ("Remove all black cubes", 0)
    game.undo()
    game.undo()
    assert moves(game, "post") == ["post Paris, Medic", "post Tokyo, Medic"]


@pytest.mark.parametrize("name", [name for name in bots.BOTS if name != "champion"])
def test_bots_play_a_whole_game(recipe, name):
    game = Game.new(roles=["Courier", "Medic"], pieces=["Cleanup"], seed=4)
    bot = bots.load(name, seed=1)
    assert sum(risk.drawn for risk in odds.risks(game, 20).values()) >= 2
    while not game.result:
        game.play(bot.choose(game))
    assert Game.from_record(game.record()).position() == game.position()


def test_the_other_open_classes(own):
    name = own("""
class Hike(Travel):
    name, title = "hike", "Hike"
    def list_moves(self, state, seat, moves): moves.add(self.move(seat, state.rules.places.index("Lima")))
class Rest(Window):
    name = phase = "rest"
    def run(self, state, task): state.tell("effect", "{seat} rests.", state.turn)
class Own(Role):
    name, actions_per_turn, needs = NAME, 6, ("quarantines",)
    def install(self, rules):
        self.trips = rules.add_slot(Slot("trips", per=PLACE))
        self.rest = rules.add_step(Rest())
    def actions(self): return [Hike()]
    def on_enter(self, state, pawn, verb):
        self.trips.add(state, 1, state.pawn(pawn))
        return state.schedule(self.rest.task()) or "ignored"
    def builds_free(self, state, seat): return 1
    def statuses(self, state): return [Status("effect", "Trips", "", self.trips.total(state), seat=0)]
""")
    ban = own("class Own(RoundLongEvent):\n  name = NAME\n  def infection_rate(self, state, rate): return 0")
    with pytest.raises(ValueError, match=f"{name} needs quarantines"):
        Game.new(roles=[name, "Medic"])
    rules = {"pieces": [name, ban], "challenges": ["quarantines"]}
    game = scenario(f"Medic in Paris: {ban}", f"{name} in Atlanta", rules=rules)
    play(game, f"{ban}; pass; continue; hike Lima; build")
    assert (game.position()["actions"], game.position()["cubes"], game.position()["trips"]) == (4, {}, {"Lima": 1})
    assert f"The {name} rests." in [happening.text for happening in game.log]
    assert [status.value for status in game.summary().statuses if status.title == "Trips"] == [1]


def test_the_terminal_plays_them(recipe, tmp_path, monkeypatch, capsys):
    options = {"roles": ["Courier", "Medic"], "pieces": ["Cleanup"]}
    deals = (Game.new(seed=seed, **options) for seed in count())
    game = next(game for game in deals if moves(game, "post") and moves(game, "cleanup"))
    script = []
    for verb in ("post", "cleanup", "scrub"):
        script.append(moves(game, verb)[0])
        game.play(script[-1])
    monkeypatch.setenv("PANDEMIC_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(script).encode())))
    assert main(["play", "--roles", "Courier, Medic", "--piece", "Cleanup", "--seed", str(game.seed)]) == 0
    assert game.log[-1].text in capsys.readouterr().out


def test_the_server_plays_them(recipe, own, tmp_path):
    server = Server(tmp_path / "data")
    try:
        with httpx.Client(base_url=server.url, headers=OWNERS_COOKIE, trust_env=False, timeout=30) as http:
            assert "Courier" in json.dumps(http.get("/api/lobby").json()["options"])
            assert http.post("/api/games", json={"options": {"roles": ["Courier", "Medic"]}}).is_success
            faulty = own(role("cards_in_hand = 0")).lower().replace(" ", "-")
            refused = http.post("/api/games", json={"options": {"pieces": [faulty]}})
            assert (refused.status_code, "cards_in_hand must be from 1 to 10" in refused.text) == (400, True)
            game_id = http.post("/api/records", content=table().record()).json()["id"]
        with connect(
            f"ws://127.0.0.1:{server.port}/api/games/{game_id}/socket", proxy=None, additional_headers=OWNERS_COOKIE
        ) as socket:
            seat = Seat(socket)
            assert seat.state["scene"]["players"][0]["colour"] == "#00c2a8"
            assert "Post Paris to the Medic" in [offer["label"] for offer in seat.state["offers"]]
            assert seat.play("post Paris, Medic", "cleanup Cairo")["scene"]["prompt"] == "Choose the colour to remove."
            assert seat.play("scrub black")["scene"]["cubes"] == {"Cairo": {"blue": 1}}
        name = own(role("def on_enter(self, state, pawn, verb): return 1 / 0"))
        game_id = server.add(scenario(f"{name} in Atlanta", "Medic in Paris", rules={"pieces": [name]}))
        with connect(
            f"ws://127.0.0.1:{server.port}/api/games/{game_id}/socket", proxy=None, additional_headers=OWNERS_COOKIE
        ) as socket:
            assert "Own.on_enter failed: ZeroDivisionError" in Seat(socket).play("drive Miami")["reason"]
    finally:
        server.stop()


def verb(*lines):
    return role("def actions(self): return [Act()]", before="class Act(Verb):\n  " + "\n  ".join(lines) + "\n")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import nowhere", r"could not be loaded from own\d+:Own: ModuleNotFoundError: .* \(own\d+.py, line 2\)"),
        ("def (", "could not be loaded .* SyntaxError"),
        ("class Own: pass", "is neither a Role nor an Event"),
        ("class Own(Role): name = 'Other'", "must have the name of its piece, 'Other'"),
        ("class Own(Event): name = NAME + ', #1'", "name must be one to four words"),
        (role("actions_per_turn = '5'"), "Own: actions_per_turn must be of type int, not str"),
        (role("cards_in_hand = 30"), "cards_in_hand must be from 1 to 10"),
        (role("pawn_color = '#112233'"), "did you mean pawn_colour"),
        (role("pawn_colour = 'red; top: 0'"), "pawn_colour must be like"),
        (role("def on_turn_starts(self, state): pass"), "did you mean on_turn_start"),
        (role("index = 3"), "index is set by the engine"),
        (role("def __init__(self): pass"), r"must call super\(\).__init__"),
        (role("used = Slot('used')"), "the slot used would be shared by different games"),
        (role("def install(self, rules): self.used = Slot('used')"), "must be given to rules.add_slot"),
        (role("def install(self, rules): rules.add_slot(Slot('turn'))"), "already has a key of a position called turn"),
        (role("def install(self, rules): rules.add_slot(Slot('x', per=CARD))"), "once or per place, seat or colour"),
        (role("def actions(self): return [Verb]"), "Own.actions failed: .* must return a list of Verb objects"),
        (
            role("def hand_limit(self, state, limit): pass"),
            "must return a whole number, not None",
        ),
        (role("def hand_limit(self, state, limit): return -1"), "from 0 to 12, not -1"),
        (role("def on_turn_start(self): pass"), "on_turn_start failed: TypeError: .* takes 1 positional argument"),
        (verb("title = 'Act'"), "Act: name must be one word"),
        (verb("name = 'treat'"), "already has a verb called treat"),
        (verb("name = 'act'", "arguments = (PLACE)"), "arguments must be of type tuple, not str"),
        (verb("name = 'act'", "arguments = ('city',)"), "arguments must be at most three of: place, card"),
        (verb("name = 'act'", "label = 'Act in {0}'"), "label can name only its 0 arguments"),
    ],
)
def test_a_faulty_piece_is_refused_with_the_cause(own, source, message):
    with pytest.raises(FaultyPiece, match=message):
        Game.new(roles=[own(source), "Medic"]).summary()


def test_a_fault_in_play_names_its_line_and_leaves_the_game_as_it_was(own):
    name = own(role("def on_enter(self, state, pawn, verb): return 1 / 0"))
    game = scenario(f"{name} in Atlanta", "Medic in Paris", rules={"pieces": [name]})
    before = game.position()
    assert (game.parse("drive Miami").spends, game.parse("drive Miami").reveals) == ([], False)
    with pytest.raises(FaultyPiece, match=r"Own.on_enter failed: ZeroDivisionError: .* \(own\d+.py, line 4\)"):
        game.play("drive Miami")
    assert game.position() == before


def test_a_record_says_which_piece_is_missing():
    with pytest.raises(ValueError, match="Stranger"):
        Game.from_position(position() | {"rules": {"pieces": ["Stranger"]}})
