"""What an export starts from: a checkpoint, an ONNX file of Ultralytics', or a bundle that holds a float ONNX graph."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import onnx

from edge_agent.api import PlantSizes, Size, Task
from edge_agent.bundles.bundle import named_model, open_bundle
from edge_agent.bundles.manifest import Manifest, Source
from edge_agent.errors import WeedsightError, needs_extra
from edge_agent.hardware.board import usable_cores
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.graph_precision import in_fp32, load_graph
from edge_agent.inference.heads import HEADS, HeadKind
from edge_agent.inference.pipeline import Pipeline
from edge_agent.support.files import sha256
from exporters.graph import can_resize, coarsest_stride, input_size, resized
from exporters.input_sizes import FixedInput, for_stride


@dataclass(frozen=True)
class SourceModel:
    name: str
    origin: Source
    head: HeadKind
    classes: list[str]
    crops: list[str] | None
    trained_input: ModelInput
    graph: Callable[[Size], onnx.ModelProto]
    pipeline: Callable[[ModelInput], Pipeline[Any]]
    plant_sizes: PlantSizes | None = None
    manifest: Manifest | None = None  # if it is a bundle

    @property
    def task(self) -> Task:
        return HEADS[self.head].task


def open_source(path: Path) -> SourceModel:
    if (path := named_model(path)).is_dir():
        return _from_bundle(path)
    return _from_onnx(path) if path.suffix.lower() == ".onnx" else _from_checkpoint(path)


def _from_checkpoint(path: Path) -> SourceModel:
    with needs_extra("export"):
        from exporters.checkpoint import Checkpoint, load_checkpoint
        from exporters.tracing import trace

    checkpoint = load_checkpoint(path)
    return SourceModel(
        _name_of(path.resolve()),
        Source(file=path.name, sha256=sha256(path)),
        checkpoint.head,
        checkpoint.names,
        checkpoint.crops,
        checkpoint.input,
        lambda size: trace(checkpoint.network(), size),
        checkpoint.pipeline,
        checkpoint.plant_sizes if isinstance(checkpoint, Checkpoint) else None,
    )


def _name_of(checkpoint: Path) -> str:
    """Every run's file is best.pt, so the run's folder says more."""
    telling = [
        part for part in (*checkpoint.parent.parts[1:], checkpoint.stem) if part not in ("best", "last", "weights")
    ]
    return telling[-1] if telling else checkpoint.stem


def _from_onnx(path: Path) -> SourceModel:
    with needs_extra("export"):
        from exporters.ultralytics_onnx import import_detector

    theirs = import_detector(path)
    origin, trained = Source(file=path.name, sha256=sha256(path)), ModelInput(input_size(theirs.graph))
    return _from_graph(theirs.graph, _name_of(path.resolve()), origin, theirs.head, theirs.names, None, trained)


def _from_bundle(folder: Path) -> SourceModel:
    manifest = open_bundle(folder).manifest
    if manifest.head == "green_patches":
        raise WeedsightError("green is a colour index, which needs no export. Any device serves it: --model green")
    floats = [one for one in manifest.variants if one.model.endswith(".onnx") and one.precision != "int8"]
    if not floats:
        raise WeedsightError(f"{folder} holds no FP32 or FP16 ONNX graph to export from. Give the checkpoint instead.")
    graph = in_fp32(load_graph(folder / max(floats, key=lambda one: one.precision == "fp32").model))
    source = _from_graph(
        graph,
        manifest.name,
        manifest.source,
        manifest.head,
        manifest.classes,
        manifest.known_crops,
        manifest.model_input,
    )
    return replace(source, plant_sizes=manifest.plant_sizes, manifest=manifest)


def _from_graph(
    graph: onnx.ModelProto,
    name: str,
    origin: Source,
    head: HeadKind,
    classes: list[str],
    crops: list[str] | None,
    trained: ModelInput,
) -> SourceModel:
    def pipeline(taken: ModelInput) -> Pipeline[Any]:
        from edge_agent.inference.runtimes.onnx import Session

        decoder = HEADS[head](tuple(map(classes.index, crops or ())))
        return Pipeline(Session(resized(graph, taken.size), usable_cores()), taken, decoder, classes)

    if HEADS[head].task == "detect":
        fixed = FixedInput(trained.size, trained.preprocessing)
        trained = for_stride(trained, coarsest_stride(graph)) if can_resize(graph) else fixed
    return SourceModel(name, origin, head, classes, crops, trained, lambda size: resized(graph, size), pipeline)
