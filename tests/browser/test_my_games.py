from pathlib import Path

from playwright.sync_api import expect

from tests.browser.looks import violations
from tests.browser.screen import PHONE
from tests.serving import Server

RECORDS = Path(__file__).parents[1] / "records"


def test_the_charts_count_my_games_and_mark_those_with_hints(open_screen, tmp_path):
    server = Server(tmp_path)
    screen = open_screen(PHONE, on=server)
    page = screen.page
    try:
        page.goto("/my-games")
        expect(page.get_by_text("No finished game yet")).to_be_visible()
        server.store.create((RECORDS / "lost.txt").read_text(), "outbreaks")
        server.store.mark(server.store.create((RECORDS / "won.txt").read_text(), "won").id, "hints")
        page.reload()
        by_role = page.get_by_role("region", name="Wins by role").get_by_role("listitem").first
        expect(by_role).to_contain_text("50% 1 of 2")
        expect(page.get_by_role("link", name="Won Hints")).to_be_visible()
        assert violations(screen) == []
        page.get_by_label("Leave out games with hints").check()
        expect(by_role).to_contain_text("0% 0 of 1")
    finally:
        server.stop()
