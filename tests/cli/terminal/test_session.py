import pytest

from pandemic import Game, IllegalMove
from pandemic.cli.terminal import commands
from pandemic.coach.reference import in_brief
from pandemic.store import StaleGame
from tests.scenarios import scenario


def obey(session, line):
    """What the line prints and answers, with the wrapping undone."""
    start = session.console.file.tell()
    for part in commands.parts(session, line):
        session.tell(commands.obey(session, part))
        while move := session.next_bot_move():
            session.play_for_bot(move)
    return " ".join(session.console.file.getvalue()[start:].split())


def played(session):
    return [str(move) for move in session.game.history()]


def test_the_help_is_that_of_this_game(sit):
    session = sit(scenario("Dispatcher in Lima", "Medic in Lima"))
    assert all(text in obey(session, "help rules") for text in in_brief(session.game).values())
    actions = obey(session, "help actions")
    assert "join CITY" in actions
    assert not any(verb in actions for verb in ("store CARD", "next INFECTION", "airlift"))
    assert "seat ROLE" not in obey(session, "help")
    assert "seat ROLE" in obey(sit(scenario(rules={"hands": "closed"})), "help")


def test_prefixes_name_moves_before_commands(sit):
    session = sit(scenario(cubes={"blue": "Chicago 2"}))
    obey(session, "DR chi; t; und")
    assert played(session) == ["drive Chicago"]
    with pytest.raises(IllegalMove):
        obey(session, "c")  # Not `city`: on another line it would have been `continue`.


def test_go_takes_the_shortest_way_that_spends_no_card(sit):
    session = sit(scenario("Medic in Miami: Osaka", "Scientist in Lima", stations=["Atlanta", "Tokyo"]))
    obey(session, "go osa")
    assert played(session) == ["drive Atlanta", "shuttle Tokyo", "drive Osaka"]


def test_go_moves_another_pawn_for_a_role_that_may(sit):
    session = sit(scenario("Dispatcher in Lima", "Medic in Tokyo"))
    obey(session, "go santiago, medic")
    assert played(session) == ["join Lima, Medic", "drive Santiago, Medic"]
    with pytest.raises(IllegalMove, match="The Scientist cannot move the Researcher's pawn"):
        obey(sit(scenario()), "go miami, res")


def test_go_out_of_reach_moves_nothing_and_tells_the_road(sit):
    session = sit(scenario(actions=2))
    with pytest.raises(IllegalMove, match="3 steps: Chicago, San Francisco, Tokyo"):
        obey(session, "go tokyo")
    assert played(session) == []


def test_a_city_shows_its_links_pieces_and_cards(sit):
    session = sit(scenario("Medic in Lima: Lima", "Scientist in Santiago", cubes={"yellow": "Lima 2, Bogota 3"}))
    answer = obey(session, "city li")
    assert "Lima (▲ yellow): 2 yellow cubes, the Medic Linked to Bogota ▲▲▲, Mexico City, Santiago @Sc" in answer
    assert "The Medic holds its card." in answer


def test_hands_count_towards_each_role_s_cure(sit):
    session = sit(scenario("Scientist in Lima: Paris, Essen, Airlift", "Medic in Lima: Milan"))
    assert "●2/4 Essen, Paris *Airlift Medic in Lima: 1 of at most 7 cards ●1/5 Milan" in obey(session, "hands")


def test_odds_and_decks_use_what_the_players_know(sit):
    game = scenario(cubes={"blue": "Paris 3"}, infect="Paris, Lima", infection_layers=[["Lima", "Paris"]])
    session = sit(game)
    assert "Paris ●●● 100% 100% Lima 100% 0%" in obey(session, "odds")
    assert "on top Lima, Paris (in any order)" in obey(session, "decks")


def test_help_gives_the_library_s_text_for_any_name(sit):
    session = sit(scenario())
    texts = session.game.rules.texts
    assert obey(session, "help airl") == f"airlift CITY, PLAYER {texts['Airlift']}"
    assert obey(session, "? medic") == f"Medic {texts['Medic']}"
    assert texts["Researcher"] in obey(session, "help roles")
    with pytest.raises(IllegalMove, match="did you mean Forecast"):
        obey(session, "help forcast")


def test_the_log_joins_what_belongs_together(sit):
    session = sit(scenario(draw="Lima, Tokyo", infect="Paris, Cairo"))
    obey(session, "pass; continue")
    assert session.console.file.getvalue().splitlines()[1:] == [
        "  The Scientist draws Lima and Tokyo.",
        "  Infection card: Paris. Paris gets 1 blue cube.",
        "  Infection card: Cairo. Cairo gets 1 black cube.",
        "Turn 2: the Researcher.",
    ]
    assert "draws Lima and Tokyo" in obey(session, "log")


def test_a_move_made_elsewhere_is_never_overwritten(sit, store):
    session = sit(Game.new(seed=1))
    elsewhere = session.game.copy()
    elsewhere.play("drive Miami")
    store.save(store.load(session.stored.id), elsewhere.record(), None)
    with pytest.raises(StaleGame):
        obey(session, "drive Chicago")
    assert session.catch_up()
    assert played(session) == ["drive Miami"]
    assert "drives to Miami" in session.console.file.getvalue()


def test_a_game_deleted_elsewhere_is_stored_again(sit, store):
    session = sit(Game.new(seed=1))
    store.delete(session.stored.id)
    obey(session, "drive Miami")
    assert store.load(session.stored.id).record == session.game.record()


def test_a_record_file_follows_the_game_until_someone_else_writes_to_it(sit, tmp_path):
    session = sit(Game.new(seed=1))
    file = tmp_path / "my game.txt"
    obey(session, f"save {file}; drive Miami")
    assert file.read_text() == session.game.record()
    file.write_text("my notes")
    assert "changed by another program" in obey(session, "drive Bogota")
    with pytest.raises(ValueError, match="already exists"):
        obey(session, f"save {file}")
    assert file.read_text() == "my notes"
    assert played(session) == ["drive Miami", "drive Bogota"]


def test_a_bot_plays_its_seat_and_hands_the_turn_back(sit):
    session = sit(scenario(), "Researcher=random")
    obey(session, "pass; continue")
    assert (session.game.turn, session.game.summary().turn_number) == (0, 3)


def test_a_bot_waits_for_a_person_who_holds_an_event(sit):
    session = sit(scenario("Medic in Lima", "Scientist in Lima: One Quiet Night", actions=0, phase="draw"), "0=random")
    assert session.next_bot_move() is None
    obey(session, "c")
    assert session.game.phase == "infect"
    assert "The infection step is skipped." in obey(session, "one-quiet")


def test_a_person_cannot_play_for_a_bot(sit):
    session = sit(scenario("Medic in Lima", "Scientist in Lima: One Quiet Night"), "1=random")
    with pytest.raises(IllegalMove, match="for the Scientist to decide"):
        commands.obey(session, "one-quiet-night")


def test_undo_goes_back_past_a_bot_s_event(sit):
    session = sit(scenario("Medic in Lima", "Scientist in Lima: One Quiet Night"), "1=random")
    obey(session, "drive Bogota")
    assert played(session) == ["drive Bogota", "one-quiet-night"]
    commands.obey(session, "undo")
    assert played(session) == []
