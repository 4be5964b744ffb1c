import json

import pytest

from pandemic import Game
from tests.scenarios import play, scenario


def test_a_walk_is_saved_told_to_every_screen_and_undone_as_one(server, sit):
    game_id = server.add(scenario())
    mover, other = sit(game_id), sit(game_id)

    assert mover.play("drive Chicago", "drive Montreal")["cause"] == "own-move"
    assert server.store.load(game_id).record.endswith("drive Chicago\ndrive Montreal\n")
    assert other.receive()["cause"] == "move"
    assert other.log == ["The Scientist drives to Chicago.", "The Scientist drives to Montreal."]

    assert other.undo()["scene"]["players"][0]["place"] == "Atlanta"
    assert other.log == []


def test_a_refused_walk_gives_the_reason_and_takes_no_step(server, sit):
    game_id = server.add(scenario())
    seat = sit(game_id)
    assert seat.play("drive Chicago", "drive Paris") == {"type": "refused", "reason": "Paris is not linked to Chicago"}
    assert server.store.load(game_id).revision == 0
    assert seat.play("drive Miami")["scene"]["actions"] == 3


def test_a_move_made_on_an_old_state_is_refused(server, sit):
    seat = sit(server.add(scenario(cubes={"blue": "Atlanta 3"})))
    seat.play("treat blue")
    assert "moved on" in seat.ask("play", revision=0, moves=["treat blue"], automatic=False)["reason"]
    assert seat.undo()["scene"]["cubes"] == {"Atlanta": {"blue": 3}}


def test_undo_stops_at_a_reveal(server, sit):
    seat = sit(server.add(scenario()))
    assert not seat.play("pass", "continue")["can_undo"]
    assert "revealed" in seat.undo()["reason"]


def test_moves_from_the_terminal_reach_an_open_table(server, sit):
    game_id = server.add(scenario())
    seat = sit(game_id)
    saved = server.store.load(game_id)
    server.store.save(saved, play(Game.from_record(saved.record), "drive Miami").record(), None)
    assert seat.receive()["scene"]["players"][0]["place"] == "Miami"
    assert seat.log == ["The Scientist drives to Miami."]


def test_a_seat_taken_back_in_the_terminal_is_no_longer_a_bots_at_an_open_table(server, sit):
    game_id = server.add(scenario())
    server.store.seat_bots(game_id, [None, "random"])
    seat = sit(game_id)
    assert [each["holder"] for each in seat.state["company"]["seats"]] == [0, "random"]
    server.store.seat_bots(game_id, [None, None])
    assert [each["holder"] for each in seat.receive()["company"]["seats"]] == [0, 0]


def test_a_deleted_unknown_or_damaged_game_is_explained(server, sit, http):
    game_id = server.add(scenario())
    seat = sit(game_id)
    http.delete(f"/api/games/{game_id}")
    assert seat.receive() == {"type": "gone", "reason": "This game has been deleted."}
    assert "no saved game" in sit(game_id).first["reason"]
    assert "cannot be opened" in sit(server.store.create("nonsense").id).first["reason"]


@pytest.mark.parametrize(
    "message",
    ["", "[", b"\0", '{"type": "fly"}', '{"type": "look", "seat": 9}', '{"type":"pauses", "seat":-1, "mode":"key"}'],
)
def test_nonsense_is_refused_and_the_table_goes_on(server, sit, message):
    seat = sit(server.add(scenario()))
    seat.socket.send(message)
    assert seat.receive()["type"] == "refused"
    assert seat.play("drive Miami")["type"] == "state"


def test_the_state_is_the_same_however_the_hidden_cards_lie(server, sit):
    position = Game.new(seed=3, hands="closed").position()
    other = json.loads(json.dumps(position)) | {"seed": 4}
    other["infection_deck"].reverse()
    hand, deck = other["players"][1]["hand"], other["player_deck"]
    index = next(index for index, card in enumerate(deck) if card != "Epidemic")
    hand[0], deck[index] = deck[index], hand[0]

    states = [sit(server.add(Game.from_position(each))).ask("look", seat=0) for each in (position, other)]
    assert states[0] == states[1]
    assert [player["hand"] for player in states[0]["scene"]["players"]] == [position["players"][0]["hand"], None]


def test_closed_hands_are_put_away_when_the_turn_passes(server, sit):
    game = scenario("Medic in Lima: Paris", "Scientist in Lima: Tokyo", draw="Essen, Milan", rules={"hands": "closed"})
    seat = sit(server.add(game))
    assert seat.state["offers"] == []
    assert "Show your hand" in seat.play("direct Paris")["reason"]
    seat.ask("look", seat=1)
    assert "Scientist cannot" in seat.play("direct Paris")["reason"]
    assert "direct Paris" in [offer["move"] for offer in seat.ask("look", seat=0)["offers"]]
    seat.play("pass", "continue")
    assert seat.state["looking"] is None
    assert [player["hand"] for player in seat.state["scene"]["players"]] == [None, None]
    assert "Essen" not in " ".join(line for line in seat.log if "draws" in line)
