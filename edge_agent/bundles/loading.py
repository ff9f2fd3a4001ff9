"""Picks the variant of a bundle that suits this device, and loads it checked and warm."""

import json
import platform
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from edge_agent.api import Precision, RuntimeName
from edge_agent.bundles.bundle import Bundle
from edge_agent.bundles.manifest import CHECK_IMAGE, Variant
from edge_agent.bundles.selfcheck import fingerprint, output_error
from edge_agent.errors import ModelError, WeedsightError
from edge_agent.frames import Frame
from edge_agent.hardware.board import identify_board
from edge_agent.inference.box_branch import BoxBranch
from edge_agent.inference.heads import HEADS
from edge_agent.inference.pipeline import Pipeline
from edge_agent.inference.runtimes import PACKAGES, is_installed, load_runtime

_FASTEST_FIRST_ON_X86: tuple[RuntimeName, ...] = ("engine", "openvino", "ncnn", "onnx")
_FASTEST_FIRST_ON_ARM: tuple[RuntimeName, ...] = ("engine", "ncnn", "openvino", "onnx")
_FASTEST_PRECISION_FIRST: tuple[Precision, ...] = ("int8", "fp16", "fp32")
_WARM_UP_FRAMES = 2
# Room for INT8 to round differently on another chip. Unrelated outputs differ by about their spread, which is 1.
_MAX_OUTPUT_ERROR = 0.5


@dataclass(frozen=True)
class Preference:
    """What the user asked for. None leaves the choice to the agent."""

    runtime: RuntimeName | None = None
    precision: Precision | None = None
    threads: int | None = None


NO_PREFERENCE = Preference()


@dataclass(frozen=True)
class SetUp:
    variant: Variant
    threads: int
    measured_ms: dict[str, float] = field(default_factory=dict)  # of all that were tried, if any were

    def __str__(self) -> str:
        return f"{self.variant} on {self.threads} thread{'s' * (self.threads > 1)}"


def choose_variant(bundle: Bundle, preference: Preference) -> Variant:
    return usable_variants(bundle, preference)[0]


def usable_variants(bundle: Bundle, preference: Preference) -> list[Variant]:
    """Those that are usually fastest come first. An engine comes alone: the CPU is no stand-in for it."""
    held = bundle.manifest.variants
    wanted = [
        variant
        for variant in held
        if preference.runtime in (None, variant.runtime) and preference.precision in (None, variant.precision)
    ]
    if not wanted:
        asked = " ".join(filter(None, (preference.runtime, preference.precision)))
        raise WeedsightError(f"The bundle {bundle.folder} has no {asked} model. It has: {', '.join(map(str, held))}.")
    order = _FASTEST_FIRST_ON_X86 if platform.machine() == "x86_64" else _FASTEST_FIRST_ON_ARM
    wanted.sort(key=lambda one: (order.index(one.runtime), _FASTEST_PRECISION_FIRST.index(one.precision)))
    usable = [variant for variant in wanted if suits_device(variant.runtime)]
    best = (usable or wanted)[0]
    if best.runtime == "engine":  # it explains itself when it loads
        return [best]
    if not usable:
        raise WeedsightError(f"The bundle {bundle.folder} needs a runtime: pip install {PACKAGES[best.runtime]}")
    return usable


def suits_device(runtime: RuntimeName) -> bool:
    if runtime != "engine":
        return is_installed(runtime)
    # A Jetson with a broken GPU stack must say so, and not carry on several times slower on its CPU.
    return identify_board().kind == "jetson" or (is_installed(runtime) and Path("/dev/nvidiactl").exists())


def load_pipeline(bundle: Bundle, variant: Variant, threads: int | None = None) -> Pipeline[Any]:
    runtime = load_runtime(variant.runtime, bundle.folder / variant.model, threads)
    manifest, branch = (
        bundle.manifest,
        BoxBranch.load(bundle.folder / variant.box_branch) if variant.box_branch else None,
    )
    pipeline = Pipeline(
        runtime, manifest.model_input, HEADS[manifest.head](manifest.crop_ids, branch), manifest.classes
    )
    image = (bundle.folder / CHECK_IMAGE).read_bytes()
    error = output_error(fingerprint(pipeline, image), json.loads((bundle.folder / variant.expected).read_bytes()))
    if error > _MAX_OUTPUT_ERROR:
        raise ModelError(
            f"The {variant} model answers differently here than at export (error {error:.2f}, limit "
            f"{_MAX_OUTPUT_ERROR}). Choose another with --runtime or --precision, or export it on this device."
        )
    for _ in range(_WARM_UP_FRAMES):
        pipeline.answer(Frame(image))
    return pipeline
