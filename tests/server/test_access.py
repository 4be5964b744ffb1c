"""Links, and what a shared server keeps from those who have none."""

import re
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from pandemic import Game
from pandemic.server import limits
from pandemic.server.schema import schema
from tests.scenarios import play, scenario
from tests.serving import Server


def test_to_a_stranger_every_route_of_a_table_answers_as_if_it_did_not_exist(person, gather, shared_server):
    ann, _ = gather(play(scenario(deck="Paris"), "pass; continue"))
    stranger = person()
    assert stranger.http.get("/api/lobby").json()["games"] == []
    routes = [
        (method, path) for path, methods in schema()["paths"].items() for method in methods if "{game_id}" in path
    ]
    assert len(routes) >= 7
    for method, path in routes:
        real, absent = (
            stranger.http.request(method, re.sub(r"\{\w+\}", "0", path.replace("{game_id}", game_id)))
            for game_id in (ann.id, "absent")
        )
        assert (real.status_code, real.json()) == (404, absent.json()), path
    assert stranger.sit(ann.id).first["type"] == "gone"
    assert shared_server.store.load(ann.id)


def test_each_browser_lists_the_games_that_it_started_or_joined(gather):
    ann, bob = gather(scenario())
    own = bob.http.post("/api/games", json={"options": None}).json()["id"]
    (hers,), his = (one.http.get("/api/lobby").json()["games"] for one in (ann, bob))
    assert (hers["id"], hers["names"], hers["hosted"], hers["your_turn"]) == (ann.id, ["Bob"], True, True)
    assert [(game["id"], game["hosted"], game["your_turn"]) for game in his] == [
        (own, True, False),
        (ann.id, False, False),
    ]


def test_no_key_or_token_is_stored(gather, shared_server):
    ann, _ = gather(scenario())
    secrets = [ann.http.cookies["pandemic-key"], *map(ann.token, ("players", "spectators", "personal"))]
    stored = b"".join(file.read_bytes() for file in shared_server.folder.iterdir())
    assert b"Ann" in stored
    assert len(set(secrets)) == 4
    assert not [secret for secret in secrets if len(secret) < 24 or secret.encode() in stored]


def test_a_spectator_sees_the_game_and_can_change_nothing(person, gather):
    ann, _ = gather(scenario())
    token = ann.token("spectators")
    watcher = person().open(token)
    assert (watcher.state["company"]["you"], watcher.offers, watcher.state["proceed"]) == (None, [], None)
    assert "watching" in watcher.play("drive Miami").refusal()
    assert "watching" in watcher.send("hand", seat=0, to=None).refusal()
    assert watcher.http.post(f"/api/games/{ann.id}/links").status_code == 403
    assert watcher.http.post("/api/join", json={"token": token, "name": "Di", "seat": None}).status_code == 403
    assert watcher.http.delete(f"/api/games/{ann.id}").status_code == 204
    assert ann.play("drive Miami").at(1)["company"]["spectators"] == 1
    assert watcher.at(1)["scene"]["players"][0]["place"] == "Miami"


def test_a_personal_link_brings_the_seat_to_another_device(person, gather):
    ann, bob = gather(scenario(turn=1))
    phone = person().open(bob.token("personal"))
    assert phone.play("drive Miami").at(1)["scene"]["players"][1]["place"] == "Miami"
    assert ann.open(bob.token("personal")).state["company"]["host"]


def test_new_links_end_the_old_ones_and_keep_the_players(person, gather):
    ann, bob = gather(scenario())
    old, watcher = bob.token("players"), person().open(ann.token("spectators"))
    assert bob.http.post(f"/api/games/{ann.id}/links?anew=true").status_code == 400
    new = ann.token("players", anew=True)
    assert "replaced the link" in watcher.refusal()
    assert watcher.sit(ann.id).first["type"] == "gone"
    assert [person().http.post("/api/invitation", json={"token": t}).status_code for t in (old, new)] == [404, 200]
    assert bob.sit(ann.id).state["company"]["you"] == 1


def test_a_removed_player_loses_seat_table_and_links(person, gather):
    ann, bob = gather(scenario())
    assert "Only the host" in bob.send("remove", member=0).refusal()
    token = bob.token("personal")
    ann.send("remove", member=1)
    assert "no longer at this table" in bob.refusal()
    assert bob.sit(ann.id).first["type"] == "gone"
    assert person().http.post("/api/invitation", json={"token": token}).status_code == 404
    ann.until(lambda _: ann.holders == [0, None])


def test_a_guest_who_deletes_a_game_only_leaves_it(gather):
    ann, bob = gather(scenario())
    bob.http.delete(f"/api/games/{ann.id}")
    ann.until(lambda _: ann.holders == [0, None])
    assert ann.chat[-1] == "Bob left."


def test_the_same_deal_again_brings_the_party_to_one_new_table(gather):
    ann, bob = gather(play(scenario(deck="Paris"), "pass; continue"))
    first, second = (one.http.post(f"/api/games/{one.id}/again").json()["id"] for one in (bob, ann))
    assert first == second != ann.id
    assert (bob.sit(first).holders, bob.state["company"]["you"]) == ([0, 1], 1)


def test_closed_hands_the_seed_and_the_decks_reach_nobody_else(person, gather):
    game = Game.new(seed=2**100 + 5, hands="closed")
    ann, bob = gather(game)
    watcher = person().open(ann.token("spectators"))
    hands = [player["hand"] for player in game.position()["players"]]
    seen = [[player["hand"] for player in one.state["scene"]["players"]] for one in (ann, bob, watcher)]
    assert seen == [[hands[0], None], [None, hands[1]], [None, None]]
    for one in (ann, bob):
        one.until(lambda state: state["company"]["spectators"])
    waiting = (ann, bob)[1 - game.turn]
    assert "not your seat" in waiting.send("look", seat=game.turn).refusal()
    assert waiting.send("trips", pawn=game.turn).receive()["ways"] == {}
    assert (ann, bob)[game.turn].send("trips", pawn=game.turn).receive()["ways"]
    for path in ("record", "replay/0"):
        assert waiting.http.get(f"/api/games/{ann.id}/{path}").status_code == 409
    assert str(game.seed) not in "".join(ann.heard + bob.heard + watcher.heard)


def test_a_name_that_points_elsewhere_or_a_proxy_before_a_private_server_is_refused(person, http):
    assert person().http.get("/health", headers={"Host": "elsewhere.test"}).status_code == 400
    assert person().http.get("/health", headers={"Host": "192.0.2.7:8642"}).status_code == 200
    assert http.get("/health", headers={"Host": "192.0.2.7:8642"}).status_code == 400
    assert "--url" in http.get("/api/lobby", headers={"X-Forwarded-For": "192.0.2.7"}).json()["detail"]
    assert http.get("/api/lobby", headers={"X-Real-IP": "192.0.2.7"}).status_code == 400


def test_a_private_server_shows_its_games_only_to_browsers_that_have_opened_the_owners_link(tmp_path):
    """A proxy that adds no header looks just like this browser."""
    server = Server(tmp_path)
    game_id, first_link = server.add(scenario()), server.owners_link

    def sees_it(browser, after):
        assert browser.get(after).url.path == "/"
        lobby = browser.get("/api/lobby").json()
        listed = [game["id"] for game in lobby["games"]] == [game_id]
        assert lobby["more_for_owner"] == (not listed and not server.shared)
        assert browser.get(f"/api/games/{game_id}/reference").is_success == listed
        return listed

    with ExitStack() as stack:
        stack.callback(server.stop)
        owner, other = (
            stack.enter_context(httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True, timeout=60))
            for _ in range(2)
        )
        assert [sees_it(owner, path) for path in ("/", "/owner/guéss", first_link)] == [False, False, True]
        server.stop(), server.start()
        assert (sees_it(owner, "/"), sees_it(other, first_link)) == (True, False)
        server.shared = True
        server.stop(), server.start()
        assert not sees_it(owner, server.owners_link)


def test_the_key_is_kept_from_scripts_and_other_sites(shared_server):
    reply = httpx.get(f"{shared_server.url}/join", headers={"X-Forwarded-Proto": "https"}, trust_env=False)
    assert {"HttpOnly", "SameSite=Lax", "Secure"} <= set(reply.headers["set-cookie"].split("; "))


def test_a_flood_or_a_huge_message_is_refused_and_other_tables_go_on(gather):
    (ann, bob), (other, _) = gather(scenario()), gather(scenario())
    for _ in range(10 * limits.MESSAGES[1]):
        ann.send("ping")
    assert "too much at once" in ann.refusal()
    with pytest.raises(ConnectionClosed, match="1009"):
        bob.send("say", text="x" * limits.MESSAGE_BYTES, places=[]).refusal()
    assert other.play("drive Miami").at(1)


def test_one_address_can_start_only_so_many_games_and_open_only_so_many(person, monkeypatch):
    greedy = person()
    starts = [greedy.http.post("/api/games", json={"options": None}) for _ in range(limits.NEW_TABLES[1] + 2)]
    assert (starts[0].status_code, starts[-1].status_code) == (200, 429)
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 2)
    assert [greedy.sit(starts[0].json()["id"]).first["type"] for _ in range(3)] == ["state", "state", "gone"]
    assert person().host(scenario()).first["type"] == "state"


def test_a_rate_allows_its_burst_then_refills_and_forgets(monkeypatch):
    rate = limits.Rate(2, 3)
    monkeypatch.setattr(limits, "time", clock := type("Clock", (), {"monotonic": lambda: 0.0}))
    assert [rate.allows("a") for _ in range(4)] == [True, True, True, False]
    assert rate.allows("b")
    clock.monotonic = lambda: 0.5
    assert [rate.allows("a") for _ in range(2)] == [True, False]
    clock.monotonic = lambda: 1e9
    assert rate.allows("c")
    assert list(rate._full_at) == ["c"]
    clock.monotonic = lambda: 2e9
    rate.take("d", 7)
    assert rate.delay("d") == 2
