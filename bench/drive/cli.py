"""`bench drive`."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from edge_agent import terminal
from edge_agent.cli.options import ModelOption, PrecisionOption, RuntimeOption, ThreadsOption
from edge_agent.errors import WeedsightError
from edge_agent.support.files import refuse_existing, staged
from groundtruth.options import Crops, Renames, Split


def drive(
    source: Annotated[
        Path, typer.Argument(metavar="DRIVE", help="A video, a folder of frames, or a labelled set of such folders.")
    ],
    rig_file: Annotated[Path, typer.Option("--rig", metavar="RIG.toml")],
    model: ModelOption = None,
    track: Annotated[Path | None, typer.Option(metavar="LOG", help="NMEA or CSV. Default: the pictures.")] = None,
    track_offset: Annotated[float, typer.Option(help="Seconds from the track's start to the first frame.")] = 0,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="For the report. Default: under results/.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, and save a report only with --out.")] = False,
    conf: Annotated[float | None, typer.Option(min=0.001, max=1, help="Default: the model's threshold.")] = None,
    fps: Annotated[float, typer.Option(min=0.1, max=1000, help="At which a folder's frames are numbered.")] = 30,
    latency_ms: Annotated[float, typer.Option(min=0, max=4000, help="The agent's time for a frame.")] = 50,
    camera: Annotated[str | None, typer.Option(metavar="NAME", help="Which of the rig's cameras took it.")] = None,
    split: Split = None,
    rename: Renames = None,
    crop: Crops = None,
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Replay a recorded drive, and report what would get wet."""
    from bench.drive.measuring import THRESHOLDS, measure
    from bench.drive.recordings import find_recordings
    from bench.drive.replay import Setting
    from bench.drive.report import Report
    from bench.drive.survey import survey
    from bench.drive.track import read_track
    from edge_agent.bundles.bundle import STARTER, open_bundle
    from edge_agent.bundles.loading import Preference, load_pipeline
    from edge_agent.cli.rig_check import checked_rig
    from edge_agent.serving.replies import conf_for
    from edge_agent.serving.tuning import known_set_up
    from edge_agent.spraying.ground_map import FAINT_SHARE
    from edge_agent.spraying.rig import camera_named

    bundle = open_bundle(model or STARTER)
    bundle.require_task("detect", "'bench drive'")
    manifest, rig = bundle.manifest, checked_rig(rig_file, bundle.manifest)
    assert rig
    if camera is None and len(rig.all_cameras) > 1:
        raise WeedsightError("The rig has several cameras. Say which took this drive, with --camera NAME.")
    mount = camera_named(rig, camera)
    recordings, dataset = find_recordings(source, fps, split, rename)
    if track and len(recordings) > 1:
        raise WeedsightError(f"A track belongs to one drive, but {source} has {len(recordings)} folders of frames.")
    readings = [(at - track_offset, movement) for at, movement in read_track(track)] if track else None
    out = out or (None if as_json else Path("results", time.strftime("drive-%Y%m%d-%H%M%S")))
    if out:
        refuse_existing(out)
        if dataset:
            dataset.refuse_output_inside(out)
    label_crop_ids = _crops_among(dataset.names, crop, manifest.crops) if dataset else None

    setting = Setting(rig, conf_for(conf, manifest), manifest.crop_ids, (latency_ms + mount.latency_ms) / 1000)
    faintest = FAINT_SHARE * min([setting.conf, *(THRESHOLDS if dataset else ())])
    set_up = known_set_up(bundle, Preference(runtime, precision, threads))
    pipeline = load_pipeline(bundle, set_up.variant, set_up.threads)
    drives = [
        measure(one.path.resolve().name, survey(one, pipeline, rig, mount, faintest), setting, readings, label_crop_ids)
        for one in recordings
    ]
    report = Report(drives, setting, manifest.model_id, bool(track), bool(dataset))
    if as_json:
        print(json.dumps(report.as_json()))
    else:
        report.summary().print()
    if out:
        with staged(out) as draft:
            draft.mkdir()
            (draft / "report.html").write_text(report.page(), "utf-8", "replace")
            (draft / "drive.json").write_text(json.dumps(report.as_json(), indent=1))
        terminal.say(f"Saved {out / 'report.html'} and drive.json")
    for warning in report.warnings:
        terminal.say(f"Warning: {warning}")


def _crops_among(names: list[str], asked: Sequence[str] | None, of_the_model: list[str]) -> list[int]:
    """Which of the labels' classes count as crops. This only scores, so a guess sprays nothing."""
    from edge_agent.bundles.class_names import is_named_as_weed
    from groundtruth.crops import choose_crops
    from groundtruth.dataset import class_key

    like_the_models = [name for name in names if class_key(name) in map(class_key, of_the_model)]
    guess = like_the_models or [name for name in names if not is_named_as_weed(name)]
    return [names.index(name) for name in choose_crops(names, asked, guess)]
