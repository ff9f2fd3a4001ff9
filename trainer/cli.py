"""The `trainer` command."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from edge_agent import terminal
from edge_agent.cli.options import PrecisionOption, RuntimeOption
from edge_agent.errors import needs_extra
from edge_agent.support.files import refuse_existing
from groundtruth.options import Crops, NirRedOption, OptionalData, Renames, RequiredData, Split, TopDownOption
from trainer import data_cli
from trainer.settings import (
    Augmentation,
    DetectorSettings,
    LeafMethod,
    LeafSettings,
    Method,
    Preset,
    Schedule,
    detector_settings,
    leaf_settings,
)

app = terminal.new_app("Check labelled data; train, distil and score detectors and leaf classifiers.")
app.add_typer(data_cli.app, name="data")


Out = Annotated[Path, typer.Option(help="The run's folder; the model is OUT/best.pt.")]
Resume = Annotated[bool, typer.Option("--resume", help="Go on with the run in OUT, if there is one.")]
Device = Literal["auto", "cpu", "cuda"]


def _setting(name: str, meaning: str = "", of: type[Schedule] = DetectorSettings) -> Any:
    """Options are None unless given, so that they override a preset only then."""
    return typer.Option(help=f"{meaning} Default: {of.model_fields[name].default}.".strip())


@app.command()
def fit(
    data: RequiredData,
    out: Out,
    model: Annotated[str | None, _setting("model", "Such as yolo26n, starter, plain, timm:NAME, a .pt.")] = None,
    from_scratch: Annotated[bool, typer.Option("--from-scratch", help="Random weights, not pretrained ones.")] = False,
    fast: Annotated[bool, typer.Option("--fast", help="Distil the model into a much faster student.")] = False,
    fast_share: Annotated[
        float | None,
        typer.Option(help="The share of --model's time that the fast student may take. Default: 0.26 of YOLO11n's."),
    ] = None,
    preset: Annotated[Preset, typer.Option(help="'paper' is the recipe of Saltık et al.")] = "default",
    epochs: Annotated[int | None, _setting("epochs")] = None,
    patience: Annotated[int | None, _setting("patience", "Stop after this many epochs with no gain.")] = None,
    batch: Annotated[int | None, _setting("batch")] = None,
    lr: Annotated[float | None, _setting("lr", "AdamW's peak learning rate.")] = None,
    weight_decay: Annotated[float | None, _setting("weight_decay")] = None,
    imgsz: Annotated[int | None, _setting("imgsz", "The input's long side.")] = None,
    augment: Annotated[Augmentation | None, _setting("augment")] = None,
    window: Annotated[int | None, typer.Option(help="Train on squares of this size around plants.")] = None,
    repeats: Annotated[int | None, _setting("repeats", "Passes over the frames in one epoch.")] = None,
    balance: Annotated[bool | None, _setting("balance", "Draw, paste and score rare classes more.")] = None,
    unboxed_crops: Annotated[
        bool, typer.Option("--unboxed-crops", help="Green with no box may be a crop: don't learn it as ground.")
    ] = False,
    finishing: Annotated[float | None, _setting("finishing", "The share of epochs on whole, unwarped frames.")] = None,
    settle_norms: Annotated[bool | None, _setting("settle_norms", "Fix BatchNorm's statistics in those.")] = None,
    seed: Annotated[int | None, _setting("seed")] = None,
    teacher: Annotated[Path | None, typer.Option(metavar="T.pt", help="Distil from this checkpoint.")] = None,
    unlabelled: Annotated[Path | None, typer.Option(metavar="DIR_OR_VIDEO", help="For the teacher to label.")] = None,
    method: Annotated[Method | None, typer.Option(help="How to distil. Default: cwd.")] = None,
    temperature: Annotated[float | None, _setting("temperature", "CWD's T.")] = None,
    cwd_feature_weight: Annotated[float | None, _setting("cwd_feature_weight")] = None,
    cwd_logit_weight: Annotated[float | None, _setting("cwd_logit_weight")] = None,
    mgd_alpha: Annotated[float | None, _setting("mgd_alpha", "MGD's weight.")] = None,
    mgd_mask: Annotated[float | None, _setting("mgd_mask", "The share of positions that MGD hides.")] = None,
    ultralytics_weight: Annotated[float | None, _setting("ultralytics_weight", "Ultralytics' 'dis'.")] = None,
    teacher_cache: Annotated[bool, typer.Option(help="Keep the teacher's outputs on disk if inputs repeat.")] = True,
    top_down: TopDownOption = None,
    nir_red: NirRedOption = None,
    crop: Crops = None,
    rename: Renames = None,
    resume: Resume = False,
    device: Device = "auto",
    processes: Annotated[int, typer.Option(min=1, help="Train with DDP, one process per GPU.")] = 1,
) -> None:
    """Train a detector, alone or from a teacher."""
    given = {name: value for name, value in locals().items() if name in DetectorSettings.model_fields}
    _train(detector_settings({**given, "preset": preset}), data, rename, crop, out, resume, device, processes)


@app.command()
def leaf(
    data: RequiredData,
    out: Out,
    model: Annotated[str | None, _setting("model", "seresnet or resnet, 18 to 152.", LeafSettings)] = None,
    method: Annotated[LeafMethod | None, _setting("method", "kd is soft labels alone.", LeafSettings)] = None,
    from_scratch: Annotated[bool, typer.Option("--from-scratch", help="Random weights, not ImageNet's.")] = False,
    epochs: Annotated[int | None, _setting("epochs", "Half online, half offline.", LeafSettings)] = None,
    patience: Annotated[int | None, _setting("patience", "Stop after this many epochs with no gain.")] = None,
    batch: Annotated[int | None, _setting("batch", of=LeafSettings)] = None,
    lr: Annotated[float | None, _setting("lr", "AdamW's peak learning rate.", LeafSettings)] = None,
    weight_decay: Annotated[float | None, _setting("weight_decay")] = None,
    imgsz: Annotated[int | None, _setting("imgsz", "The side of the square input.", LeafSettings)] = None,
    feature_weight: Annotated[float | None, _setting("feature_weight", "Of HSD's feature term.", LeafSettings)] = None,
    freeze: Annotated[int | None, _setting("freeze", "Stages, of four, left as they start.", LeafSettings)] = None,
    seed: Annotated[int | None, _setting("seed")] = None,
    rename: Renames = None,
    resume: Resume = False,
    device: Device = "auto",
) -> None:
    """Train a leaf-disease classifier, by holistic self-distillation."""
    given = {name: value for name, value in locals().items() if name in LeafSettings.model_fields}
    _train(leaf_settings(given), data, rename, None, out, resume, device)


def _train(
    settings: DetectorSettings | LeafSettings,
    data: list[Path],
    rename: list[str] | None,
    crop: list[str] | None,
    out: Path,
    resume: bool,
    device: Device,
    processes: int = 1,
) -> None:
    from groundtruth.crops import choose_crops
    from groundtruth.leaks import say_leaks
    from groundtruth.loading import load_usable

    dataset = load_usable(data, rename, settings.task)
    dataset.refuse_output_inside(out)
    crops = choose_crops(dataset.names, crop, task=settings.task)
    with needs_extra("train"):
        from trainer.tasks import has_run, train_model

        if not (resume and has_run(out)):
            refuse_existing(out, "Choose another --out, or add --resume to go on with an interrupted run.")
        train_model(dataset, crops, settings, out, device, processes)
    say_leaks(dataset, "val")


@app.command()
def study(
    file: Annotated[Path, typer.Argument(metavar="STUDY.toml")],
    data: OptionalData = None,
    out: Annotated[Path | None, typer.Option(help="Default: the file's 'out', else runs/NAME.")] = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Ray cluster.")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="Runs at a time on this machine, to keep a large GPU busy.")] = 1,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check the file and list its runs.")] = False,
) -> None:
    """Train settings x seeds, and report with paired tests. Run it again to resume."""
    from trainer.study.plan import read_study

    plan = read_study(file, data, out)
    if dry_run:
        print(
            *(f"{run.name}: {run.settings.model_dump_json(exclude_defaults=True)}" for run in plan.all_runs), sep="\n"
        )
        return
    with needs_extra("train"):
        from trainer.study.run import run_study
    run_study(plan, ray, jobs)


@app.command("eval")
def evaluate(
    model: Annotated[Path, typer.Argument(metavar="CHECKPOINT_OR_BUNDLE")],
    data: RequiredData,
    split: Split = None,
    with_crops: Annotated[bool, typer.Option("--with-crops", help="Count crop classes in the mean.")] = False,
    as_json: terminal.AsJson = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save the JSON, and pictures of the mistakes.")
    ] = None,
    imgsz: Annotated[int | None, typer.Option(min=64, max=8192, help="A checkpoint's long side.")] = None,
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    crop: Crops = None,
    rename: Renames = None,
) -> None:
    """Score a detector or a classifier, through the pipeline that the agent serves."""
    from edge_agent.bundles.loading import Preference
    from groundtruth.crops import choose_crops
    from groundtruth.leaks import say_leaks
    from groundtruth.loading import load_usable
    from groundtruth.predicting import score_answers
    from trainer.evaluation import open_model

    opened = open_model(model, Preference(runtime, precision), imgsz)
    dataset = load_usable(data, rename, opened.task)
    scored = dataset.split_to_score(split)
    if out:
        dataset.refuse_output_inside(out)
        refuse_existing(out)
        with needs_extra("train"):
            from trainer.pictures import write_scores
            from trainer.report.page import mistakes_page
    crops = choose_crops(opened.names, crop, opened.crops, opened.task)
    samples, answers, conf = opened.answer(dataset, scored)
    scores = score_answers(opened.task, samples, answers, opened.names, [] if with_crops else crops, conf)
    record = {"split": scored, **scores.as_json()}
    if as_json:
        print(json.dumps(record, indent=1))
    else:
        terminal.say(f"Scores on the {scored} split:")
        scores.print()
    say_leaks(dataset, scored)
    if out:
        title, crop_ids = f"{model} on the {scored} split", [opened.names.index(name) for name in crops]
        page = mistakes_page(title, samples, answers, crop_ids, conf) if opened.task == "detect" else None
        write_scores(record, out, page)
        terminal.say(f"Saved {', '.join(sorted(file.name for file in out.iterdir()))} in {out}.")


def main() -> None:
    terminal.run(app)
