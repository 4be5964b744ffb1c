import pytest

from pandemic import Game, boards

QUICK = (boards._FOLDER / "quick-world.toml").read_text()


def judge(http, *familiar, **options):
    return http.post("/api/drafts", json={"options": options, "familiar": familiar}).json()


def test_the_roles_are_those_that_go_with_the_options(http):
    box = {"expansions": ["state-of-emergency"]}
    assert "Pharmacist" not in judge(http)["roles"]
    assert {"Pharmacist", "Colonel"} & set(judge(http, **box)["roles"]) == {"Pharmacist"}
    assert "Colonel" in judge(http, **box, challenges=["superbug"])["roles"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"challenges": ["superbug", "mutation"]}, "Challenges: Superbug cannot be combined with Mutation"),
        ({"expansions": ["state-of-emergency"], "roles": ["Colonel", None]}, "Quarantines"),
        ({"edition": 1, "players": 6}, "Players: this game has only 5 roles"),
        ({"board": "pyproject.toml"}, "not one of the choices"),
        ({"board": {"name": "Nowhere"}}, "is missing"),
        ({"seed": "lucky"}, "Seed: expected a whole number"),
    ],
)
def test_a_draft_that_cannot_start_is_explained(http, options, reason):
    assert reason in judge(http, **options)["problem"]
    assert http.post("/api/games", json={"options": options}).status_code == 400


def test_one_epidemic_fewer_is_advised_only_for_a_new_challenge(http):
    assert judge(http, challenges=["superbug"], epidemics=6)["advice"]["value"] == 5
    assert judge(http, "superbug", challenges=["superbug"], epidemics=6)["advice"] is None
    assert judge(http, challenges=["superbug"], epidemics=4)["advice"] is None
    assert judge(http, challenges=["quarantines"], epidemics=6)["advice"] is None


def test_a_board_saved_on_windows_is_played(server, http):
    board = http.post("/api/boards", content=QUICK.replace("\n", "\r\n").encode("utf-8-sig")).json()
    assert board["text"] == "24 cities and 3 diseases"
    created = http.post("/api/games", json={"options": {"board": board["content"]}}).json()
    assert Game.from_record(server.store.load(created["id"]).record).board == boards.load("quick-world")


@pytest.mark.parametrize(
    ("content", "reason"),
    [(QUICK.encode("utf-16"), "save it as UTF-8"), (b"name = ", "not valid TOML"), (b"#" * 300_000, "larger than")],
    ids=["UTF-16", "cut short", "too large"],
)
def test_a_faulty_board_is_refused_with_the_cause(http, content, reason):
    response = http.post("/api/boards", content=content)
    assert response.status_code == 400
    assert reason in response.json()["detail"]


def test_a_draft_is_told_how_hard_it_is_unless_nobody_knows(http):
    easy, hard = (judge(http, epidemics=level)["difficulty"] for level in (4, 7))
    assert easy["bot"] == "quick" and easy["chance"] > hard["chance"]
    own = http.post("/api/boards", content=QUICK.replace("Sydney", "Perth")).json()["content"]
    assert (judge(http, board=own)["problem"], judge(http, board=own)["difficulty"]) == (None, None)
