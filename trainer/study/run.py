"""Runs what a study still lacks, and writes its report."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from edge_agent.errors import WeedsightError
from edge_agent.support.files import refuse_existing, write_whole
from edge_agent.terminal import print_table, say
from groundtruth.crops import choose_crops
from groundtruth.dataset import Dataset, class_key
from groundtruth.leaks import leak_warning
from groundtruth.loading import load_usable
from groundtruth.scoring import require_scorable
from trainer import loop
from trainer.evaluation import open_model
from trainer.settings import as_begun
from trainer.study.analysis import analyse
from trainer.study.executors import on_ray, on_this_machine
from trainer.study.measures import MEASURES
from trainer.study.plan import Run, Study
from trainer.study.report import main_table, render_report
from trainer.tasks import stored_identity, train_model

FORMAT_VERSION = 1
_MARKER, _RESULT = ".study", "result.json"


def run_study(study: Study, ray_address: str | None = None, jobs: int = 1) -> None:
    if ray_address and jobs > 1:
        raise WeedsightError("--jobs is for this machine; with --ray, the cluster decides how many runs go at once.")
    dataset = load_usable(study.data, study.rename, study.task)
    dataset.refuse_output_inside(study.out)
    crops = choose_crops(dataset.names, study.crop, task=study.task)
    require_scorable(dataset.require_split("test"), dataset.names, crops)
    if not (study.out / _MARKER).exists():
        refuse_existing(study.out)
        write_whole(study.out / _MARKER, "")

    study = _as_begun(study)

    # The teacher comes first, as the other runs need its file.
    for stage in ([study.teacher_run] if study.teacher_run else [], study.runs):
        missing = [run for run in stage if not _is_done(study, run, dataset, crops)]
        work = partial(train_and_score, study.out, dataset=dataset, crops=crops)
        finished = on_ray(ray_address, work, missing) if ray_address else on_this_machine(work, missing, jobs)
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
    leaks = leak_warning(dataset, "test")
    write_whole(study.out / "report.html", render_report(results, leaks))
    header, *rows = main_table(results)
    print_table(header, rows)
    if leaks:
        say(leaks)
    say(f"The report is {study.out / 'report.html'}, and the figures behind it are in results.json.")


def train_and_score(out: Path, run: Run, dataset: Dataset, crops: list[str]) -> Run:
    say(f"Starting {run.name}.")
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


def _as_begun(study: Study) -> Study:
    """All of a study's runs keep the defaults that its first ones had, or they could not be compared."""
    if not (begun := next(filter(None, (stored_identity(study.out / run.name) for run in study.all_runs)), None)):
        return study

    def kept(run: Run) -> Run:
        return replace(run, settings=as_begun(run.settings, begun))

    return replace(study, teacher_run=study.teacher_run and kept(study.teacher_run), runs=list(map(kept, study.runs)))


def _is_done(study: Study, run: Run, dataset: Dataset, crops: list[str]) -> bool:
    if not (file := study.out / run.name / _RESULT).exists():
        return False
    loop.require_same_run(file.parent, json.loads(file.read_bytes())["identity"], run.settings.identity(dataset, crops))
    return True


def _scores(checkpoint: Path, dataset: Dataset, crops: list[str]) -> dict[str, Any]:
    scored = open_model(checkpoint)
    left_out = [name for name in scored.names if class_key(name) in map(class_key, crops)]
    return {split: scored.score(dataset, split, left_out).as_json() for split in ("val", "test")}
