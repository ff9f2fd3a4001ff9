"""A study's tables, and the HTML page that holds them with the figures."""

import base64

from edge_agent.support.pages import render_page
from trainer.study.analysis import Record, corrected
from trainer.study.figures import draw_figures
from trainer.study.measures import MEASURES

Table = list[list[str]]  # the first row is the header


def main_table(results: Record) -> Table:
    measures = MEASURES[results["task"]]
    headline = measures.headline
    rows = [["setting", f"val {measures.title}", f"test {measures.title}", "gain, points", "t-test p", "corrected"]]
    p_values = {
        row["setting"]: p
        for row in results["settings"]
        if not row["is_baseline"] and (p := row["against_baseline"][headline]["t_test_p"]) is not None
    }
    holm = dict(zip(p_values, (f"{p:.3g}" for p in corrected(list(p_values.values()))), strict=True))
    for row in results["settings"]:
        gain, _, t_test, _ = _tests(row, headline)
        scores = _spread(row["val"]), _spread(row["mean"][headline])
        rows.append([_label(row), *scores, gain, t_test, holm.get(row["setting"], "")])
    if teacher := results["teacher"]:
        own = (f"{measures.of(teacher[split])[headline]:.3f}" for split in ("val", "test"))
        rows.append(["teacher", *own, "", "", ""])
    return rows


def render_report(results: Record, leaks: str | None = None) -> str:
    rows, teacher, measures = results["settings"], results["teacher"], MEASURES[results["task"]]
    overall = [[_label(row), *(_spread(row["mean"][metric]) for metric in measures.overall)] for row in rows]
    if teacher:
        overall.append(["teacher", *(f"{value:.3f}" for value in measures.of(teacher["test"]).values())])
    per_class = [
        [name, row["setting"], *(_spread(row["classes"][name][metric]) for metric in measures.per_class)]
        for name in rows[0]["classes"]
        for row in rows
        if row["chosen"]
    ]
    tables = {"Summary": main_table(results), "Overall, on test": [["setting", *measures.overall.values()], *overall]}
    tables["Per class, on test"] = [["class", "setting", *measures.per_class.values()], *per_class]
    for metric, title in measures.tested.items():
        tables[f"Paired tests of {title} against the baseline"] = [
            ["setting", "gain, points", "95% interval", "t-test p", "Wilcoxon p"],
            *([_label(row), *_tests(row, metric)] for row in rows if not row["is_baseline"]),
        ]
    figures = {title: base64.b64encode(svg).decode() for title, svg in draw_figures(results).items()}
    return render_page("trainer.study", tables, results=results, seeds=rows[0]["seeds"], figures=figures, leaks=leaks)


def _label(row: Record) -> str:
    return f"{row['setting']}{' *' if row['chosen'] and row['swept'] else ''}"


def _spread(spread: Record) -> str:
    return f"{spread['mean']:.3f}" + ("" if spread["sd"] is None else f" ± {spread['sd']:.3f}")


def _tests(row: Record, metric: str) -> list[str]:
    if row["is_baseline"]:
        return [""] * 4
    tests = row["against_baseline"][metric]
    gain = f"{100 * tests['gain']:+.1f}"
    if tests["interval_95"] is None:
        return [gain, *["no test"] * 3]
    interval = " to ".join(f"{100 * bound:+.1f}" for bound in tests["interval_95"])
    return [gain, interval, f"{tests['t_test_p']:.3g}", f"{tests['wilcoxon_p']:.3g}"]
