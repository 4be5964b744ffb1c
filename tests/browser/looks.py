"""What a page looks like, measured in the page."""

from axe_playwright_python.base import AXE_SCRIPT

# The themes differ only in their colours, so the other rules run once. Behind a dialog, everything is inert.
AXE_IN_BOTH_THEMES = """async () => {
    const part = document.querySelector("dialog[open]") ?? document;
    const brief = { resultTypes: ["violations"], selectors: false };
    const dark = await axe.run(part, brief);
    document.documentElement.dataset.theme = "light";
    const light = await axe.run(part, { ...brief, runOnly: ["color-contrast", "link-in-text-block"] });
    document.documentElement.dataset.theme = "dark";
    return [...dark.violations, ...light.violations]
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]));
}"""

CUT_OFF = """(elements) => new Promise((resume) => {
    const cut = (seen) => seen.filter((each) => each.intersectionRatio < 0.95).map((each) => each.target.textContent);
    const observer = new IntersectionObserver((seen) => resume(cut(seen)));
    for (const element of elements) observer.observe(element);
})"""


def violations(screen):
    """What axe finds, in either theme."""
    page = screen.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    return page.evaluate(AXE_IN_BOTH_THEMES)


def cut_off(locator):
    """The texts of those elements that cannot be seen whole without scrolling."""
    assert locator.count()
    return locator.evaluate_all(CUT_OFF)
