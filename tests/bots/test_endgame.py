import pytest

from pandemic import bots
from tests.bots.mining import changed, every_ending, turn_starts, without_events
from tests.scenarios import scenario

LAST = {"cured": ["red", "black", "yellow"]}
BOXES = {"expansions": ["state-of-emergency", "on-the-brink"]}


def wins(game, moves):
    game = game.copy()
    for move in moves:
        game.play(str(move))
    return game.result == "won"


@pytest.mark.parametrize("options", [{}, {"expansions": ("state-of-emergency", "on-the-brink")}])
def test_it_agrees_with_a_search_of_every_move(options):
    answers = []
    for start in turn_starts(12 if options else 24, **options):
        if len(start.position()["cured"]) == 3:
            game = changed(without_events(start), actions=2)
            moves = bots.winning_moves(game)
            assert (moves is not None) == any(ending.result == "won" for ending in every_ending(game))
            assert moves is None or wins(game, moves)
            answers.append(moves is not None)
    assert answers.count(True) >= 2
    assert answers.count(False) >= 10


@pytest.mark.parametrize(
    ("players", "facts"),
    [
        (
            ["Medic in Lima: Paris, Milan, Essen, London, Madrid", "Scientist in Tokyo: Government Grant"],
            {"actions": 1},
        ),
        (["Medic in Lima: Paris, Milan, Essen, London, Airlift", "Researcher in Atlanta: Madrid"], {"actions": 2}),
        (["Dispatcher in Atlanta: Paris, Milan, Essen, London", "Researcher in Tokyo: Madrid"], {"actions": 3}),
        (
            ["Contingency Planner in Lima: Paris, Milan, Essen, London, Madrid", "Medic in Tokyo"],
            {"actions": 2, "player_discard": ["Airlift"]},
        ),
        (["Medic in Atlanta: Paris, Milan, Essen, London", "Researcher in Lima: New Assignment"], {"actions": 1}),
        (
            ["Medic in Atlanta: Paris, Milan, Essen, London, Sample Delivery", "Archivist in Lima: Madrid"],
            {"actions": 1},
        ),
        (["Scientist in Lima: Paris, Milan, Essen, London", "Medic in Lima: Borrowed Time"], {"actions": 2}),
        (["Gene Splicer in Atlanta: Paris, Milan, Lima, Cairo, Tokyo", "Medic in Lima"], {"actions": 1}),
        (["Archivist in Chicago: Paris, Milan, Essen, London", "Medic in Lima"], {"player_discard": ["Chicago"]}),
    ],
)
def test_it_finds_wins_that_take_a_power(players, facts):
    game = scenario(*players, rules=BOXES, **LAST, **facts)
    assert wins(game, bots.winning_moves(game))


def test_a_short_win_is_found_among_very_many_lines():
    game = scenario(
        "Operations Expert in Osaka: Ho Chi Minh City, New York, Manila, Essen, Beijing, Osaka",
        "Quarantine Specialist in Osaka: Tokyo, Shanghai, Delhi, Bangkok",
        "Contingency Planner in Beijing: Tehran, Cairo, Lagos, Chennai, Jakarta, Airlift",
        "Medic in Washington: San Francisco, Washington, Hong Kong",
        stations=["Atlanta", "St. Petersburg", "Riyadh", "Beijing", "Hong Kong", "Osaka"],
        cured=["blue", "yellow", "black"],
    )
    assert wins(game, bots.winning_moves(game, limit=30_000))


@pytest.mark.parametrize(
    ("hand", "purple", "actions"),
    [
        ("Airlift", "Atlanta 2, Tokyo 3", 2),
        ("Remote Treatment", "Atlanta 2, Tokyo 1, Lima 1", 1),
        ("Mobile Hospital", "Chicago 1, Montreal 1", 2),
        ("New Assignment", "Atlanta 2, Chicago 3, Montreal 3", 2),
    ],
)
def test_it_finds_the_last_steps_against_the_superbug(hand, purple, actions):
    game = scenario(
        "Scientist in Atlanta",
        f"Researcher in Cairo: {hand}",
        rules=BOXES | {"challenges": ["superbug"]},
        cubes={"purple": purple},
        cured=["blue", "yellow", "black", "red", "purple"],
        doses=[3, 5],
        factories={"Karachi": 7},
        actions=actions,
    )
    assert wins(game, bots.winning_moves(game, limit=30_000))
    assert actions == 1 or bots.winning_moves(changed(game, actions=actions - 1), limit=30_000) is None


def test_a_stored_event_is_played_to_make_room_for_another():
    game = scenario(
        "Contingency Planner in Lima: Paris, Milan, Essen, London, Madrid",
        "Medic in Tokyo",
        actions=2,
        player_discard=["Government Grant"],
        **LAST,
    )
    planner, medic = game.position()["players"]
    game = changed(game, players=[planner | {"stored": "One Quiet Night"}, medic])
    assert wins(game, bots.winning_moves(game))


def test_it_says_no_when_one_action_is_missing_and_gives_up_at_its_limit():
    game = scenario("Scientist in Santiago: Paris, Milan, Essen, London", "Dispatcher in Tokyo: Forecast", **LAST)
    assert bots.winning_moves(game) is None
    with pytest.raises(bots.Undecided, match="3 positions"):
        bots.winning_moves(game, limit=3)
