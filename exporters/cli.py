"""The `edge-export` command."""

import os
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from edge_agent import terminal
from edge_agent.api import Precision, RuntimeName, Size
from edge_agent.errors import WeedsightError, needs_extra
from edge_agent.inference.runtimes import brief_waits
from exporters.formats import PRECISIONS
from groundtruth.options import Crops, NirRedOption, OptionalData, Renames, TopDownOption

app = terminal.new_app("Export a model as a bundle that a device can serve.")


@app.command(no_args_is_help=True)
def export(
    runtime: Annotated[RuntimeName, typer.Option("--format")],
    model: Annotated[
        Path | None, typer.Argument(help="A checkpoint, an ONNX file from Ultralytics, or a bundle. Default: starter.")
    ] = None,
    precision: Annotated[Precision | None, typer.Option(help="Default: fp16 for engine and ncnn, else fp32.")] = None,
    data: OptionalData = None,
    frame: Annotated[str | None, typer.Option(metavar="WxH", help="The camera's frame size.")] = None,
    imgsz: Annotated[
        int | None, typer.Option(min=64, max=8192, help="The input's long side. Default: as trained.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The bundle. One of the same model gains a variant.")] = None,
    max_drop: Annotated[float, typer.Option(min=0, help="Points of mAP50 or accuracy that may be lost.")] = 1.0,
    hit_rate: Annotated[
        float | None, typer.Option(min=0.01, max=1, help="Store the threshold that finds this share of val's weeds.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace what the bundle holds.")] = False,
    top_down: TopDownOption = None,
    nir_red: NirRedOption = None,
    crop: Crops = None,
    rename: Renames = None,
) -> None:
    """Export a model as a bundle, and check that it is as accurate as its source."""
    from edge_agent.bundles.bundle import STARTER, named_model
    from exporters.next_steps import next_steps
    from groundtruth.crops import choose_crops
    from groundtruth.preprocessing import preprocessing_from

    model = named_model(model) if model else STARTER
    changes = (hit_rate, data, frame, imgsz, out, top_down, nir_red, crop, overwrite)
    if runtime == "engine" and not any(changes) and _built_held_engine(model, precision):
        return
    precision = precision or PRECISIONS[runtime][0]
    if precision not in PRECISIONS[runtime]:
        raise WeedsightError(f"--format {runtime} has no {precision}. It has: {', '.join(PRECISIONS[runtime])}.")
    if precision == "int8" and model != STARTER and not data:
        raise WeedsightError("INT8 is calibrated on your frames: give --data, a labelled set or a folder of images.")
    frame_size = Size.parse(frame) if frame else None
    with needs_extra("export"):
        from exporters import export_frames
        from exporters.export import Export
        from exporters.source import open_source

    source = open_source(model)
    trained = source.trained_input
    crops = choose_crops(source.classes, crop, source.crops, source.task)
    out = out or Path(f"{source.name}.bundle")
    with tempfile.TemporaryDirectory() as scratch:
        if data:
            frames = export_frames.from_data(data, rename, source, out)
        else:
            frames = export_frames.from_scenes(Path(scratch), frame_size or trained.usual_frame)
        if hit_rate and not (frames.labels and source.task == "detect"):
            raise WeedsightError("--hit-rate is measured on a detector's labelled val frames: give them with --data.")
        frame_size = frame_size or frames.frame_size
        preprocessing = preprocessing_from(top_down, nir_red, frame_size, trained.preprocessing)
        model_input = trained.refitted(frame_size, imgsz, preprocessing)
        variant = Export(source, runtime, precision, model_input, crops, frames, max_drop, hit_rate).write(
            out, overwrite
        )
    terminal.say(f"Wrote {variant} to {out}. {next_steps(out, variant)}")


def _built_held_engine(folder: Path, precision: Precision | None) -> bool:
    """On the device, a bundle that already holds the engine's graph needs only the build."""
    from edge_agent.bundles.bundle import open_bundle
    from edge_agent.bundles.loading import load_pipeline, suits_device

    if not folder.is_dir() or not suits_device("engine"):
        return False
    bundle = open_bundle(folder)
    held = [one for one in bundle.manifest.variants if one.runtime == "engine" and precision in (None, one.precision)]
    for variant in held:
        load_pipeline(bundle, variant)
        terminal.say(f"The {variant.precision} engine for {folder} is built and cached, and answers as at export.")
    return bool(held)


def main() -> None:
    os.environ.update(brief_waits())  # before torch loads, as NCNN then runs on torch's OpenMP
    terminal.run(app)
