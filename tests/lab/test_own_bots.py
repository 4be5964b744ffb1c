import pytest

from pandemic import Game, bots
from pandemic.lab import BotError, OwnBot, compare, simulate
from pandemic.lab.naming import SHIPPED_WEIGHTS, NamedBot
from tests.lab.sample_bots import WON, Clumsy, Dicer, Lost, Passer, Silent, name


class Spy(Passer):
    shown = []  # noqa: RUF012

    def choose(self, game):
        self.shown.append(game.copy())
        move = super().choose(game)
        game.play(move)  # What a bot does to its game must not reach the true one.
        return move


def test_a_bot_is_shown_what_the_players_know_and_no_more():
    simulate(name(Spy), 1, seed=4)
    true = Game.new(seed=4)
    for shown in Spy.shown:
        assert shown.view(0) == true.view(0)
        assert shown.seed != 4
        assert shown.position()["player_deck"] != true.position()["player_deck"]
        true.play(str(Passer().choose(true)))
    assert true.result


def test_samples_agree_with_the_game_and_differ_from_each_other():
    bot, game = NamedBot.find(name(Dicer)).create(1), WON.after(60)
    samples = [bot.sample(game) for _ in range(5)]
    assert all(sample.view(0) == game.view(0) for sample in samples)
    assert len({tuple(sample.position()["player_deck"]) for sample in samples}) == 5
    assert NamedBot.find(name(Dicer)).create(1).sample(game).position() == samples[0].position()
    assert bot.finish(game).result
    assert game.result is None


def test_an_error_names_the_deal_and_keeps_the_record():
    first_with_medic = next(seed for seed in range(2, 30) if "Medic" in Game.new(seed=seed).roles)
    with pytest.raises(BotError, match=rf"deal {first_with_medic}: ZeroDivisionError.*sample_bots.py, line") as caught:
        simulate(name(Clumsy), 30, seed=2)
    game = Game.from_record(caught.value.record)
    assert (game.seed, game.view()["turns_played"]) == (first_with_medic, 2)
    assert "return 1 / 0" in caught.value.record


@pytest.mark.parametrize(
    ("bot", "reason"),
    [(Lost, "'drive Tokyo' cannot be played: Tokyo is not linked"), (Silent, "returned None"), (OwnBot, "no choose")],
)
def test_a_bad_choice_is_explained(bot, reason):
    with pytest.raises(BotError, match=reason):
        simulate(name(bot), 1)


class Broken(bots.Bot):
    def pick(self, state, moves, seat):
        if state.turns_played == 1:
            raise RuntimeError("out of ideas")
        return moves.at(0)


def test_an_error_in_the_fast_loop_gets_its_record_too(monkeypatch):
    monkeypatch.setitem(bots.BOTS, "broken", Broken)
    with pytest.raises(BotError, match="deal 9: RuntimeError: out of ideas") as caught:
        simulate("broken", 3, seed=9)
    assert Game.from_record(caught.value.record).view()["turns_played"] == 1


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("no_such_module:Bot", "could not be imported: ModuleNotFoundError"),
        (":Bot", "could not be imported"),
        ("tests.lab.sample_bots:Paser", "did you mean Passer"),
        ("pathlib:Path", "has no method choose"),
        ("rnadom", "unknown bot"),
        ("my_bot.py", "name the class too, as in my_bot.py:MyBot"),
        ("champion efort=1", "champion has no setting 'efort'"),
        ("champion effort=lots", "effort: expected a number"),
        ("quick effort=1", "only the champion's"),
        (f"{name(Passer)} depth=3", "has no setting 'depth'"),
    ],
)
def test_a_wrong_name_is_explained(bot, reason):
    with pytest.raises(ValueError, match=reason):
        simulate(bot, 1)


class Tuned(Passer):
    made = []  # noqa: RUF012

    def __init__(self, depth=1, label=""):
        self.made.append((depth, label))


class Shallow(Passer):
    def __init__(self, depth):
        self.share = 1 / depth


def test_a_bot_gets_its_settings(tmp_path):
    simulate(f"{name(Tuned)}  depth=2.5 label=two words", 1)
    assert Tuned.made == [(2.5, "two words")]
    (copy := tmp_path / "my weights.bin").write_bytes(SHIPPED_WEIGHTS.read_bytes())
    assert simulate(f"champion effort=0 weights={copy}", 1) == simulate("quick", 1)


def test_an_error_tells_which_settings_failed():
    with pytest.raises(BotError, match="Shallow depth=0 failed"):
        compare(f"{name(Shallow)} depth=1", f"{name(Shallow)} depth=0", 1)


def test_two_files_of_one_name_are_not_taken_for_one_bot(tmp_path):
    for version in ("old", "new"):
        (tmp_path / version).mkdir()
        (tmp_path / version / "namesake.py").write_text("from tests.lab.sample_bots import Dicer")
    with pytest.raises(ValueError, match="another module is called 'namesake': rename the file"):
        compare(f"{tmp_path}/old/namesake.py:Dicer", f"{tmp_path}/new/namesake.py:Dicer", 1)
