"""The `trainer` command."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from edge_agent import terminal
from edge_agent.errors import needs_extra
from edge_agent.files import refuse_existing
from edge_agent.options import PrecisionOption, RuntimeOption
from groundtruth.options import Crops, Renames, RequiredData
from trainer import data_cli
from trainer.settings import Augmentation, DetectorRecipe, Schedule

app = terminal.new_app("Check labelled data, train detectors and score them.")
app.add_typer(data_cli.app, name="data")


@app.command()
def fit(
    data: RequiredData,
    out: Annotated[Path, typer.Option(help="The run's folder; the model is OUT/best.pt.")],
    model: Annotated[str, typer.Option(help="yolo11n, s, m, l or x, or a .pt to start from.")] = DetectorRecipe.model,
    from_scratch: Annotated[bool, typer.Option("--from-scratch", help="Random weights, not COCO's.")] = False,
    epochs: Annotated[int, typer.Option(min=1)] = Schedule.epochs,
    patience: Annotated[int, typer.Option(min=1, help="Stop after this many epochs with no gain.")] = Schedule.patience,
    batch: Annotated[int, typer.Option(min=1)] = Schedule.batch,
    lr: Annotated[float, typer.Option(min=0, help="AdamW's peak learning rate.")] = Schedule.lr,
    weight_decay: Annotated[float, typer.Option(min=0)] = Schedule.weight_decay,
    imgsz: Annotated[int, typer.Option(min=64, help="The input's long side.")] = DetectorRecipe.imgsz,
    augment: Annotated[Augmentation, typer.Option(help="'strong' adds mosaics.")] = DetectorRecipe.augment,
    window: Annotated[int | None, typer.Option(min=64, help="Train on squares of this size around plants.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = Schedule.seed,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in OUT, if there is one.")] = False,
    device: Literal["auto", "cpu", "cuda"] = "auto",
    crop: Crops = None,
    rename: Renames = None,
) -> None:
    """Train a YOLO11 detector."""
    from groundtruth.crops import choose_crops
    from groundtruth.loading import load_usable

    dataset = load_usable(data, rename)
    dataset.refuse_output_inside(out)
    crops = choose_crops(dataset.names, crop)
    with needs_extra("train"):
        from trainer import loop
        from trainer.detection import DetectionTask
    if not (resume and (out / loop.STATE).exists()):
        refuse_existing(out, "Choose another --out, or add --resume to go on with an interrupted run.")
    schedule = Schedule(epochs, patience, batch, lr, weight_decay, seed)
    recipe = DetectorRecipe(model, from_scratch, imgsz, augment, window)
    loop.train(DetectionTask(dataset, crops, recipe, schedule), schedule, out, device)


@app.command("eval")
def evaluate(
    model: Annotated[Path, typer.Argument(metavar="CHECKPOINT_OR_BUNDLE")],
    data: RequiredData,
    split: Annotated[Literal["train", "val", "test", "all"], typer.Option()] = "val",
    with_crops: Annotated[bool, typer.Option("--with-crops", help="Count crop classes in the mean.")] = False,
    as_json: terminal.AsJson = False,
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
    dataset.require_split(split)
    detector, recorded_crops = open_model(model, dataset.usual_frame_size(), Preference(runtime, precision))
    crops = choose_crops(detector.names, crop, recorded_crops)
    samples = dataset.with_classes(detector.names).in_split(split)
    scores = score_detector(detector, samples, left_out=[] if with_crops else crops)
    if as_json:
        print(json.dumps({"split": split, **scores.as_json()}, indent=1))
    else:
        terminal.say(f"Scores on the {split} split, at {detector.input_size}:")
        scores.print()


def main() -> None:
    terminal.run(app)
