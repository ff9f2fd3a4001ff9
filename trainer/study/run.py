"""Runs what a study still lacks, here or on Ray, and writes its report."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from edge_agent.errors import WeedsightError, needs_extra
from edge_agent.files import refuse_existing, write_whole
from edge_agent.terminal import print_table, say
from groundtruth.crops import choose_crops
from groundtruth.dataset import Dataset, class_key
from groundtruth.loading import load_usable
from groundtruth.scoring import require_scorable
from trainer import loop
from trainer.evaluation import open_model
from trainer.study.analysis import analyse
from trainer.study.measures import MEASURES
from trainer.study.plan import Run, Study
from trainer.study.report import main_table, render_report
from trainer.tasks import train_model

FORMAT_VERSION = 1
_MARKER, _RESULT = ".study", "result.json"


def run_study(study: Study, ray_address: str | None = None) -> None:
    dataset = load_usable(study.data, study.rename, study.task)
    dataset.refuse_output_inside(study.out)
    crops = choose_crops(dataset.names, study.crop, task=study.task)
    require_scorable(dataset.require_split("test"), dataset.names, crops)
    if not (study.out / _MARKER).exists():
        refuse_existing(study.out)
        write_whole(study.out / _MARKER, "")

    # The teacher comes first, as the other runs need its file.
    for stage in ([study.teacher_run] if study.teacher_run else [], study.runs):
        missing = [run for run in stage if not _is_done(study, run, dataset, crops)]
        finished = (
            _on_ray(ray_address, study, missing, dataset, crops)
            if ray_address
            else _here(study, missing, dataset, crops)
        )
        for count, run in enumerate(finished, len(stage) - len(missing) + 1):
            say(f"Finished {run.name} ({count} of {len(stage)}).")

    records = [json.loads((study.out / run.name / _RESULT).read_bytes()) for run in study.runs]
    teacher = _scores(study.teacher_file, dataset, crops) if study.teacher_file else None
    results = {
        "format_version": FORMAT_VERSION,
        "name": study.name,
        "task": study.task,
        "crops": crops,
        "teacher": teacher,
    }
    results |= {"settings": analyse(records, MEASURES[study.task]), "runs": records}
    write_whole(study.out / "results.json", json.dumps(results, indent=1, allow_nan=False))
    write_whole(study.out / "report.html", render_report(results))
    header, *rows = main_table(results)
    print_table(header, rows)
    say(f"The report is {study.out / 'report.html'}, and the figures behind it are in results.json.")


def train_and_score(out: Path, run: Run, dataset: Dataset, crops: list[str]) -> Run:
    folder = out / run.name
    history = train_model(dataset, crops, run.settings, folder)
    record = {
        "format_version": FORMAT_VERSION,
        "arm": run.arm,
        "setting": run.setting,
        "swept": run.swept,
        "seed": run.settings.seed,
        "identity": run.settings.identity(dataset, crops),
        "epochs": len(history),
        "train_seconds": round(sum(epoch["seconds"] for epoch in history)),
        **_scores(folder / loop.BEST, dataset, crops),
    }
    write_whole(folder / _RESULT, json.dumps(record, indent=1))
    (folder / loop.STATE).unlink()  # four times the model's size, and of no more use
    return run


def _is_done(study: Study, run: Run, dataset: Dataset, crops: list[str]) -> bool:
    if not (file := study.out / run.name / _RESULT).exists():
        return False
    loop.require_same_run(file.parent, json.loads(file.read_bytes())["identity"], run.settings.identity(dataset, crops))
    return True


def _scores(checkpoint: Path, dataset: Dataset, crops: list[str]) -> dict[str, Any]:
    examinee = open_model(checkpoint)
    left_out = [name for name in examinee.names if class_key(name) in map(class_key, crops)]
    return {split: examinee.score(dataset, split, left_out).as_json() for split in ("val", "test")}


def _here(study: Study, runs: Sequence[Run], dataset: Dataset, crops: list[str]) -> Iterator[Run]:
    for run in runs:
        say(f"Starting {run.name}.")
        yield train_and_score(study.out, run, dataset, crops)


def _on_ray(address: str, study: Study, runs: Sequence[Run], dataset: Dataset, crops: list[str]) -> Iterator[Run]:
    """Every node needs Weedsight installed, and the data and the study's folder at the same paths."""
    if address == "local":  # Ray would start a cluster, which probes the network
        raise WeedsightError("--ray takes the address of a running cluster. Leave it out to run on this machine.")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    with needs_extra("ray"):
        import ray
    try:
        connection = ray.init(address)
    except (ConnectionError, ValueError) as error:
        raise WeedsightError(f"No Ray cluster answers at {address}: {error}") from error
    with connection:
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU")]
        # A GPU each if there are any; else a node's worth of cores, which is what one run can use.
        gpu_nodes = [node for node in nodes if node.get("GPU")]
        cores = min((node["CPU"] // node.get("GPU", 1) for node in gpu_nodes or nodes), default=1)
        remote = ray.remote(num_cpus=max(1, min(cores, 8)), num_gpus=int(bool(gpu_nodes)), max_calls=1)(train_and_score)
        shared = ray.put(dataset)
        pending, failures = [remote.remote(study.out, run, shared, crops) for run in runs], []
        while pending:
            done, pending = ray.wait(pending)
            try:
                yield ray.get(done[0])
            except ray.exceptions.RayError as error:  # the other runs go on
                failures.append(str(getattr(error, "cause", error)))
    if failures:
        raise WeedsightError(f"{len(failures)} run(s) failed; run the study again to resume them. First: {failures[0]}")
