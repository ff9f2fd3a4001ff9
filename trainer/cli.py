"""The `trainer` command."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from edge_agent import terminal
from edge_agent.errors import needs_extra
from edge_agent.files import refuse_existing
from edge_agent.options import PrecisionOption, RuntimeOption
from groundtruth.options import Crops, NirRedOption, OptionalData, Renames, RequiredData, Split, TopDownOption
from trainer import data_cli
from trainer.settings import Augmentation, DetectorSettings, Method, Preset, detector_settings

app = terminal.new_app("Check labelled data; train, distil and score detectors.")
app.add_typer(data_cli.app, name="data")


def _setting(name: str, meaning: str = "") -> Any:
    """Options are None unless given, so that they override a preset only then."""
    return typer.Option(help=f"{meaning} Default: {DetectorSettings.model_fields[name].default}.".strip())


@app.command()
def fit(
    data: RequiredData,
    out: Annotated[Path, typer.Option(help="The run's folder; the model is OUT/best.pt.")],
    model: Annotated[str | None, _setting("model", "yolo11n, s, m, l or x, or a .pt to start from.")] = None,
    from_scratch: Annotated[bool, typer.Option("--from-scratch", help="Random weights, not COCO's.")] = False,
    preset: Annotated[Preset, typer.Option(help="'paper' is the recipe of Saltık et al.")] = "default",
    epochs: Annotated[int | None, _setting("epochs")] = None,
    patience: Annotated[int | None, _setting("patience", "Stop after this many epochs with no gain.")] = None,
    batch: Annotated[int | None, _setting("batch")] = None,
    lr: Annotated[float | None, _setting("lr", "AdamW's peak learning rate.")] = None,
    weight_decay: Annotated[float | None, _setting("weight_decay")] = None,
    imgsz: Annotated[int | None, _setting("imgsz", "The input's long side.")] = None,
    augment: Annotated[Augmentation | None, _setting("augment")] = None,
    window: Annotated[int | None, typer.Option(help="Train on squares of this size around plants.")] = None,
    seed: Annotated[int | None, _setting("seed")] = None,
    teacher: Annotated[Path | None, typer.Option(metavar="T.pt", help="Distil from this checkpoint.")] = None,
    method: Annotated[Method | None, typer.Option(help="How to distil.")] = None,
    temperature: Annotated[float | None, _setting("temperature", "CWD's T.")] = None,
    cwd_feature_weight: Annotated[float | None, _setting("cwd_feature_weight")] = None,
    cwd_logit_weight: Annotated[float | None, _setting("cwd_logit_weight")] = None,
    mgd_alpha: Annotated[float | None, _setting("mgd_alpha", "MGD's weight.")] = None,
    mgd_mask: Annotated[float | None, _setting("mgd_mask", "The share of positions that MGD hides.")] = None,
    teacher_cache: Annotated[bool, typer.Option(help="Keep the teacher's outputs on disk if inputs repeat.")] = True,
    top_down: TopDownOption = None,
    nir_red: NirRedOption = None,
    crop: Crops = None,
    rename: Renames = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in OUT, if there is one.")] = False,
    device: Literal["auto", "cpu", "cuda"] = "auto",
    processes: Annotated[int, typer.Option(min=1, help="Train with DDP, one process per GPU.")] = 1,
) -> None:
    """Train a YOLO11 detector, alone or from a teacher."""
    given = {name: value for name, value in locals().items() if name in DetectorSettings.model_fields}
    from groundtruth.crops import choose_crops
    from groundtruth.loading import load_usable

    settings = detector_settings({**given, "preset": preset})
    dataset = load_usable(data, rename)
    dataset.refuse_output_inside(out)
    crops = choose_crops(dataset.names, crop)
    with needs_extra("train"):
        from trainer import loop
        from trainer.detection import DetectionTask
    if not (resume and (out / loop.HISTORY).exists()):
        refuse_existing(out, "Choose another --out, or add --resume to go on with an interrupted run.")
    loop.train(DetectionTask(dataset, crops, settings), settings, out, device, processes)


@app.command()
def study(
    file: Annotated[Path, typer.Argument(metavar="STUDY.toml")],
    data: OptionalData = None,
    out: Annotated[Path | None, typer.Option(help="Default: the file's 'out', else runs/NAME.")] = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Ray cluster.")] = None,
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
    run_study(plan, ray)


@app.command("eval")
def evaluate(
    model: Annotated[Path, typer.Argument(metavar="CHECKPOINT_OR_BUNDLE")],
    data: RequiredData,
    split: Split = None,
    with_crops: Annotated[bool, typer.Option("--with-crops", help="Count crop classes in the mean.")] = False,
    as_json: terminal.AsJson = False,
    imgsz: Annotated[int | None, typer.Option(min=64, max=8192, help="A checkpoint's long side.")] = None,
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    crop: Crops = None,
    rename: Renames = None,
) -> None:
    """Score a model by the COCO protocol, through the pipeline that the agent serves."""
    from edge_agent.loading import Preference
    from groundtruth.crops import choose_crops
    from groundtruth.loading import load_usable
    from groundtruth.scoring import score_detector
    from trainer.evaluation import open_model

    dataset = load_usable(data, rename)
    scored = dataset.split_to_score(split)
    detector, recorded_crops = open_model(model, dataset.usual_frame_size(), Preference(runtime, precision), imgsz)
    crops = choose_crops(detector.names, crop, recorded_crops)
    samples = dataset.with_classes(detector.names).in_split(scored)
    scores = score_detector(detector, samples, left_out=[] if with_crops else crops)
    if as_json:
        print(json.dumps({"split": scored, **scores.as_json()}, indent=1))
    else:
        terminal.say(f"Scores on the {scored} split, at {detector.input.size}:")
        scores.print()


def main() -> None:
    terminal.run(app)
