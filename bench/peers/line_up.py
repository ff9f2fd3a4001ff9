"""Exports one checkpoint with both tools, and says who races whom."""

import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from bench.peers import timm_peer, ultralytics_peer
from bench.peers.contenders import Ours, Peer, new_process
from bench.peers.untrained import untrained
from edge_agent.api import NO_PREPROCESSING, Precision, RuntimeName, Size
from edge_agent.bundles.bundle import open_bundle
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import input_size_for
from edge_agent.terminal import say
from exporters import export_frames
from exporters.export import Export
from exporters.source import SourceModel, open_source
from groundtruth.crops import choose_crops
from groundtruth.dataset import Dataset
from groundtruth.writing import label_lines, write_config, write_example

SetUps = list[tuple[RuntimeName, Precision]]
# The peer's ONNX INT8 is left out, as the slowest of all its formats.
ALL_SET_UPS: SetUps = [("openvino", "int8"), ("openvino", "fp32"), ("onnx", "fp32"), ("ncnn", "fp32")]
_SMALLER_SHARES = (0.75, 0.5)


@dataclass(frozen=True)
class Alternatives:
    """What else a user of Ultralytics could do for speed."""

    yolo26: Path | None  # None races random weights
    smaller_sides: list[int] | None


@dataclass(frozen=True)
class LineUp:
    peers: list[Peer]  # the checkpoint, at its own size
    alternatives: list[Peer]
    ours: list[tuple[Ours, Peer | None]]  # each with its rival; None stands for the fastest peer


class RaceExports:
    """Exports and starts everyone who races."""

    def __init__(
        self,
        checkpoint: Path,
        source: SourceModel,
        dataset: Dataset,
        images: list[bytes],
        scratch: Path,
        stack: ExitStack,
    ) -> None:
        if checkpoint.is_dir() or source.trained_input.preprocessing != NO_PREPROCESSING:
            raise WeedsightError("The peer needs a checkpoint, and one trained without --top-down or --nir-red.")
        self._checkpoint, self._source, self._dataset, self._images = checkpoint, source, dataset, images
        self._scratch, self._stack, self._judged_on = scratch, stack, export_frames.from_dataset(dataset)
        self._input = source.trained_input.refitted(dataset.usual_frame_size(), None)
        self.crops = choose_crops(source.classes, None, source.crops, source.task)

    def line_up(self, set_ups: SetUps, bundle: Path | None, alternatives: Alternatives, has_learnt: bool) -> LineUp:
        """`has_learnt` is false for a checkpoint of random weights."""
        if bundle:
            open_bundle(bundle).require_task(self._source.task, "this checkpoint's race")
        same_weights, size, their_ncnn, others = self._our_bundle(set_ups), self._input.size, None, []
        if self._source.task == "classify":
            peers = [Peer("timm", timm_peer, self._checkpoint, size, self._images, self._stack)]
        else:
            shaped = {set_up: self._ultralytics(*set_up, size) for set_up in set_ups}
            peers, their_ncnn = list(shaped.values()), shaped.get(("ncnn", "fp32"))
            if their_ncnn:
                peers.insert(0, self._ultralytics("ncnn", "fp32", Size(*[max(size)] * 2)))  # its default
            others = self._alternatives(min(shaped, key=lambda one: shaped[one].trial_ms), alternatives, has_learnt)
        ours = self._ours("same weights", same_weights, their_ncnn)
        for one in (*peers, *(one for one, _ in ours)):
            one.has_learnt = has_learnt
        if bundle:
            ours += self._ours(open_bundle(bundle).manifest.name, bundle, their_ncnn)
        fastest = min(peers, key=lambda peer: peer.trial_ms)
        for peer in {rival or fastest for _, rival in ours}:  # the others' processes would only take up memory
            peer.share_out_cores()
        return LineUp(peers, others, ours)

    def _ours(self, weights: str, bundle: Path, their_ncnn: Peer | None) -> list[tuple[Ours, Peer | None]]:
        """As the agent picks, and in NCNN alone if both sides have that."""
        ours: list[tuple[Ours, Peer | None]] = [(Ours(weights, ["--model", bundle], self._stack), None)]
        if their_ncnn and any(variant.runtime == "ncnn" for variant in open_bundle(bundle).manifest.variants):
            ours.insert(0, (Ours(weights, ["--model", bundle, "--runtime", "ncnn"], self._stack), their_ncnn))
        return ours

    def _alternatives(
        self, fastest: tuple[RuntimeName, Precision], asked: Alternatives, has_learnt: bool
    ) -> list[Peer]:
        """Each in the format that was the peer's fastest."""
        size, frame = self._input.size, self._dataset.usual_frame_size()
        sides = asked.smaller_sides or [round(share * max(size)) for share in _SMALLER_SHARES]
        smaller = [self._ultralytics(*fastest, input_size_for(frame, side)) for side in dict.fromkeys(sides)]
        for peer in smaller:
            peer.has_learnt = has_learnt
        if asked.yolo26 and open_source(asked.yolo26).classes != self._source.classes:
            raise WeedsightError(f"{asked.yolo26} must have the checkpoint's classes, in the same order.")
        weights = asked.yolo26 or untrained("yolo26n", self._source.classes, self._scratch)
        yolo26 = self._ultralytics(*fastest, size, weights)
        yolo26.has_learnt = bool(asked.yolo26)
        return [*smaller, yolo26]

    def _our_bundle(self, set_ups: SetUps) -> Path:
        bundle = self._scratch / "ours"
        # Ultralytics has no INT8 for NCNN. Ours races where INT8 does, and the agent takes it only if it is faster.
        has_both = ("ncnn", "fp32") in set_ups and any(precision == "int8" for _, precision in set_ups)
        ncnn_int8: SetUps = [("ncnn", "int8")] if has_both and self._source.task == "detect" else []
        for runtime, precision in set_ups + ncnn_int8:
            try:
                Export(self._source, runtime, precision, self._input, self.crops, self._judged_on).write(bundle)
            except WeedsightError as error:  # it is not accurate enough to count
                say(f"Our {runtime} {precision} does not race. {error}")
        return bundle

    def _ultralytics(self, runtime: RuntimeName, precision: Precision, size: Size, yolo26: Path | None = None) -> Peer:
        name = f"Ultralytics{' YOLO26n' if yolo26 else ''}, {runtime} {precision}, {size}"
        say(f"Exporting {name}.")
        calibration = self._calibration_set() if precision == "int8" else None
        with new_process() as exporter:
            folder = Path(tempfile.mkdtemp(dir=self._scratch), "export")
            model = exporter.submit(
                ultralytics_peer.export, yolo26 or self._checkpoint, folder, runtime, size, calibration
            ).result()
        return Peer(name, ultralytics_peer, model, size, self._images, self._stack)

    def _calibration_set(self) -> Path:
        """Our calibration frames, copied: Ultralytics writes a cache beside the labels that it reads."""
        root, chosen = self._scratch / "calibration", set(self._judged_on.calibration)
        if root.exists():
            return root
        for number, sample in enumerate(one for one in self._dataset.samples if one.image in chosen):
            lines = label_lines(sample.boxes, sample.class_ids, sample.size)
            for split in ("train", "val"):
                write_example(root, split, f"{number}{sample.image.suffix}", sample.image.read_bytes(), lines)
        write_config(root, self._dataset.names)
        return root
