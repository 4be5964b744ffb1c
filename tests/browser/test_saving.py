import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from pandemic import Game
from tests.scenarios import play, scenario
from tests.serving import Server


def test_a_reload_goes_on_from_every_phase(screen):
    hand = "Forecast, Resilient Population, Airlift, Essen, London, Madrid, Milan"
    screen.open(scenario(f"Medic in Atlanta: {hand}", "Scientist in Lima", draw="Epidemic, Epidemic, Paris", actions=1))

    def reload_in(phase):
        screen.expect_phase(phase)
        before = screen.page.locator("header, [role=log]").all_text_contents(), screen.saved
        screen.page.reload()
        screen.ready().expect_phase(phase)
        assert (screen.page.locator("header, [role=log]").all_text_contents(), screen.saved) == before

    reload_in("actions")
    screen.go("Miami")
    reload_in("draw")
    screen.act("End turn")
    reload_in("intensify")
    screen.act("Continue")
    reload_in("epidemic")
    screen.act("Continue")
    screen.act("Continue")
    reload_in("infect")
    screen.card("Forecast")
    screen.act("Play Forecast")
    reload_in("forecast")
    screen.dialog.wait_for()
    screen.act("Keep this order")

    screen.open(play(scenario(f"Medic in Atlanta: {hand}", "Scientist in Lima", draw="Paris, Lima"), "pass; continue"))
    reload_in("discard")
    screen.act("Discard Paris")
    assert screen.moves[-1] == "discard Paris"
    screen.open(play(scenario(deck=""), "pass; continue"))
    reload_in("over")


def test_a_second_tab_follows(screen, open_screen):
    screen.open(scenario())
    other = open_screen()
    other.page.goto(screen.page.url)
    other.ready()
    screen.go("Miami")
    expect(other.log).to_contain_text("drives to Miami")
    other.go("Bogota")
    expect(screen.log).to_contain_text("drives to Bogota")


def test_a_restarted_server_loses_nothing_in_mid_epidemic(open_screen, tmp_path):
    server = Server(tmp_path)
    screen = open_screen(on=server)
    screen.open(scenario("Medic in Lima: Resilient Population", "Scientist in Lima", draw="Epidemic"))
    screen.act("End turn")
    server.stop()
    expect(screen.page.get_by_text("The connection is lost")).to_be_visible()
    screen.choose("Continue")
    expect(screen.page.get_by_text("That move was not made")).to_be_visible()

    server.start()
    expect(screen.page.get_by_text("Reconnecting")).to_be_hidden()
    screen.expect_phase("intensify")
    screen.act("Continue")
    assert (screen.game.turn, screen.game.position()["epidemics_drawn"]) == (1, 1)
    server.stop()


def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_again(open_screen, tmp_path):
    server = Server(tmp_path)
    screen = open_screen(on=server).open(scenario())
    with closing(sqlite3.connect(server.store.path)) as db:
        db.execute("CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT RAISE(FAIL, 'the disk is full'); END")
        screen.point("Miami")
        expect(screen.page.get_by_text("the disk is full")).to_be_visible()
        db.execute("DROP TRIGGER full")
    screen.go("Chicago")
    assert screen.moves == ["drive Chicago"]
    server.stop()


def test_play_the_form_and_the_list_of_games(screen):
    page = screen.page
    page.goto("/")
    screen.choose("Play")
    screen.ready()
    assert (screen.game.roles, screen.game.rules.house_rules) == (["Medic", "Scientist"], ("breathing-room",))
    first = screen.saved.id

    page.go_back()
    screen.choose("Set up a game")
    page.get_by_role("group", name="Players").get_by_label("3").check()
    page.get_by_label("Heroic").check()
    page.get_by_role("combobox", name="Player 3").select_option(label="Medic")
    expect(page.get_by_role("combobox", name="Player 1")).not_to_contain_text("Medic")
    page.get_by_text("More options").click()
    page.get_by_role("textbox", name="Seed").fill(f" {2**100} ")
    screen.choose("Start the game")
    screen.ready()
    assert screen.saved.record == Game.new(roles=[None, None, "Medic"], epidemics=6, seed=2**100).record()

    screen.press(page.get_by_role("link", name="All games"))
    listed = page.get_by_role("listitem").filter(has=page.locator(f"[href$='{first}']"))
    listed.get_by_role("button").click()
    screen.choose("Delete")
    expect(listed).to_have_count(0)
    page.goto(f"/game/{first}")
    expect(page.get_by_role("heading")).to_contain_text("no saved game")


def test_a_finished_game_is_replayed_exported_imported_and_dealt_again(screen, tmp_path):
    page, game = screen.page, play(scenario(deck="Paris", seed=2**90 + 1), "drive Miami; pass; continue")
    screen.open(game)
    expect(screen.dialog).to_contain_text("Time ran out")
    page.get_by_text("Proof of a fair shuffle").click()
    expect(page.get_by_text(str(2**90 + 1))).to_be_visible()
    screen.choose("Replay")
    expect(page.locator("[data-pawn='0']")).to_have_attribute("data-at", "Atlanta")
    screen.choose("Next move")
    expect(page.locator("[data-pawn='0']")).to_have_attribute("data-at", "Miami")
    screen.choose("Play the replay")
    expect(page.get_by_text("Move 3 of 3")).to_be_visible()

    screen.choose("Summary")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    exported = download.value.path()
    assert exported.read_text() == game.record()

    broken = tmp_path / "broken.txt"
    broken.write_text(game.record().replace("drive Miami", "drive Tokyo"))
    page.get_by_role("link", name="New game").click()
    page.locator("[type=file]").set_input_files(broken)
    expect(page.get_by_text("broken.txt was not imported")).to_contain_text("Tokyo is not linked to Atlanta")
    page.locator("[type=file]").set_input_files(exported)
    screen.ready().choose("Same deal again")
    screen.expect_phase("actions")
    assert screen.game.position() == game.after(0).position()
