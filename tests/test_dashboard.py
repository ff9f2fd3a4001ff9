import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from edge_agent.client import Client
from edge_agent.client.local_agent import local_agent
from edge_agent.support.access import own_token
from tests.boards import environment_of, pi_5
from tests.helpers import JPEG, SCENE, leaf_photo, tool, wait_for

expect.set_options(timeout=30_000)
COUNT_PIXELS = """([red, green, blue]) => {
  const canvas = document.getElementById("picture");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const matches = (_, at) => at % 4 == 0 && data[at] == red && data[at + 1] == green && data[at + 2] == blue;
  return data.filter(matches).length;
}"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=tool("chromium"), args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def phone(browser):
    """A page that fails the test on a script error, or on a request to anywhere but the agent."""
    page, faults = browser.new_page(viewport={"width": 390, "height": 800}), []
    page.on("pageerror", faults.append)
    page.route(
        lambda url: url.startswith("http") and "//127.0.0.1:" not in url,
        lambda route: faults.append(route.request.url) or route.abort(),
    )
    yield page
    page.close()
    assert faults == []


def test_the_live_frame_shows_with_boxes_and_nozzles(phone, agent):
    reply = Client(agent.url, deadline_ms=60_000).detect(SCENE.pixels, frame_id="<img src=x>", speed_mps=0.2)
    phone.goto(agent.url)
    weeds = sum(found.label == "weed" for found in reply.detections)
    expect(phone.locator("#caption")).to_contain_text("Frame <img src=x>")
    expect(phone.locator("#caption")).to_contain_text(f"{weeds} weeds")
    expect(phone.locator("#health")).to_have_text("Ready")
    expect(phone.locator("#model")).to_contain_text(reply.model)
    expect(phone.locator("#nozzles li.open")).to_have_count(len({window.nozzle for window in reply.spray.windows}))
    assert all(phone.evaluate(COUNT_PIXELS, colour) > 50 for colour in ([255, 92, 57], [53, 195, 255]))
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_dropped_in_picture_and_a_bad_one(phone, agent):
    phone.goto(agent.url)
    expect(phone.locator("#health")).to_have_text("Ready")
    phone.set_input_files("#file", {"name": "row 4.jpg", "mimeType": "image/jpeg", "buffer": JPEG})
    expect(phone.locator("#caption")).to_contain_text("row 4.jpg: ")
    expect(phone.locator("#nozzles li")).to_have_count(6)
    phone.set_input_files("#file", {"name": "cut.jpg", "mimeType": "image/jpeg", "buffer": JPEG[:9000]})
    expect(phone.locator("#caption")).to_contain_text("cut off")


def test_token_telemetry_odd_names_and_a_lost_agent(phone, small_bundle, tmp_path):
    folder = shutil.copytree(small_bundle, tmp_path / "b")
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / "manifest.json").write_text(json.dumps(manifest | {"classes": ["crop", "<b>weed</b>"]}))
    env = os.environ | environment_of(pi_5(tmp_path / "pi", "0x4"))
    with local_agent("--model", folder, "--host", "0.0.0.0", env=env, wait=False) as agent:
        url = agent.url.replace("0.0.0.0", "127.0.0.1")
        wait_for(lambda: Client(url, own_token(), 60_000).health().status == "ok")
        phone.goto(url)
        phone.fill("#token", own_token())
        phone.click("text=Connect >> nth=-1")
        expect(phone.locator("#temperature")).to_have_text("47 °C")
        expect(phone.locator("#throttling")).to_have_text("throttled")
        expect(phone.locator("#classes")).to_contain_text("<b>weed</b> (sprayed)")
    expect(phone.locator("#health")).to_have_text("No answer from the agent")


def test_a_leaf_photo_shows_its_class_scores(phone, leaf_agent):
    phone.goto(leaf_agent.url)
    expect(phone.locator("#health")).to_have_text("Ready")
    phone.set_input_files("#file", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": leaf_photo("mildew <b>", 999)})
    expect(phone.locator("#caption")).to_contain_text("a.jpg: mildew <b>, ")
    expect(phone.locator("#scores li")).to_contain_text(["mildew <b>", "", ""])
    expect(phone.locator("#classes")).to_have_text("healthy, mildew <b>, rust")


def test_the_http_reference_works_offline(phone, agent):
    phone.goto(f"{agent.url}/docs")
    expect(phone.locator("[data-path='/detect']")).to_be_visible()
