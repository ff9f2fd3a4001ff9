"""Real Chromium, at the sizes of a laptop and of a phone held both ways."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.helpers import tool

expect.set_options(timeout=60_000)
SIZES = {"laptop": (1366, 768), "phone": (390, 844), "sideways phone": (844, 390)}
_SMALLEST_TEXT_PX = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  let smallest = Infinity;
  while (texts.nextNode()) {
    const range = new Range();
    range.selectNode(texts.currentNode);
    const { height } = range.getBoundingClientRect();
    if (height && texts.currentNode.data.trim()) smallest = Math.min(smallest, height);
  }
  return smallest;
}"""


def launch(playwright, program=None):
    return playwright.chromium.launch(
        executable_path=program or tool("chromium"), args=["--disable-gpu", "--disable-quic"]
    )


@contextmanager
def strict_page(browser, host="127.0.0.1"):
    """A page that fails the test on a script error, or on a request to anywhere but the agent."""
    page, faults = browser.new_page(), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    elsewhere = re.compile(rf"^https?://(?!{re.escape(host)}:)")
    page.route(elsewhere, lambda route: faults.append(route.request.url) or route.abort())
    try:
        yield page
    finally:
        page.close()
        assert faults == []  # also after another failure, as they may be its cause


def each_size(page):
    """Runs a loop's body at each size. The page must also fit, with all its text large enough to read."""
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        yield name
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        assert page.evaluate(_SMALLEST_TEXT_PX) >= 12, name


def assert_all_is_unknown(frame):
    """The dashboard's picture, nozzles and caption."""
    expect(frame.locator(".veil strong")).to_have_text("Unknown")
    expect(frame.locator(".veil")).to_be_visible()
    expect(frame.locator("figcaption")).to_have_text("Weeds and crops unknown.")
    expect(frame.locator(".plant:visible, .nozzle:not(.unknown)")).to_have_count(0)
