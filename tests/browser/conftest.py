"""One Chromium and one server for all the browser tests. `screen` is a laptop's; `open_screen` makes others."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.screen import LAPTOP, PATIENCE_MS, Screen
from tests.serving import Server

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: Playwright's event loop would be in the way of other tests' own.
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    yield server
    server.stop()


@pytest.fixture
def open_screen(browser, server):
    screens = []

    def open_screen(device=LAPTOP, on=server, **settings):
        screens.append(Screen(browser, on, device, **settings))
        return screens[-1]

    yield open_screen
    for screen in screens:
        screen.page.context.close()
    assert [error for screen in screens for error in screen.errors] == []


@pytest.fixture(scope="package")
def laptop(browser, server):
    return Screen(browser, server, LAPTOP)


@pytest.fixture
def screen(laptop):
    """One page for all the tests. A test that changes the browser itself, such as its network, opens its own."""
    yield laptop
    errors = list(laptop.errors)
    laptop.reset()
    assert errors == []
