"""`edge-agent detect` and `classify`."""

from pathlib import Path
from typing import Annotated

import typer

from edge_agent.cli.options import ConfOption, ModelOption, PrecisionOption, RigOption, RuntimeOption, ThreadsOption
from edge_agent.errors import WeedsightError


def detect(
    images: Annotated[list[Path], typer.Argument(metavar="IMAGE_VIDEO_OR_FOLDER...")],
    model: ModelOption = None,
    conf: ConfOption = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Save annotated pictures here.")] = None,
    rig_file: RigOption = None,
    speed_mps: Annotated[float | None, typer.Option(min=-30, max=30, help="With --rig: plan for this speed.")] = None,
    camera: Annotated[str | None, typer.Option(metavar="NAME", help="Which of the rig's cameras took them.")] = None,
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Find the plants in images and videos, and print a line of JSON for each frame."""
    from edge_agent.api import DetectQuery
    from edge_agent.bundles.bundle import STARTER, open_bundle
    from edge_agent.bundles.loading import Preference
    from edge_agent.cli.answer_files import answer_files
    from edge_agent.cli.rig_check import checked_rig

    if (rig_file is None) != (speed_mps is None):
        raise WeedsightError("A spray plan needs both --rig and --speed-mps.")
    bundle, query = open_bundle(model or STARTER), DetectQuery(conf=conf, speed_mps=speed_mps, camera=camera)
    bundle.require_task("detect", "'edge-agent detect'")
    rig = checked_rig(rig_file, bundle.manifest)
    if rig and camera is None and len(rig.all_cameras) > 1:
        raise WeedsightError("The rig has several cameras. Say which took these frames, with --camera NAME.")
    answer_files(images, bundle, Preference(runtime, precision, threads), query, rig, save)


def classify(
    images: Annotated[list[Path], typer.Argument(metavar="IMAGE_OR_FOLDER...")],
    model: Annotated[Path, typer.Option(metavar="BUNDLE")],
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Name the class of leaf photos, and print a line of JSON for each."""
    from edge_agent.api import FrameQuery
    from edge_agent.bundles.bundle import open_bundle
    from edge_agent.bundles.loading import Preference
    from edge_agent.cli.answer_files import answer_files

    bundle = open_bundle(model)
    bundle.require_task("classify", "'edge-agent classify'")
    answer_files(images, bundle, Preference(runtime, precision, threads), FrameQuery())
