import mimetypes
import re
import socket

import pytest
from websockets.exceptions import InvalidStatus

from pandemic import Game
from pandemic.options import declare
from pandemic.records import MAX_BYTES
from pandemic.server.running import listen
from tests.scenarios import play, scenario


def saved_game(server, response):
    return Game.from_record(server.store.load(response.json()["id"]).record)


def lost_game():
    return play(scenario(deck="Paris"), "drive Miami; pass; continue")


def test_the_clients_files_have_their_types_whatever_the_system_calls_them(server, http):
    types = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    for suffix in types:
        mimetypes.add_type("text/plain", suffix)  # As Windows' registry may.
    server.stop()
    server.start()
    for suffix, media_type in types.items():
        file = re.search(rf'="([^"]+\{suffix})"', http.get("/").text)[1]
        assert http.get(file).headers["content-type"].startswith(media_type)


def test_the_form_has_every_declared_option_and_a_long_seed_survives(server, http):
    assert [option["name"] for option in http.get("/api/lobby").json()["options"]] == [o.name for o in declare()]
    options = {"players": 3, "roles": [None, "Medic", None], "epidemics": 6}
    response = http.post("/api/games", json={"options": options | {"seed": str(2**127 + 1)}})
    assert saved_game(server, response).position() == Game.new(seed=2**127 + 1, **options).position()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"roles": ["Medic", "Medic"]}, "only one player can be the Medic"),
        ({"board": "pyproject.toml"}, "not one of the choices"),
        ({"seed": "lucky"}, "whole number"),
        ({"colour": 1}, "no option"),
    ],
)
def test_wrong_options_are_refused_with_the_reason(http, options, reason):
    response = http.post("/api/games", json={"options": options})
    assert response.status_code == 400
    assert reason in response.json()["detail"]


def test_a_damaged_game_does_not_hide_the_others(server, http):
    game_id = server.add(scenario())
    server.store.create("nonsense")
    assert http.get("/api/lobby").json()["games"][0]["id"] == game_id


def test_a_record_saved_on_windows_is_imported_and_exported_clean(http):
    record = lost_game().record()
    game_id = http.post("/api/records", content=record.replace("\n", "\r\n").encode("utf-8-sig")).json()["id"]
    assert http.get(f"/api/games/{game_id}/record").text == record


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"", "line 1"), (b"\x89PNG", "not UTF-8"), (b"#" * (MAX_BYTES + 1), "larger than 1 MB")],
    ids=["empty", "picture", "huge"],
)
def test_a_broken_record_is_refused_with_the_reason(http, content, reason):
    assert reason in http.post("/api/records", content=content).json()["detail"]


def test_what_shows_hidden_cards_waits_for_the_end(server, http):
    for game, status in ((scenario(), 409), (lost_game(), 200)):
        game_id = server.add(game)
        for method, path in (("GET", "record"), ("GET", "replay/0"), ("POST", "again")):
            assert http.request(method, f"/api/games/{game_id}/{path}").status_code == status


def test_the_replay_and_the_same_deal_go_back_to_the_start(server, http):
    game_id = server.add(lost_game())
    frame = http.get(f"/api/games/{game_id}/replay/1").json()
    assert (frame["steps"], frame["log_length"], frame["scene"]["players"][0]["place"]) == (3, 1, "Miami")
    assert http.get(f"/api/games/{game_id}/replay/4").status_code == 404
    assert saved_game(server, http.post(f"/api/games/{game_id}/again")).position() == scenario(deck="Paris").position()


def test_another_page_cannot_use_the_server(server, http, sit):
    assert "default-src 'self'" in http.get("/").headers["content-security-policy"]
    assert http.get("/api/lobby", headers={"Host": "elsewhere.test"}).status_code == 400
    assert http.post("/api/games", json={"options": None}, headers={"Origin": "null"}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        sit(server.add(scenario()), origin="http://elsewhere.test")


def test_answers_are_sent_at_once_and_not_held_back_to_fill_a_packet():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
