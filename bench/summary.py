"""A result as tables and sentences, the same in the terminal and in the HTML report."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean, median, stdev

from bench.results import FROM_DUE, BenchResult, Run
from edge_agent.api import Latency
from edge_agent.terminal import print_line, print_table

_DRIFT_SHARE = 0.1


@dataclass(frozen=True)
class Summary:
    notes: list[str]
    tables: dict[str, list[list[str]]]  # a table's first row is its header

    def print(self) -> None:
        for note in self.notes:
            print_line(note)
        for header, *rows in self.tables.values():
            print_table(header, rows)


def summarise(result: BenchResult) -> Summary:
    model, board, frames, plan = result.agent.model, result.agent.board, result.frames, result.plan
    pace = f"paced at {plan.fps:g} frames a second" if plan.fps else "back to back"
    pace += f" by each of {plan.cameras} cameras" if plan.cameras > 1 else ""
    per_frame = sum(run.detections for run in result.runs) / sum(len(run.sent_s) for run in result.runs)
    power_mode, shape = result.agent.telemetry.power_mode or "unknown", f"{model.input.width}x{model.input.height}"
    workers = f", {model.workers} workers under load" if model.workers > 1 else ""
    notes = [
        f"{result.device}: {board.model}, {board.cores} cores, power mode {power_mode}",
        f"Model: {model.id} in {model.runtime} {model.precision} at {shape}, {model.threads} threads{workers}",
        f"Frames: {frames.count} of {frames.size} from {frames.source}, {pace}",
        f"Mean ± standard deviation is over {len(result.runs)} run(s); percentiles are over all samples.",
    ]
    if result.rig:
        notes.append(f"{per_frame:.1f} plants were found per frame. The top speed is for {result.rig_source}.")
    if result.rig and not plan.with_spray_plan:
        notes.append("The agent had no rig for these frames and planned no spray, so the top speed is a little high.")
    if refused := sum((Counter(run.refused) for run in result.runs), Counter()):
        notes.append(f"Refused, and not timed: {', '.join(f'{count} {cause}' for cause, count in refused.items())}.")
    runs = [_run_row(result, run) for run in result.runs]
    tables = {
        "Stages": [
            ["ms", "mean ± sd", "p50", "p90", "p99", "max"],
            *(_stage_row(result, stage) for stage in result.runs[0].samples_ms),
        ],
        "Runs": [["run", *runs[0]], *([str(number), *row.values()] for number, row in enumerate(runs, 1))],
    }
    if capacity := result.capacity:
        at_least = "" if capacity.trials[-1].shortfall else "at least "
        notes.append(
            f"This device serves {at_least}{capacity.cameras} camera{'s' * (capacity.cameras != 1)} "
            f"at {plan.fps:g} frames a second, within a p99 of {capacity.limit_ms:g} ms."
        )
        tables["Cameras"] = [
            ["cameras", "p99 ms", "served"],
            *([str(one.cameras), f"{one.p99_ms:.1f}", one.shortfall or "yes"] for one in capacity.trials),
        ]
    if accuracy := result.accuracy:
        rows, columns = (
            {**accuracy["classes"], "mean of weeds": accuracy["mean"]},
            {"ap50": "AP50", "ap50_95": "AP50-95"},
        )
        if model.task == "classify":
            rows, columns = {**accuracy["classes"], "macro mean": accuracy["mean"]}, {"f1": "F1"}
            notes.append(describe_accuracy(result))
        tables["Accuracy"] = [
            [f"served, on {accuracy['images']} {accuracy['split']} images", "precision", "recall", *columns.values()],
            *([name, *(f"{row[key]:.3f}" for key in ("precision", "recall", *columns))] for name, row in rows.items()),
        ]
    return Summary(notes + ([result.error] if result.error else []), tables)


def describe_accuracy(result: BenchResult) -> str:
    assert result.accuracy
    if result.agent.model.task == "classify":
        return f"Accuracy: {result.accuracy['accuracy']:.3f}"
    return f"Weed mAP50: {result.accuracy['mean']['ap50']:.3f}"


def _stage_row(result: BenchResult, stage: str) -> list[str]:
    means = [fmean(run.samples_ms[stage]) for run in result.runs]
    pooled = Latency.of(result.pooled_ms(stage))
    spread = f" ± {stdev(means):.2f}" if len(means) > 1 else ""
    tail = (f"{value:.2f}" for value in (pooled.p50, pooled.p90, pooled.p99, pooled.max))
    return [stage.replace("_", " "), f"{fmean(means):.2f}{spread}", *tail]


def _run_row(result: BenchResult, run: Run) -> dict[str, str]:
    temperatures = [one.temperature_c for one in run.readings if one.temperature_c is not None]
    row = {
        "frames": str(len(run.sent_s)),
        "p99 ms": f"{Latency.of(run.answer_ms).p99:.1f}",
        **({"top m/s": f"{result.top_speed_mps(run):.1f}"} if result.rig else {}),
        "throttled": {True: "YES", False: "no", None: "unknown"}[run.throttled],
        "°C": f"{temperatures[0]:.0f} to {temperatures[-1]:.0f}" if temperatures else "unknown",
        "J/frame": "unknown" if run.joules_per_frame is None else f"{run.joules_per_frame:.3f}",
    }
    if result.plan.fps:  # late: not answered before the next frame was due
        row["late"] = str(sum(wait > 1000 / result.plan.fps for wait in run.samples_ms[FROM_DUE]))
    if result.plan.minutes:
        inference = run.samples_ms["infer"]
        share = max(1, round(_DRIFT_SHARE * len(inference)))
        row["drift"] = f"{median(inference[-share:]) / median(inference[:share]) - 1:+.1%}"
    return row
