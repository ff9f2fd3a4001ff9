"""An export from start to end: write the model, judge it, and only then let the bundle exist."""

import importlib
import json
import shutil
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from edge_agent.api import DEFAULT_CONF, InputShape, PlantSizes, Precision, RuntimeName, SightLimits
from edge_agent.bundles.bundle import open_bundle
from edge_agent.bundles.loading import suits_device
from edge_agent.bundles.manifest import CHECK_IMAGE, MANIFEST, Manifest, Variant
from edge_agent.bundles.selfcheck import fingerprint, plants_in
from edge_agent.errors import ModelError, WeedsightError
from edge_agent.frames import encode_jpeg
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.heads import HEADS
from edge_agent.inference.pipeline import Pipeline
from edge_agent.inference.runtimes import load_runtime
from edge_agent.scenes import make_scene
from edge_agent.support.files import refuse_existing, sha256, staged
from edge_agent.terminal import say
from exporters.box_branch import split_off_box_branch
from exporters.export_frames import ExportFrames
from exporters.formats import Job
from exporters.fp16_range import within_fp16_range
from exporters.gate import Gate
from exporters.hit_rate import threshold_for
from exporters.rewrites import streamlined
from exporters.sensitive import float_steps
from exporters.sight_limits import measure_limits
from exporters.source import SourceModel
from groundtruth.plant_sizes import plant_sizes
from groundtruth.predicting import predict

# A GPU computes the box branch faster than it could hand over the features; an ONNX graph is the source of others.
_EDITED_FOR_A_CPU = ("openvino", "ncnn")
_BOX_BRANCH = "box-branch.npz"


@dataclass(frozen=True)
class Export:
    source: SourceModel
    runtime: RuntimeName
    precision: Precision
    input: ModelInput
    crops: list[str]
    judged_on: ExportFrames
    max_drop_points: float = 1.0
    hit_rate: float | None = None

    def write(self, out: Path, overwrite: bool = False) -> Variant:
        """Make the bundle `out`, or add this variant to it if it holds the same model."""
        earlier = self._bundle_to_join(out, overwrite)
        with staged(out) as draft:
            if earlier:
                shutil.copytree(out, draft, copy_function=shutil.copyfile)
            else:
                draft.mkdir()
                (draft / CHECK_IMAGE).write_bytes(encode_jpeg(make_scene(0, self.input.usual_frame).pixels))
            check_image, known = (draft / CHECK_IMAGE).read_bytes(), earlier or self.source.manifest
            with tempfile.TemporaryDirectory(dir=draft.parent) as scratch:
                variant, pipeline = self._passing_variant(
                    Path(scratch), check_image, known.conf if known else DEFAULT_CONF
                )
                sight_limits = self._sight_limits(pipeline, check_image, known, keep=bool(earlier) and not overwrite)
                added = [file.replace(draft / file.name).name for file in list(Path(scratch).iterdir())]
            others = [one for one in earlier.variants if str(one) != str(variant)] if earlier else []
            names = sorted({CHECK_IMAGE, *added, *(earlier.files if earlier else ())})
            manifest = Manifest(
                task=self.source.task,
                head=self.source.head,
                name=earlier.name if earlier else self.source.name,
                classes=self.source.classes,
                crops=self.crops,
                input=InputShape(**self.input.size._asdict()),
                preprocessing=self.input.preprocessing,
                conf=pipeline.conf,
                sight_limits=sight_limits,
                plant_sizes=(earlier and earlier.plant_sizes) or self._plant_sizes(),
                source=self.source.origin,
                variants=[*others, variant],
                files={name: sha256(draft / name) for name in names},
            )
            (draft / MANIFEST).write_text(manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")
        return variant

    def _bundle_to_join(self, out: Path, overwrite: bool) -> Manifest | None:
        if not (out / MANIFEST).exists():
            refuse_existing(out)  # even with --overwrite: it is some other folder of the user's
            return None
        earlier = open_bundle(out).manifest
        ours = (self.source.origin.sha256, self.input, self.crops)
        same_model = (earlier.source.sha256, earlier.model_input, earlier.crops) == ours
        if not overwrite:
            if not same_model:
                raise WeedsightError(
                    f"{out} holds another model, input size or crop list. Choose another --out, or add --overwrite."
                )
            if any((one.runtime, one.precision) == (self.runtime, self.precision) for one in earlier.variants):
                raise WeedsightError(f"{out} already holds {self.runtime} {self.precision}. Add --overwrite.")
        return earlier if same_model else None

    def _measuring_runtime(self) -> RuntimeName:
        if self.runtime == "engine" and not suits_device("engine"):
            say("No GPU with TensorRT here: ONNX Runtime checks the graph, and the engine will be built on the device.")
            return "onnx"
        return self.runtime

    def _sight_limits(
        self, pipeline: Pipeline[Any], check_image: bytes, known: Manifest | None, keep: bool
    ) -> SightLimits | None:
        """Limits hold at the scale that they were measured at, and generated scenes say little about a camera's."""
        at_this_scale = known and (max(known.model_input.size), known.preprocessing) == (
            max(self.input.size),
            self.input.preprocessing,
        )
        limits = known.sight_limits if known and at_this_scale else None
        if self.source.task == "classify" or self.judged_on.are_generated or (limits and keep):
            return limits
        return measure_limits(pipeline, self.judged_on, check_image, limits)

    def _plant_sizes(self) -> PlantSizes | None:
        """As recorded in training. Failing that, the data is taken for what the model learnt from."""
        if self.source.plant_sizes or self.source.task == "classify" or not self.judged_on.train:
            return self.source.plant_sizes
        return plant_sizes(self.judged_on.train, self._input_as_trained())

    def _input_as_trained(self) -> ModelInput:
        trained = self.source.trained_input
        if max(trained.size) == max(self.input.size):
            return self.input
        return trained.refitted(self.judged_on.frame_size, None, self.input.preprocessing)

    def _gate(self) -> Gate:
        def source_at(model_input: ModelInput) -> Pipeline[Any]:
            pipeline = self.source.pipeline(model_input)
            return replace(pipeline, head=replace(pipeline.head, crop_ids=self._crop_ids))

        source, own_input = source_at(self.input), self._input_as_trained()
        as_trained = source if own_input == self.input else source_at(own_input)
        return Gate(source, as_trained, self.judged_on, self.crops, self.max_drop_points)

    @property
    def _crop_ids(self) -> tuple[int, ...]:
        return tuple(map(self.source.classes.index, self.crops))

    def _passing_variant(self, folder: Path, check_image: bytes, conf: float) -> tuple[Variant, Pipeline[Any]]:
        """The first attempt that the gate lets through, and its pipeline, with the threshold to serve it at."""
        source, is_int8 = self.source, self.precision == "int8"
        graph, branch = source.graph(self.input.size), None
        graph = within_fp16_range(
            self.runtime, graph, (self.input.from_file(image)[0] for image in self.judged_on.calibration)
        )
        if self.runtime in _EDITED_FOR_A_CPU:
            graph, branch = split_off_box_branch(graph)
            graph = streamlined(graph)
        if branch:
            branch.save(folder / _BOX_BRANCH)
        gate = self._gate()
        writer = importlib.import_module(f"exporters.formats.{self.runtime}")
        calibration = self.judged_on.calibration_inputs(self.input) if is_int8 else []
        measured_with, findings = self._measuring_runtime(), []
        for kept_in_float, nodes in float_steps(graph, self.source.task) if is_int8 else [(None, [])]:
            attempt = f"{self.runtime} {self.precision}" + (f" with {kept_in_float} in float" if kept_in_float else "")
            say(f"Exporting {attempt}, at {self.input.size}.")
            model: Path = writer.write(Job(graph, self.precision, folder, calibration, nodes))
            head = HEADS[source.head](self._crop_ids, branch)
            pipeline = Pipeline(load_runtime(measured_with, model), self.input, head, source.classes)
            try:
                answers = predict(pipeline, gate.truth)
                if self.hit_rate:
                    weed_ids = [class_id for class_id, name in enumerate(source.classes) if name not in self.crops]
                    conf = threshold_for(self.hit_rate, gate.truth, answers, weed_ids)
                verdict = gate.judge(pipeline, answers, measured_with, conf)
            except ModelError as error:
                findings.append(f"  {attempt}: {error}")
                continue
            say(f"  {verdict.summary}")
            if not verdict.faults:
                plants = plants_in(pipeline, check_image) if source.task == "detect" else None
                variant = Variant(
                    runtime=self.runtime,
                    precision=self.precision,
                    model=model.name,
                    expected=self._record(folder, "expected", fingerprint(pipeline, check_image)),
                    expected_plants=None if plants is None else self._record(folder, "plants", plants),
                    box_branch=_BOX_BRANCH if branch else None,
                    kept_in_float=kept_in_float,
                    accuracy=verdict.accuracy,
                )
                return variant, replace(pipeline, conf=conf)
            findings.append(f"  {attempt}: {'; '.join(verdict.faults)}")
        remedy = "a higher --precision" if self._input_as_trained() == self.input else "the model's own --imgsz"
        raise WeedsightError(
            f"The export is less accurate than allowed (--max-drop {self.max_drop_points:g}), so nothing was written.\n"
            + "\n".join(findings)
            + f"\nUse {remedy}, or raise --max-drop."
        )

    def _record(self, folder: Path, kind: str, values: list[list[float]]) -> str:
        name = f"{kind}-{self.runtime}-{self.precision}.json"
        (folder / name).write_text(json.dumps(values))
        return name
