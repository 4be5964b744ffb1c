"""The table in a real Chromium on loopback: the first page's weight, the time of a click, and long tasks.

Run it from the project's folder: uv run python -m benchmarks.table
"""

import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import sync_playwright

from pandemic.store import Store
from tests.browser import chromium
from tests.browser.screen import LAPTOP, Screen
from tests.scenarios import scenario

ROUNDS = 15
TIME_CLICKS = """() => {
    let clicked;
    window.times = [];
    addEventListener("click", (event) => { clicked = event.timeStamp; }, true);
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - clicked))))
        .observe(document.querySelector("[data-revision]"), { attributeFilter: ["data-revision"] });
}"""
WATCH_TASKS = """() => {
    window.tasks = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
        .observe({ type: "longtask" });
}"""
WEIGHT = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .reduce((sum, file) => sum + file.transferSize, 0)"""


def crowded_game():
    """Four players, with events in hand, before a chain of five outbreaks."""
    return scenario(
        "Scientist in Istanbul: Istanbul, Tokyo, Lima, Essen, Airlift",
        "Medic in Lima: Government Grant, Sydney",
        "Dispatcher in Chicago: Forecast, Lagos",
        "Researcher in Miami: Osaka",
        cubes={"red": "Beijing 3, Seoul 3, Shanghai 3, Tokyo 3, Osaka 3", "black": "Istanbul 3", "blue": "Paris 2"},
        infect="Beijing",
    )


def click_quietly(screen, wait):
    """Playwright's own searching and polling would run on the page's thread, and be counted."""
    screen.page.mouse.down()
    screen.page.mouse.up()
    screen.page.wait_for_timeout(wait)


def first_page_kilobytes(screen):
    screen.page.goto("/", wait_until="networkidle")
    return screen.page.evaluate(WEIGHT) / 1000


def click_milliseconds(screen):
    """From the click to the end of the first frame that shows the server's answer."""
    screen.open(crowded_game())
    screen.page.evaluate(TIME_CLICKS)
    undo = screen.button("Undo")
    targets = [screen.button("Treat black"), undo, screen.page.locator("[data-place=Paris] .centre"), undo]
    for target in targets * ROUNDS:
        target.hover()
        screen.page.wait_for_timeout(200)
        with screen.moving():
            click_quietly(screen, wait=400)
    return screen.page.evaluate("times")


def long_tasks_of_a_chain(screen):
    """The tasks of over 50 ms, and the most CPU time that any took, which a busy machine does not inflate."""
    screen.open(crowded_game())
    screen.button("End turn").hover()
    screen.page.wait_for_timeout(1000)
    screen.page.evaluate(WATCH_TASKS)
    browser = screen.page.context.browser
    browser.start_tracing(page=screen.page, categories=["disabled-by-default-devtools.timeline"])
    click_quietly(screen, wait=10_000)
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    page_threads = {event["tid"] for event in trace if event.get("args", {}).get("name") == "CrRendererMain"}
    assert screen.game.position()["outbreaks"] == 5 and screen.game.turn == 1
    tasks = [event for event in trace if event["name"] == "RunTask" and event["tid"] in page_threads]
    most_cpu = max(task.get("tdur", 0) for task in tasks) / 1000
    return screen.page.evaluate("tasks"), most_cpu


def measure(server):
    with sync_playwright() as playwright:
        screen = Screen(chromium.launch(playwright), server, LAPTOP, animation="normal", sound=True)
        weight, clicks = first_page_kilobytes(screen), click_milliseconds(screen)
        tasks, most_cpu = long_tasks_of_a_chain(screen)
    median, p95 = statistics.median(clicks), statistics.quantiles(clicks, n=20)[-1]
    print(f"First page        {weight:.0f} kB compressed (target: under 250)")
    print(f"Click to result   median {median:.0f} ms, p95 {p95:.0f} ms, of {len(clicks)} (target: under 50)")
    print(f"Five outbreaks    {len(tasks)} long tasks (target: none); the heaviest took {most_cpu:.0f} ms of CPU")


def main():
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pandemic.cli", "serve", "--port", "0", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                store = Store(Path(folder))
                url, owners_link = (process.stdout.readline().split()[-1] for _ in range(2))
                measure(SimpleNamespace(url=url, owners_link=owners_link, store=store))
                store.close()
            finally:
                process.terminate()


if __name__ == "__main__":
    main()
