"""`edge-agent doctor --report`: tries all that a board has, and writes one file to send with a bug report."""

import platform
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timezone
from importlib import metadata
from pathlib import Path

import psutil
from pydantic import BaseModel

from edge_agent.api import Board, Telemetry
from edge_agent.bundles.bundle import STARTER, Bundle, open_bundle
from edge_agent.bundles.loading import Preference, suits_device
from edge_agent.cli.findings import Finding, examine
from edge_agent.cli.variant_trial import Trial, try_variant
from edge_agent.errors import WeedsightError
from edge_agent.hardware.board import identify_board
from edge_agent.hardware.sensor_files import read_sensor_files
from edge_agent.hardware.sysfs import system_path
from edge_agent.hardware.telemetry import read_telemetry
from edge_agent.serving.cameras import try_camera
from edge_agent.support.files import write_whole
from edge_agent.terminal import say

_CAMERA_SECONDS = 2
_ENOUGH_PLANTS = 0.8


class Report(BaseModel):
    """The file. It is made only of what is listed here: no settings, environment, token or camera's address."""

    format_version: int = 1
    started: datetime
    finished: bool = False
    board: Board
    system: dict[str, str]
    packages: dict[str, str]
    telemetry_before: Telemetry
    telemetry_after: Telemetry | None = None
    sensor_files: dict[str, str | None]
    trials: list[Trial] = []
    findings: list[Finding] = []


def examine_and_report(file: Path, folder: Path, preference: Preference, sources: Sequence[str]) -> Iterator[Finding]:
    """The file is written again at each finding, so that it says how far a board came before it froze or reset."""
    board = identify_board()
    report = Report(
        started=datetime.now(timezone.utc),
        board=board,
        system=_describe_system(),
        packages=dict(sorted((one.name, one.version) for one in metadata.distributions() if one.name)),
        telemetry_before=read_telemetry(board.kind),
        sensor_files=read_sensor_files(),
    )

    def save() -> None:
        write_whole(file, report.model_dump_json(indent=1) + "\n")

    save()
    for findings in (examine(folder, preference), _try_variants(folder, report.trials), _try_cameras(sources)):
        for finding in findings:
            report.findings.append(replace(finding, remedy=None) if finding.level == "ok" else finding)
            save()
            yield finding
    report.telemetry_after, report.finished = read_telemetry(board.kind), True
    save()


def _describe_system() -> dict[str, str]:
    facts = {"platform": platform.platform(), "python": platform.python_version()}
    with suppress(OSError):
        facts["release"] = platform.freedesktop_os_release()["PRETTY_NAME"]
    return facts | {"memory": f"{psutil.virtual_memory().total / 2**30:.1f} GB"}


def _try_variants(folder: Path, trials: list[Trial]) -> Iterator[Finding]:
    try:
        bundle = open_bundle(folder)
    except WeedsightError:
        return  # an earlier finding has said why
    for variant in bundle.manifest.variants:
        if suits_device(variant.runtime):
            say(f"Trying {variant}." + " Building its engine may take minutes." * (variant.runtime == "engine"))
            trials.append(try_variant(bundle, variant))
            yield _describe(trials[-1])
    yield from _judge_plants(bundle, trials)


def _describe(trial: Trial) -> Finding:
    if trial.error:
        return Finding("warn", f"{trial.variant} does not run", trial.error)
    plants = "" if trial.plants_drawn is None else f", and finds {trial.plants_found} of {trial.plants_drawn} plants"
    return Finding("ok", f"{trial.variant} takes {sum(trial.median_ms.values()):.1f} ms{plants}")


def _judge_plants(bundle: Bundle, trials: list[Trial]) -> Iterator[Finding]:
    """Only the starter has learnt drawn plants. Another model's variants are held to the best of them."""
    counts = {trial.variant: trial.plants_found for trial in trials if trial.plants_found is not None}
    drawn = [trial.plants_drawn or 0 for trial in trials]
    expected = max(drawn if bundle.folder == STARTER else counts.values(), default=0)
    for variant, count in counts.items():
        if count < min(_ENOUGH_PLANTS * expected, expected - 1):  # one plant may lie at the threshold
            remedy = "It computes wrongly on this board. Choose another with --runtime or --precision."
            yield Finding("fail", f"{variant} finds {count} plants, where {expected} are to be found", remedy)


def _try_cameras(sources: Sequence[str]) -> Iterator[Finding]:
    # A board has many other video devices, such as decoders. A USB camera's pictures come from its first.
    plugged_in = [str(link.resolve()) for link in sorted(system_path("dev/v4l/by-id").glob("*-video-index0"))]
    if not (cameras := list(dict.fromkeys([*sources, *plugged_in]))):
        yield Finding("ok", "Cameras: none on USB. Name any other with --source")
    for number, source in enumerate(cameras, start=1):
        # URLs and pipelines may hold a password.
        name = source if re.fullmatch(r"/dev/[\w/.:-]+", source) else f"--source number {number}"
        try:
            yield Finding("ok", f"Camera {name}: {try_camera(source, _CAMERA_SECONDS)}")
        except WeedsightError as error:
            remedy = f"{str(error).replace(source, name)} If the service has it open, stop that first."
            yield Finding("fail" if source in sources else "warn", f"Camera {name} gives no frames", remedy)
