"""Real Chromium, at the sizes of a laptop and of a phone held both ways."""

from contextlib import contextmanager
from urllib.parse import urlsplit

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
    page.route(
        lambda url: url.startswith("http") and urlsplit(url).hostname != host,
        lambda route: faults.append(route.request.url) or route.abort(),
    )
    try:
        yield page
    finally:
        page.close()
    assert faults == []


def each_size(page):
    """Runs a loop's body at each size. The page must also fit, with all its text large enough to read."""
    for name, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        yield name
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        assert page.evaluate(_SMALLEST_TEXT_PX) >= 12, name
