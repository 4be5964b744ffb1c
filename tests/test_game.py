"""The library's front door: moves, undo, copies, listeners and printing."""

import copy
import pickle
import random
from collections import Counter
from collections.abc import Sequence

import pytest

from pandemic import Game, IllegalMove, bots
from tests.scenarios import after_turn, moves, play, scenario


def new():
    return Game.new(roles=["Medic", "Scientist"], seed=7)


def test_legal_moves_are_a_sequence_of_one_moment():
    game = new()
    listed = game.legal_moves()
    everything = list(listed)
    game.play(listed[0])
    assert isinstance(listed, Sequence) and listed == everything and listed != game.legal_moves()
    assert (listed[-1], listed[1:3], listed.index(everything[2])) == (everything[-1], everything[1:3], 2)
    assert "drive miami" in listed and "drive Paris" not in listed and random.choice(listed) in everything
    with pytest.raises(IndexError):
        listed[len(listed)]


def test_a_move_of_another_moment_is_checked_again():
    game = new()
    move = game.parse("drive Chicago")
    game.copy().play(move)
    game.play(move)
    with pytest.raises(IllegalMove, match="already in Chicago"):
        game.play(move)


def test_a_move_describes_itself():
    move = scenario("Dispatcher in Lima: Tokyo", "Medic in Tokyo").parse("charter Paris, Medic")
    assert (move.verb, move.title, move.targets) == (
        "charter",
        "Charter Flight",
        [("place", "Paris"), ("seat", "Medic")],
    )
    assert (move.seat, move.pawn, move.cost, move.spends) == (0, 1, 1, ["Tokyo"])
    assert (move.travel, move.anytime, move.reveals) == (True, False, False)


@pytest.mark.parametrize("seat", [-1, 2])
def test_an_unknown_seat_is_refused(seat):
    for call in (new().view, new().legal_moves):
        with pytest.raises(ValueError, match="this game has the seats 0 to 1"):
            call(seat)


def test_undo_goes_back_move_by_move_to_the_start():
    game, positions = new(), []
    for move in ("direct Seoul", "one-quiet-night", "resilient-population Moscow", "pass"):
        positions.append((game.position(), moves(game), game.record()))
        game.play(move)
    while positions:
        game.undo()
        assert (game.position(), moves(game), game.record()) == positions.pop()
    with pytest.raises(IllegalMove, match="There is no move to take back"):
        game.undo()


@pytest.mark.parametrize(
    ("script", "move", "reveals"),
    [
        ("drive Bogota", "pass", False),
        ("drive Bogota", "forecast", True),
        ("forecast", "next Chicago", False),
        ("pass", "continue", True),
        ("pass; continue", "continue", True),
        ("pass; continue", "resilient-population Osaka", True),
        ("pass; until infect", "airlift Paris, Medic", False),
        ("pass; until infect", "one-quiet-night", False),
        ("pass; until infect", "continue", True),
    ],
)
def test_a_move_knows_whether_it_reveals_and_undo_stops_there(script, move, reveals):
    events = "Airlift, Forecast, One Quiet Night, Resilient Population"
    game = play(scenario("Medic in Lima", f"Scientist in Lima: {events}", draw="Epidemic", bottom="Osaka"), script)
    assert game.parse(move).reveals == reveals
    game.play(move)
    assert game.can_undo != reveals
    if reveals:
        with pytest.raises(IllegalMove, match="revealed something hidden"):
            game.undo()


def test_the_last_event_of_a_window_reveals_what_follows():
    game = play(scenario("Medic in Lima: Airlift", "Scientist in Lima"), "pass; continue")
    assert game.parse("airlift Paris, Medic").reveals


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_copy_is_independent_and_can_undo(duplicate):
    game = play(new(), "drive Chicago")
    before, twin = game.record(), duplicate(game)
    twin.undo()
    play(twin, "drive Miami; pass; continue")
    assert (game.record(), game.position()) == (before, play(new(), "drive Chicago").position())


def test_after_gives_any_earlier_moment():
    game = play(new(), "drive Chicago; pass; continue")
    assert [str(move) for move in game.history()] == ["drive Chicago", "pass", "continue"]
    assert game.after(1).position() == play(new(), "drive Chicago").position()
    with pytest.raises(ValueError, match="0 to 3 moves, not 4"):
        game.after(4)


def test_a_listener_hears_a_move_once_it_is_complete():
    game, heard = scenario(cubes={"red": "Osaka 3"}, draw="Lima, Paris", infect="Osaka, Cairo"), []
    game.play("pass")
    game.listen(lambda happening: heard.append((happening.move, game.turn, happening.text)))
    assert game.parse("continue").reveals and not heard
    game.copy().play("continue")
    game.play("continue")
    assert {entry[:2] for entry in heard} == {(2, 1)}
    assert [entry[2] for entry in heard] == [
        "The Scientist draws Lima.",
        "The Scientist draws Paris.",
        "Infection card: Osaka.",
        "Outbreak of red in Osaka! The outbreak marker is at 1.",
        "Taipei gets 1 red cube.",
        "Tokyo gets 1 red cube.",
        "Infection card: Cairo.",
        "Cairo gets 1 black cube.",
        "Turn 2: the Researcher.",
    ]


def test_happenings_name_the_origin_of_a_cube_and_what_blocked_it():
    game = after_turn("Quarantine Specialist in Seoul", "Medic in Lima", cubes={"red": "Osaka 3"}, infect="Osaka")
    spread = [(it.kind, it.place, it.name) for it in game.log if it.origin == "Osaka"]
    assert spread == [("cubes-placed", "Taipei", None), ("cubes-blocked", "Tokyo", "Quarantine Specialist")]


def test_the_log_hides_what_is_drawn_into_a_closed_hand():
    game = after_turn(draw="Lima, Paris", rules={"hands": "closed"})
    assert "Lima" in repr([happening.seen_by(0) for happening in game.log])
    for seat in (1, None):
        assert "Lima" not in repr([happening.seen_by(seat) for happening in game.log])


def test_the_log_begins_with_the_set_up():
    assert Counter((happening.move, happening.kind) for happening in new().log) == {
        (0, "infection-card"): 9,
        (0, "cubes-placed"): 9,
        (0, "turn"): 1,
    }


def test_a_game_prints_as_a_board_with_only_the_current_players_closed_hand():
    game = scenario(
        "Medic in Lima: Paris", "Scientist in Tokyo: Cairo", cubes={"red": "Osaka 2"}, rules={"hands": "closed"}
    )
    lines = str(game).splitlines()
    assert lines[0] == "Turn 1, the Medic. Actions left: 4"
    assert "red (no cure, 22 cubes left): Osaka 2" in lines
    assert lines[-2:] == ["> Medic in Lima: Paris", "  Scientist in Tokyo: 1 card"]


def test_the_random_bot_is_uniform_and_repeats_itself():
    game = scenario()
    bot, twin = bots.load("random", seed=1), bots.load("random", seed=1)
    choices = [str(bot.choose(game)) for _ in range(2000)]
    assert choices[:20] == [str(twin.choose(game)) for _ in range(20)]
    assert sorted(set(choices)) == moves(game) and all(430 < n < 570 for n in Counter(choices).values())
    assert bot.choose(game, 1) is None
