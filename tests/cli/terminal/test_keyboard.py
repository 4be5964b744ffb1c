import io

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.plain_text import PlainTextOutput

from pandemic.cli.terminal.keyboard import Keyboard
from tests.scenarios import scenario

CLOSED = {"hands": "closed"}


def type_in(session, keys):
    """Returns all that was drawn at the prompts, which a terminal erases again."""
    drawn = io.StringIO()
    with create_pipe_input() as keyboard, create_app_session(keyboard, PlainTextOutput(drawn)):
        keyboard.send_text(keys)
        keyboard.close()
        Keyboard(session, pace=0).run()
    return drawn.getvalue()


def test_a_refusal_is_shown_and_the_game_goes_on(sit):
    session = sit(scenario())
    drawn = type_in(session, "drive Paris\r\rdr mia\rquit\r")
    assert "✗ Paris is not linked to Atlanta" in drawn
    assert [str(move) for move in session.game.history()] == ["drive Miami"]


@pytest.mark.parametrize(("key", "signal"), [("\x03", KeyboardInterrupt), ("\x04", EOFError)])
def test_leaving_by_key_loses_nothing(sit, store, key, signal):
    session = sit(scenario())
    with pytest.raises(signal):
        type_in(session, f"drive Miami\r{key}")
    assert store.load(session.stored.id).record.endswith("drive Miami\n")


def test_a_choice_is_listed_without_asking(sit):
    session = sit(scenario("Medic in Lima: Forecast", "Scientist in Lima", infect="Paris, Cairo"))
    assert "next  Paris | Cairo" in type_in(session, "forecast\rquit\r")


def test_closed_hands_show_one_at_a_time_and_never_stay_on_the_screen(sit):
    game = scenario("Medic in Lima: Essen", "Scientist in Lima: Osaka", draw="Tehran, Manila", rules=CLOSED)
    session = sit(game)
    drawn = type_in(session, "\rboard\rhands\rmoves\rpass;c;c;c\r\r\rlog\rquit\r")
    _, medic, scientist = drawn.split("Pass the keyboard")
    assert "Essen" in medic
    assert "Tehran" in medic
    assert "◆Osaka" not in medic
    assert "◆Osaka" in scientist
    assert not any(card in scientist for card in ("●Essen", "■Tehran", "◆Manila"))
    printed = session.console.file.getvalue()
    assert "The Medic draws 2 cards." in printed
    assert not any(card in printed for card in ("●Essen", "■Tehran", "◆Manila", "◆Osaka"))


def test_with_closed_hands_an_event_is_played_from_its_own_seat(sit):
    session = sit(scenario("Medic in Lima", "Scientist in Lima: Airlift", rules=CLOSED))
    drawn = type_in(session, "\rairlift Paris, Medic\rforecast\rseat sci\r\rairlift Cairo, Medic\rquit\r")
    assert "The Medic does not hold Airlift" in drawn
    assert "The Medic does not hold Forecast" in drawn  # Alike, whether or not another player has it.
    assert [str(move) for move in session.game.history()] == ["airlift Cairo, Medic"]


def test_enter_lets_a_bot_finish_its_turn(sit):
    game = scenario("Medic in Lima", "Scientist in Lima: Airlift", actions=0, phase="draw")
    session = sit(game, "Medic=random")
    with pytest.raises(EOFError):
        type_in(session, "\r")
    assert session.game.turn == 1


def test_a_move_made_elsewhere_shows_up_while_the_prompt_waits(sit, store):
    session = sit(scenario())
    elsewhere = session.game.copy()
    elsewhere.play("drive Miami")
    store.save(store.load(session.stored.id), elsewhere.record(), None)
    with create_pipe_input() as keyboard, create_app_session(keyboard, PlainTextOutput(io.StringIO())):
        tell = session.tell
        session.tell = lambda lines: (tell(lines), keyboard.send_text("quit\r"))  # Nothing is typed until then.
        Keyboard(session, pace=0).run()
    assert session.game.record() == elsewhere.record()


def test_nothing_is_drawn_for_a_bot_that_has_no_move(sit, monkeypatch):
    monkeypatch.setattr("pandemic.cli.terminal.keyboard.Live", lambda *_, **__: pytest.fail("it scrolls the log away"))
    assert "Scientist>" in type_in(sit(scenario(), "Researcher=random"), "help\rquit\r")
