"""The pages of `bench run` and `bench compare`, in a browser."""

import pytest
from playwright.sync_api import expect, sync_playwright

from bench.compare import differences
from bench.report import render_report
from bench.results import Reading, read_result
from bench.summary import summarise
from tests.browser import each_size, launch, strict_page
from tests.conftest import run_program

STEADY = [10 + number / 100 for number in range(100)]
WITH_A_STALL = [*STEADY[:90], *[30.0] * 10]


@pytest.fixture(scope="module")
def page():
    with sync_playwright() as playwright, strict_page(launch(playwright)) as opened:
        yield opened


@pytest.fixture(scope="module")
def result_of(agent, tmp_path_factory):
    """A real result, with other round trips in its runs."""
    out = tmp_path_factory.mktemp("results")
    assert (
        run_program("bench", "run", "--device", agent.url, "--runs", 1, "--frames", 2, "--warm-up", 0, "--out", out)
        == 0
    )
    measured = read_result(next(out.glob("*.json")))
    first = measured.runs[0]

    def run_of(round_trips):
        samples = {stage: [1.0] * len(round_trips) for stage in first.samples_ms} | {"round_trip": round_trips}
        sent, readings = [at / 50 for at in range(100)], [Reading(at_s=at, temperature_c=50 + at) for at in (0, 2)]
        return first.model_copy(update={"samples_ms": samples, "sent_s": sent, "seconds": 2, "readings": readings})

    return lambda *runs: measured.model_copy(update={"runs": list(map(run_of, runs)), "device": "<i>" + "pi_5" * 20})


def test_compare_shows_each_reports_p99_and_one_bad_run_gives_no_verdict(result_of):
    steady, stalled = result_of(*[STEADY] * 5), result_of(*[STEADY] * 4, WITH_A_STALL)
    p99 = next(one for one in differences(steady, stalled) if one.name == "round_trip p99")
    in_reports = [summarise(result).tables["Stages"][-1][4] for result in (steady, stalled)]
    assert [f"{p99.before:.2f}", f"{p99.after:.2f}"] == in_reports == ["10.99", "30.00"]
    assert p99.interval[0] < 0 < p99.after - p99.before < p99.interval[1]
    assert differences(steady, result_of(*[WITH_A_STALL] * 5))[2].is_slower_by(100)


def test_a_report_fits_and_marks_p99_and_where_runs_end(page, result_of):
    page.set_content(render_report(result_of(STEADY, WITH_A_STALL, STEADY)))
    expect(page.locator("h1")).to_contain_text("<i>pi_5")
    over_time = page.get_by_label("Latency over time")

    def middle(locator, axis, extent):
        box = locator.bounding_box()
        return box[axis] + box[extent] / 2

    for _ in each_size(page):
        assert page.locator(".scrolls").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
        expect(page.get_by_label("Latency distribution").locator(".mark")).to_have_text(["p99 30.00 ms"])
        expect(over_time.locator(".mark")).to_have_text(["1", "2", "3", "p99 30.00 ms"])
        for mark, tick, *along in [(1, "4", "x", "width"), (3, "30", "y", "height")]:
            line, label = over_time.locator(".mark line").nth(mark), over_time.get_by_text(tick, exact=True)
            assert middle(line, *along) == pytest.approx(middle(label, *along), abs=3)


def test_compare_writes_a_page_even_when_it_fails_the_result(page, cli, result_of, tmp_path):
    old, new = tmp_path / "old.json", tmp_path / "<b>new.json"
    old.write_text(result_of(STEADY, STEADY).model_dump_json())
    new.write_text(result_of(WITH_A_STALL, WITH_A_STALL).model_dump_json())
    cli("bench", "compare", old, new, "--fail-over", 10, code=1)
    page.goto((tmp_path / "<b>new-against-old.html").as_uri())
    for _ in each_size(page):
        expect(page.locator("tr", has_text="round trip p99").locator("td")).to_contain_text(
            ["10.99", "30.00", "slower"]
        )
        expect(page.locator(".key").first.locator("span")).to_contain_text(["old.json", "<b>new.json"])
    assert "already exists" in cli("bench", "compare", old, new, "--out", old, code=1).err
    cli("bench", "compare", old, new, "--out", tmp_path / "page.html")
    assert "Each run" in (tmp_path / "page.html").read_text()
