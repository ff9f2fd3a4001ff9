"""The dashboard in Chromium, on a real agent."""

import io
import re
import threading
from contextlib import contextmanager, suppress

import cv2
import httpx
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.frames import encode_jpeg
from edge_agent.scenes import make_scene
from edge_agent.server.routes.dashboard import STATIC
from edge_agent.support.access import own_token
from tests import spoilings
from tests.boom_double import boom_double, boom_status
from tests.browser import assert_all_is_unknown, each_size, launch, strict_page
from tests.helpers import JPEG, SCENE, leaf_photo, wait_for, write_files

BARE = encode_jpeg(make_scene(2, weeds=0, crops=1).pixels)
SOME, NONE = r"[1-9]\d* weeds", r"\b0 weeds"
PLACES_M = {"right": 2, "<i>left": -2, "middle": 0}
MOUNT = "height_m = 1\ntilt_deg = 0\nhfov_deg = 92"  # sees 2.07 m across: eight lanes, and a sliver of the next
BOOM = "nozzles = 24\nspacing_m = 0.25\nbehind_camera_m = 3\nvalve_delay_ms = 20\nmargin_m = 0\ncrop_buffer_m = 0"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def page(browser):
    with strict_page(browser) as opened:
        yield opened


@contextmanager
def frames_arriving(agent, frames, **options):
    """Sends each camera's JPEG twice a second. `frames` may be changed meanwhile."""
    done = threading.Event()

    def keep_sending():
        with Client(agent.url, deadline_ms=60_000) as client:
            while True:
                for camera, jpeg in list(frames.items()):
                    with suppress(AgentError):
                        client.detect(jpeg, camera=camera, **{"speed_mps": 0.2} | options)
                if done.wait(0.5):
                    return

    (thread := threading.Thread(target=keep_sending)).start()
    try:
        yield frames
    finally:
        done.set()
        thread.join()


def visit(page, agent):
    page.goto(agent.url)
    expect(page.locator("#health")).to_have_text("Ready")


def try_photo(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "application/octet-stream", "buffer": content})


def boxes_of(page, selector):
    """In one step, as each new frame replaces the elements."""
    script = "selector => [...document.querySelectorAll(selector)].map(one => one.getBoundingClientRect().toJSON())"
    return page.evaluate(script, selector)


def places_in_frame(page, selector):
    """In pixels of a 1280-wide frame."""
    boxes = boxes_of(page, f".picture, .picture {selector}")
    picture, *others = np.array([[box[side] for side in ("left", "top", "right", "bottom")] for box in boxes])
    return (others - picture[[0, 1, 0, 1]]) * 1280 / (picture[2] - picture[0])


def test_the_page_loads_every_file_that_is_shipped_for_it(page, agent):
    loaded = {"index.html"}
    page.on("requestfinished", lambda request: loaded.add(request.url.rpartition("/")[2]))
    visit(page, agent)
    assert {file.name for file in STATIC.iterdir()} <= loaded


def test_the_live_frame_has_its_plants_its_speed_a_key_and_nozzles_under_their_lanes(page, agent):
    reply = Client(agent.url, deadline_ms=60_000).detect(JPEG, speed_mps=0.2, sections="101111")
    weeds = [found for found in reply.detections if found.label == "weed"]
    missed = sum(not one.covered for one in reply.spray.unsprayed)
    assert 0 < missed < len(weeds)
    with frames_arriving(agent, {None: JPEG}, frame_id="<img src=x>", sections="101111"):
        visit(page, agent)
        for _ in each_size(page):
            caption = page.locator("figcaption")
            expect(caption).to_contain_text(f"Frame <img src=x>: {len(weeds)} weeds ({missed} not sprayed")
            expect(caption).to_be_in_viewport()
            expect(page.locator("#pace")).to_have_text("0.2 m/s")
            expect(page.locator("#speed")).to_be_hidden()
            expect(page.locator(".frame .missed")).to_have_count(missed)
            expect(page.locator(".frame .sprayed")).to_have_count(len(weeds) - len(reply.spray.unsprayed))
            states = page.locator(".frame .nozzle span")
            expect(states).to_have_text(["unseen", "off", "open", "open", "shut", "unseen"])

            # At the frame's bottom the camera is 1.108 m from the ground, and sees 1.217 m across.
            [picture], nozzles = boxes_of(page, ".picture"), boxes_of(page, ".frame li")
            edges = [picture["x"] + picture["width"] * (0.5 + lanes * 0.25 / 1.217) for lanes in range(-2, 3)]
            assert [nozzle["x"] for nozzle in nozzles[1:]] == pytest.approx(edges, abs=2)
            assert all(0 <= nozzle["y"] - picture["bottom"] < 10 for nozzle in nozzles)
            plants = np.array([found.box for found in reply.detections])
            assert places_in_frame(page, ".plant")[:, :2] == pytest.approx(plants[:, :2], abs=4)
            expect(page.locator("#key li:visible")).to_have_count(12)
    looks = page.eval_on_selector_all(
        "#key i", "all => all.map(getComputedStyle).map(one => one.border + one.background + one.boxShadow)"
    )
    assert len(set(looks)) == 12
    expect(page.locator("#model")).to_contain_text(reply.model)

    expect(page.locator(".veil")).to_contain_text("No frame for")
    for _ in each_size(page):
        assert_all_is_unknown(page.locator(".frame"))
        expect(page.locator("#pace")).to_have_text("unknown")


def test_blind_ground_is_marked_and_a_refused_frame_gives_its_cause(page, agent):
    soil = make_scene(2, weeds=0, crops=0).pixels
    muddy = encode_jpeg(spoilings.muddied(soil, np.random.default_rng(0), 0.12, centre=(0.3, 0.5)))
    blind = Client(agent.url, deadline_ms=60_000).detect(muddy).blind
    with frames_arriving(agent, {None: muddy}) as frames:
        visit(page, agent)
        for _ in each_size(page):
            expect(page.locator("figcaption")).to_contain_text("Part of the frame is blind.")
            expect(page.locator(".frame .nozzle span").nth(1)).to_have_text("unseen")
            expect(page.locator(".frame .nozzle span").nth(4)).to_have_text("shut")
            assert places_in_frame(page, ".blind") == pytest.approx(np.array(blind), abs=4)
        frames[None] = encode_jpeg(soil // 100)
        for _ in each_size(page):
            expect(page.locator(".veil")).to_contain_text("too dark")
            assert_all_is_unknown(page.locator(".frame"))


def test_a_trial_photo_is_neither_counted_nor_shown_to_others(page, browser, agent):
    client = Client(agent.url, deadline_ms=60_000)
    client.detect(BARE, speed_mps=1, frame_id="live")

    def record():
        return client.stats().requests, httpx.get(f"{agent.url}/dashboard/latest", trust_env=False).json()["stamp"]

    before = record()
    visit(page, agent)
    for name, content, caption in [("cut.jpg", JPEG[:9000], "cut off"), ("row 4.jpg", JPEG, f"row 4.jpg: {SOME}")]:
        try_photo(page, name, content)
        expect(page.locator("#trial figcaption")).to_contain_text(re.compile(caption))
    assert record() == before
    with strict_page(browser) as other, frames_arriving(agent, {None: BARE}):
        visit(other, agent)
        try_photo(page, "again.jpg", JPEG)
        for _ in zip(each_size(page), each_size(other), strict=True):
            expect(page.locator("#trial figcaption")).to_contain_text(re.compile(f"again.jpg: {SOME}"))
            expect(page.get_by_text("Trial photo, not live")).to_be_in_viewport()
            expect(other.locator("figcaption")).to_contain_text(re.compile(NONE))
        page.click("#back")
        expect(page.locator("figcaption:visible")).to_contain_text(re.compile(NONE))


def test_a_slow_answer_or_a_rejected_file_never_leaves_another_photos_result(page, agent):
    visit(page, agent)
    held, trial = [], page.locator("#trial .frame")
    for _ in each_size(page):
        page.route("**/dashboard/trial*", lambda route: held.append(route), times=1)
        try_photo(page, "slow.jpg", BARE)
        wait_for(lambda: page.wait_for_timeout(10) or held)
        try_photo(page, "quick.jpg", JPEG)
        expect(trial).to_contain_text(re.compile(f"quick.jpg: {SOME}"))
        with page.expect_request_finished(lambda request: "trial" in request.url):
            held.pop().continue_()
        with page.expect_request_finished(lambda request: "stats" in request.url):
            pass  # time for the page to misuse that answer
        expect(trial).to_contain_text(re.compile(f"quick.jpg: {SOME}"))
        expect(trial.locator(".nozzle.open, .nozzle.late").first).to_be_visible()

        try_photo(page, "notes.txt", b"no picture")
        expect(trial).to_contain_text(re.compile(r"notes.txt: unknown. (?!Looking)"))
        expect(trial.locator(".nozzle, .plant, img")).to_have_count(0)


def test_a_trial_starts_at_the_real_speed_and_an_empty_one_gets_plain_words(page, agent):
    with frames_arriving(agent, {None: BARE}, speed_mps=0.7):
        visit(page, agent)
        expect(page.locator("#pace")).to_have_text("0.7 m/s")
        try_photo(page, "a.jpg", JPEG)
    expect(page.locator("#speed")).to_have_value("0.7")
    for _ in each_size(page):
        for speed, caption in [("", "a.jpg: unknown. Give a speed from 0 to 30 m/s."), ("0", "standing still")]:
            page.fill("#speed", speed)
            page.press("#speed", "Enter")
            expect(page.locator("#trial figcaption")).to_contain_text(caption)


@pytest.mark.parametrize("kind", ["TIFF", "WEBP"])
def test_a_photo_that_was_taken_sideways_is_drawn_upright(page, agent, kind):
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(SCENE.pixels[..., ::-1])).save(file, kind, exif=exif, method=0)
    visit(page, agent)
    try_photo(page, "turned", file.getvalue())
    expect(page.locator("#trial figcaption")).to_contain_text("weeds")
    page.eval_on_selector_all("#trial .drawing > :not(img)", "all => all.forEach(one => one.remove())")
    for _ in each_size(page):
        seen = cv2.imdecode(np.frombuffer(page.locator("#trial .picture").screenshot(), np.uint8), cv2.IMREAD_COLOR)
        assert seen.shape[1] / seen.shape[0] == pytest.approx(16 / 9, rel=0.02)
        small = [cv2.resize(one, (64, 36), interpolation=cv2.INTER_AREA) for one in (seen, SCENE.pixels)]
        assert cv2.absdiff(*small).mean() < 3


def test_each_camera_is_named_and_its_failure_makes_only_its_own_nozzles_unknown(page, tmp_path):
    cameras = "".join(f"[[cameras]]\nname = '{name}'\nright_m = {at}\n{MOUNT}\n" for name, at in PLACES_M.items())
    rig = write_files(tmp_path, {"rig.toml": f"{cameras}[boom]\n{BOOM}"}) / "rig.toml"
    with (
        local_agent("--rig", rig, "--runtime", "onnx", "--threads", 1, "--workers", 1, "--wait-seconds", 60) as agent,
        frames_arriving(agent, {"<i>left": JPEG, "middle": BARE, "right": BARE}) as frames,
    ):
        visit(page, agent)
        cards, states = page.locator("#cameras .frame"), page.locator("#boom .nozzle span")
        expect(cards.locator("h2")).to_have_text(["<i>left", "middle", "right"])
        known = [re.compile("open|shut")] * 8
        expect(states).to_have_text(known + ["shut"] * 16)
        frames["middle"] = BARE[:9000]
        for _ in each_size(page):
            expect(page.locator("#health")).to_have_text("No usable frames from: middle")
            expect(cards.nth(1).locator(".veil")).to_contain_text("cut off")
            assert_all_is_unknown(cards.nth(1))
            expect(cards.locator("figcaption")).to_contain_text([re.compile(SOME), "unknown", re.compile(NONE)])
            expect(states).to_have_text(known + ["unknown"] * 8 + ["shut"] * 8)
            expect(page.locator("#boom")).to_be_in_viewport(ratio=1)
            assert len({box["y"] for box in boxes_of(page, "#boom li")}) == 1
        try_photo(page, "a.jpg", JPEG)
        page.select_option("#camera", "right")
        expect(page.locator("#trial .nozzle b").last).to_have_text("23")


def test_the_controls_need_the_token_and_show_only_what_the_controller_reports(page, agent):
    status = boom_status(open=[False, True, *[False] * 4], ground=["clean"] * 5 + ["unknown"])
    pressed, valves = page.locator("#modes [aria-pressed=true]"), page.locator(".frame .nozzle span")
    with frames_arriving(agent, {None: JPEG}):
        with boom_double(agent.url, status) as boom:
            page.goto(agent.url)
            page.click("#modes >> text=Spot")
            expect(page.locator("#outcome")).to_have_text("Sign in with the agent's token.")
            expect(page.locator("figcaption")).to_contain_text(re.compile(r"([1-9]\d*) weeds \(\1 not sprayed\)"))
            assert boom.commands == []
            page.fill("#token", own_token())
            page.press("#token", "Enter")
            expect(page.locator("#sign-in")).to_be_hidden()
            for _ in each_size(page):
                page.click("#modes >> text=Blanket")
                page.click("text=Cancel")
                page.click("#modes >> text=Spot")
                expect(pressed).to_have_text("Spot")
                expect(valves).to_have_text(["shut", "open", "shut", "shut", "shut", "unseen"])
                totals = ["0.12 ha", "150 m²", "12 m²", "3.0 L", "21.0 L", "870"]
                expect(page.locator("#job dd")).to_have_text(totals)
                page.keyboard.press("End")
                expect(page.locator("#stop")).to_be_in_viewport()
                page.click("#stop")
                expect(pressed).to_have_text("Off")
            assert "blanket" not in {command.mode for command in boom.commands}

            page.click("#modes >> text=Spot")
            taps = "#sections :nth-child(2), #sections :nth-child(3), #higher"
            page.eval_on_selector_all(taps, "all => all.forEach(one => one.click())")  # before any is answered
            expect(page.locator("#threshold")).to_have_text("0.30")
            assert boom.status.sections == "100111"
            unsprayed = (
                Client(agent.url, deadline_ms=60_000).detect(JPEG, speed_mps=0.2, sections="100111").spray.unsprayed
            )
            switched_off = sum(one.reason == "section_off" for one in unsprayed)
            assert switched_off
            expect(page.locator(".frame .plant", has_text="section off")).to_have_count(switched_off)
            page.click("#new-job")
            page.fill("#answer", "<b>Low field")
            page.press("#answer", "Enter")
            wait_for(lambda: boom.commands[-1].job == "<b>Low field")
            page.click("#modes >> text=Blanket")
            page.click("#yes")
            expect(page.locator("#health")).to_have_text("Blanket spraying")
            boom.status = boom.status.model_copy(update={"outputs": "none", "problems": ["No <b>fix."]})
            expect(page.locator("#health")).to_have_text("Blanket spraying: a dry run, with no valves. No <b>fix.")

            boom.refusal = "Stand still first."
            page.click("#test")
            page.click("#yes")
            expect(page.locator("#outcome")).to_have_text("Stand still first.")
            assert boom.commands[-1].test and boom.commands[-1].as_of  # noqa: PT018
        for _ in each_size(page):
            expect(page.locator("#health")).to_contain_text("The boom's state is unknown.")
            expect(valves).to_have_text(["unknown"] * 6)
            expect(pressed).to_have_count(0)
            expect(page.locator("#sprayed")).to_have_text("unknown")
            page.click("#stop")
            expect(page.locator("#outcome")).to_contain_text("Spraying may still be on.")
            expect(page.locator("#outcome")).to_be_in_viewport()


def test_a_leaf_photo_shows_its_class_scores(page, leaf_agent):
    visit(page, leaf_agent)
    try_photo(page, "a.jpg", leaf_photo("mildew <b>", 999))
    for _ in each_size(page):
        expect(page.locator("#trial figcaption")).to_contain_text("a.jpg: mildew <b>, ")
        expect(page.locator("#trial .scores li")).to_contain_text(["mildew <b>", "", ""])
        expect(page.locator("#classes")).to_have_text("healthy, mildew <b>, rust")


def test_the_page_loads_again_if_a_part_of_it_did_not_arrive(page, agent):
    page.route("**/nozzles.js", lambda route: route.abort(), times=1)
    visit(page, agent)


def test_the_http_reference_works_offline(page, agent):
    page.goto(f"{agent.url}/docs")
    expect(page.locator("[data-path='/detect']")).to_be_visible()
