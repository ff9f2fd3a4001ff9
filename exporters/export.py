"""An export from start to end: write the model, judge it, and only then let the bundle exist."""

import importlib
import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from edge_agent.api import InputShape, Precision, RuntimeName
from edge_agent.bundles.bundle import open_bundle
from edge_agent.bundles.loading import suits_device
from edge_agent.bundles.manifest import CHECK_IMAGE, MANIFEST, Manifest, Variant
from edge_agent.bundles.selfcheck import fingerprint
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
from exporters.fp16_range import check_fp16_range
from exporters.gate import Gate
from exporters.rewrites import streamlined
from exporters.sensitive import float_steps
from exporters.source import SourceModel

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

    def write(self, out: Path, overwrite: bool = False) -> Variant:
        """Make the bundle `out`, or add this variant to it if it holds the same model."""
        earlier = self._bundle_to_join(out, overwrite)
        with staged(out) as draft:
            if earlier:
                shutil.copytree(out, draft, copy_function=shutil.copyfile)
            else:
                draft.mkdir()
                (draft / CHECK_IMAGE).write_bytes(encode_jpeg(make_scene(0, self.input.usual_frame).pixels))
            with tempfile.TemporaryDirectory(dir=draft.parent) as scratch:
                variant = self._passing_variant(Path(scratch), (draft / CHECK_IMAGE).read_bytes())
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

    def _passing_variant(self, folder: Path, check_image: bytes) -> Variant:
        source, is_int8 = self.source, self.precision == "int8"
        graph, branch = source.graph(self.input.size), None
        check_fp16_range(self.runtime, graph, (self.input.from_file(image)[0] for image in self.judged_on.calibration))
        if self.runtime in _EDITED_FOR_A_CPU:
            graph, branch = split_off_box_branch(graph)
            graph = streamlined(graph)
        if branch:
            branch.save(folder / _BOX_BRANCH)
        gate = Gate(source.pipeline(self.input), self.judged_on, self.crops, self.max_drop_points)
        writer = importlib.import_module(f"exporters.formats.{self.runtime}")
        calibration = self.judged_on.calibration_inputs(self.input) if is_int8 else []
        measured_with, findings = self._measuring_runtime(), []
        for kept_in_float, nodes in float_steps(graph, self.source.task) if is_int8 else [(None, [])]:
            attempt = f"{self.runtime} {self.precision}" + (f" with {kept_in_float} in float" if kept_in_float else "")
            say(f"Exporting {attempt}, at {self.input.size}.")
            model: Path = writer.write(Job(graph, self.precision, folder, calibration, nodes))
            head = HEADS[source.head](tuple(map(source.classes.index, self.crops)), branch)
            pipeline = Pipeline(load_runtime(measured_with, model), self.input, head, source.classes)
            try:
                accuracy = gate.measure(pipeline, measured_with)
            except ModelError as error:
                findings.append(f"  {attempt}: {error}")
                continue
            say(f"  {gate.describe(accuracy)}")
            if gate.passes(accuracy):
                expected = folder / f"expected-{self.runtime}-{self.precision}.json"
                expected.write_text(json.dumps(fingerprint(pipeline, check_image)))
                return Variant(
                    runtime=self.runtime,
                    precision=self.precision,
                    model=model.name,
                    expected=expected.name,
                    box_branch=_BOX_BRANCH if branch else None,
                    kept_in_float=kept_in_float,
                    accuracy=accuracy,
                )
            findings.append(f"  {attempt}: {gate.describe(accuracy)}")
        raise WeedsightError(
            f"The export is less accurate than allowed (--max-drop {self.max_drop_points:g}), so nothing was written.\n"
            + "\n".join(findings)
            + "\nUse a higher --precision, or raise --max-drop."
        )
