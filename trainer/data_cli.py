"""The `trainer data` commands. They need no torch, but to prelabel with a checkpoint."""

import json
from pathlib import Path
from typing import Annotated

import typer

from edge_agent import terminal
from edge_agent.api import DEFAULT_CONF, Size
from edge_agent.errors import WeedsightError
from edge_agent.support.files import refuse_existing
from groundtruth.options import NirRedOption, Renames, TopDownOption

app = terminal.new_app("Check, split, prelabel and generate labelled sets.")

Sets = Annotated[
    list[Path], typer.Argument(metavar="DATA...", help="Folders, or YAML, COCO JSON, CVAT XML or CSV files.")
]
NewSet = Annotated[Path, typer.Option(help="The new set's folder.")]
Seed = Annotated[int, typer.Option(min=0)]


@app.command()
def check(
    data: Sets,
    as_json: terminal.AsJson = False,
    in_full: Annotated[bool, typer.Option("--all", help="List every problem, and not a few of each kind.")] = False,
    rename: Renames = None,
) -> None:
    """Count images and boxes, and report bad labels and near-duplicates. Exits 1 if the set is unusable."""
    from groundtruth.check import check
    from groundtruth.loading import load

    report = check(load(data, rename))
    if as_json:
        print(json.dumps(report.as_json(), indent=1))
    else:
        report.print(in_full)
    raise typer.Exit(0 if report.usable else 1)


@app.command()
def split(data: Sets, out: NewSet, seed: Seed = 0, rename: Renames = None) -> None:
    """Copy the images into a new 70/15/15 YOLO set that keeps drives and augmented copies together."""
    from groundtruth.check import Report
    from groundtruth.loading import load, load_usable
    from groundtruth.split import write_split

    dataset = load_usable(data, rename, "detect")
    dataset.refuse_output_inside(out)
    refuse_existing(out)
    write_split(dataset, out, seed)
    Report(load([out])).print()


@app.command()
def prelabel(
    source: Annotated[Path, typer.Argument(metavar="DIR_OR_VIDEO")],
    out: NewSet,
    model: Annotated[Path, typer.Option(help="A checkpoint, an ONNX file or a bundle.")] = Path("starter"),
    conf: Annotated[float, typer.Option(min=0.01, max=1, help="The lowest score that gets a box.")] = DEFAULT_CONF,
    most: Annotated[int | None, typer.Option(min=1, help="Take only so many images, evenly spread.")] = None,
) -> None:
    """Write model-labelled boxes, to correct in CVAT or Label Studio."""
    from groundtruth.prelabels import frame_size_of, write_prelabels
    from groundtruth.video_frames import images_of
    from trainer.evaluation import open_model

    refuse_existing(out)
    if out.resolve().is_relative_to(source.resolve()):
        raise WeedsightError(f"{out} is inside {source}. Choose an --out outside it.")
    images = images_of(source)
    if most and most < len(images):
        images = [images[(2 * place + 1) * len(images) // (2 * most)] for place in range(most)]
    frame, opened = frame_size_of(images), open_model(model)
    if opened.task != "detect":
        raise WeedsightError(f"{model} is a leaf classifier, where a detector is needed.")
    write_prelabels(images, opened.pipeline(frame), "/".join(model.parts[-2:]), conf, out)
    terminal.say(
        "Correct them before you train on them, with the files in its images folder.\n"
        "  CVAT: paste cvat-labels.json as a new task's raw labels, then upload annotations.xml as 'CVAT 1.1'.\n"
        "  Label Studio: use label-studio-config.xml as the interface, and import label-studio.json."
    )


@app.command()
def prepare(
    data: Sets, out: NewSet, top_down: TopDownOption = None, nir_red: NirRedOption = None, rename: Renames = None
) -> None:
    """Write a set as a model with these steps sees it, to look at or for another trainer."""
    from groundtruth.loading import load_usable
    from groundtruth.preprocessing import preprocessing_from
    from groundtruth.writing import write_preprocessed

    if not top_down and not nir_red:
        raise WeedsightError("Name a step: --top-down, --nir-red or both.")
    dataset = load_usable(data, rename, "detect")
    dataset.refuse_output_inside(out)
    refuse_existing(out)
    write_preprocessed(dataset, preprocessing_from(top_down, nir_red, dataset.usual_frame_size()), out)
    terminal.say(f"Wrote {out}. 'trainer fit' and 'edge-export' take the original set and these same options.")


@app.command()
def generate(
    out: NewSet,
    train: Annotated[int, typer.Option(min=0)] = 70,
    val: Annotated[int, typer.Option(min=0)] = 15,
    test: Annotated[int, typer.Option(min=0)] = 15,
    frame: Annotated[str, typer.Option(metavar="WxH")] = "1280x720",
    seed: Seed = 0,
) -> None:
    """Draw a labelled set of field scenes, to try the commands without photographs."""
    from groundtruth.writing import write_scenes

    refuse_existing(out)
    write_scenes(out, {"train": train, "val": val, "test": test}, Size.parse(frame), seed)
    terminal.say(f"Wrote {train + val + test} generated scenes to {out}.")
