"""The dashboard from another device: signing in, and an agent that stalls, stops and comes back."""

import base64
import json
import os
import shutil
import signal

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.boards import environment_of, pi_5
from tests.browser import assert_all_is_unknown, each_size, launch, strict_page
from tests.helpers import JPEG, RIG, tool, write_files
from tests.private_network import ADDRESS, URL, private_network

TOKEN = "a+b/c%20d+e/f+g/h=="
KEEP_SENDING = """async ([token, jpeg]) => {
  const body = Uint8Array.from(atob(jpeg), (letter) => letter.charCodeAt(0));
  const request = { method: "POST", body, headers: { Authorization: `Bearer ${token}` } };
  const send = () => fetch("detect?speed_mps=0.2", request).catch(() => {}).then(() => setTimeout(send, 500));
  send();
}"""


@pytest.fixture
def network():
    with private_network() as made:
        yield made


@pytest.fixture
def page(network, tmp_path):
    with sync_playwright() as playwright:
        browser = launch(playwright, network.wrap(tool("chromium"), tmp_path / "chromium"))
        with strict_page(browser, ADDRESS) as opened:
            yield opened


def sign_in(page, token):
    page.fill("#token", token)
    page.click("#sign-in button")


def assert_unknown_because(page, reason):
    for _ in each_size(page):
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        expect(page.locator("#health")).to_have_text(reason)
        expect(page.locator("#health")).to_be_in_viewport(ratio=1)
        assert_all_is_unknown(page.locator("#cameras .frame"))
        expect(page.locator("#temperature")).to_have_text("unknown")


def assert_a_photo_fails_with(page, reason):
    page.set_input_files("#file", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": JPEG})
    for _ in each_size(page):
        expect(page.locator("#trial figcaption")).to_have_text(f"a.jpg: unknown. {reason}")
    page.click("#back")


def test_signing_in_and_an_agent_that_stalls_stops_and_returns_with_another_rig(network, page, small_bundle, tmp_path):
    bundle = shutil.copytree(small_bundle, tmp_path / "bundle")
    manifest = json.loads((bundle / "manifest.json").read_text())
    (bundle / "manifest.json").write_text(json.dumps(manifest | {"classes": ["crop", "<b>weed</b>"]}))
    finer = RIG.read_text().replace("nozzles = 6", "nozzles = 24").replace("spacing_m = 0.25", "spacing_m = 0.05")
    home = write_files(tmp_path / "home", {"token": TOKEN, "finer.toml": finer})
    env = os.environ | environment_of(pi_5(tmp_path / "pi", "0x4")) | {"WEEDSIGHT_HOME": str(home)}
    options = ["--model", bundle, "--threads", 1, "--workers", 1, "--wait-seconds", 60, "--rig"]
    health, nozzles, lanes = page.locator("#health"), page.locator("#cameras .nozzle"), page.locator("#cameras path")

    with network.agent(*options, RIG, env=env) as agent:
        page.goto(URL)
        assert not page.evaluate("isSecureContext")  # which loopback always is
        assert_unknown_because(page, "Sign in with the agent's token.")
        assert_a_photo_fails_with(page, "Sign in with the agent's token.")
        for _ in each_size(page):
            for wrong in (TOKEN[:-1], "пароль"):
                page.eval_on_selector("#refusal", "one => one.textContent = ''")
                sign_in(page, wrong)
                expect(page.locator("#refusal")).to_have_text("That is not this agent's token.")
                expect(page.locator("#refusal")).to_be_in_viewport()
            sign_in(page, f" {TOKEN} ")
            expect(page.locator("#sign-in")).to_be_hidden()
            expect(health).to_have_text("Ready")
            page.click("#sign-out")
            expect(health).to_have_text("Sign in with the agent's token.")
        sign_in(page, TOKEN)
        page.reload()
        expect(page.locator("#temperature")).to_have_text("47 °C")
        expect(page.locator("#throttling")).to_have_text("throttled")
        expect(page.locator("#classes")).to_contain_text("<b>weed</b> (sprayed)")

        page.evaluate(KEEP_SENDING, [TOKEN, base64.b64encode(JPEG).decode()])
        expect(page.locator("#cameras .nozzle.open").first).to_be_visible()
        agent.send_signal(signal.SIGSTOP)
        try:
            assert_unknown_because(page, "No answer from the agent.")
        finally:
            agent.send_signal(signal.SIGCONT)
        expect(page.locator("#cameras .nozzle.open").first).to_be_visible()
        expect(nozzles).to_have_count(6)
        assert lanes.get_attribute("d").count("M") == 7

    assert_unknown_because(page, "No answer from the agent.")
    assert_a_photo_fails_with(page, "No answer from the agent.")

    with network.agent(*options, home / "finer.toml", env=env):
        for _ in each_size(page):
            expect(nozzles).to_have_count(24)
            assert lanes.get_attribute("d").count("M") == 25
            rows = page.eval_on_selector_all("#cameras li", "all => all.map(one => one.getBoundingClientRect().y)")
            assert len(set(rows)) == 1
