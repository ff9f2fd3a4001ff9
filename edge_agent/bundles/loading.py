"""Picks the variant of a bundle that suits this device, and loads it checked and warm."""

import json
import platform
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from edge_agent.api import SCORING_CONF, Precision, RuntimeName, SightLimits
from edge_agent.bundles.bundle import Bundle
from edge_agent.bundles.manifest import CHECK_IMAGE, Variant
from edge_agent.bundles.selfcheck import fingerprint, output_error, plant_error, plants_in
from edge_agent.errors import ModelError, WeedsightError
from edge_agent.frames import Frame
from edge_agent.hardware.board import identify_board
from edge_agent.imaging.decoding import decode
from edge_agent.imaging.quality import without_colour
from edge_agent.inference.box_branch import BoxBranch
from edge_agent.inference.detections import Detections
from edge_agent.inference.heads import HEADS
from edge_agent.inference.pipeline import Pipeline
from edge_agent.inference.runtimes import PACKAGES, is_installed, load_runtime

_FASTEST_FIRST_ON_X86: tuple[RuntimeName, ...] = ("engine", "openvino", "ncnn", "onnx")
_FASTEST_FIRST_ON_ARM: tuple[RuntimeName, ...] = ("engine", "ncnn", "openvino", "onnx")
_FASTEST_PRECISION_FIRST: tuple[Precision, ...] = ("int8", "fp16", "fp32")
_WARM_UP_FRAMES = 2
# Room for INT8 to round differently on another chip. Unrelated outputs differ by about their spread, which is 1.
_MAX_OUTPUT_ERROR = 0.5
_MAX_PLANT_ERROR = 0.2
_BEST_SCORES = 10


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
    """Those that are usually fastest come first. Engines come alone: the CPU is no stand-in for them."""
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
        return [variant for variant in wanted if variant.runtime == "engine"]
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
    branch = BoxBranch.load(bundle.folder / variant.box_branch) if variant.box_branch else None
    manifest, image = bundle.manifest, (bundle.folder / CHECK_IMAGE).read_bytes()
    head = HEADS[manifest.head](manifest.crop_ids, branch)
    pipeline = Pipeline(runtime, manifest.model_input, head, manifest.classes, conf=manifest.conf)
    _require_same_answers(pipeline, bundle, variant, image)
    for _ in range(_WARM_UP_FRAMES):
        pipeline.answer(Frame(image))
    if manifest.task == "classify":
        return pipeline
    return replace(pipeline, sight_limits=manifest.sight_limits or _assumed_limits(pipeline, image))


def _require_same_answers(pipeline: Pipeline[Any], bundle: Bundle, variant: Variant, image: bytes) -> None:
    def recorded(name: str) -> Any:
        return json.loads((bundle.folder / name).read_bytes())

    def require(what: str, error: float, limit: float) -> None:
        if error > limit:
            raise ModelError(
                f"The {variant} model {what} here than at export (error {error:.2f}, limit {limit}). "
                "Choose another with --runtime or --precision, or export it on this device."
            )

    classes = len(pipeline.logits(pipeline.input.from_bytes(image)[0])[0])
    if classes != len(pipeline.names):
        raise WeedsightError(
            f"The bundle {bundle.folder} is damaged: its model has {classes} classes, "
            f"but its manifest names {len(pipeline.names)}."
        )
    error = output_error(fingerprint(pipeline, image), recorded(variant.expected))
    require("answers differently", error, _MAX_OUTPUT_ERROR)
    if variant.expected_plants:
        error = plant_error(plants_in(pipeline, image), recorded(variant.expected_plants))
        require("finds other plants", error, _MAX_PLANT_ERROR)


def _assumed_limits(pipeline: Pipeline[Detections], image: bytes) -> SightLimits:
    """The defaults. They ask for no colour if the model answers without it, as a monochrome camera's does."""
    pixels = decode(image).pixels
    in_colour, in_grey = (
        pipeline.answer(Frame.of_pixels(shown), SCORING_CONF).found.scores[:_BEST_SCORES].sum()
        for shown in (pixels, without_colour(pixels))
    )
    return SightLimits() if in_grey < in_colour / 10 else SightLimits(colour=0)
