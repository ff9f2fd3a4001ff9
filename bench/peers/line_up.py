"""Exports one checkpoint with both tools, and says who races whom."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from bench.peers import timm_peer, ultralytics_peer
from bench.peers.contenders import Ours, Peer, new_process
from edge_agent.api import NO_PREPROCESSING, Precision, RuntimeName, Size
from edge_agent.bundles.bundle import open_bundle
from edge_agent.errors import WeedsightError
from edge_agent.terminal import say
from exporters import export_frames
from exporters.export import Export
from exporters.source import SourceModel
from groundtruth.crops import choose_crops
from groundtruth.dataset import Dataset
from groundtruth.writing import label_lines, write_config, write_example

SetUps = list[tuple[RuntimeName, Precision]]
# The peer's ONNX INT8 is left out, as the slowest of all its formats.
ALL_SET_UPS: SetUps = [("openvino", "int8"), ("openvino", "fp32"), ("onnx", "fp32"), ("ncnn", "fp32")]


@dataclass(frozen=True)
class LineUp:
    peers: list[Peer]
    ours: list[tuple[Ours, Peer | None]]  # each with its rival; None stands for the fastest peer


class RaceExports:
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

    def line_up(self, set_ups: SetUps, bundle: Path | None) -> LineUp:
        if bundle:
            open_bundle(bundle).require_task(self._source.task, "this checkpoint's race")
        same_weights, size = self._our_bundle(set_ups), self._input.size
        ours: list[tuple[Ours, Peer | None]] = [(Ours("same weights", ["--model", same_weights], self._stack), None)]
        if self._source.task == "classify":
            peers = [Peer("timm", timm_peer, self._checkpoint, size, self._images, self._stack)]
        else:
            shaped = {set_up: self._ultralytics(*set_up, size) for set_up in set_ups}
            peers = list(shaped.values())
            if rival := shaped.get(("ncnn", "fp32")):
                peers.insert(0, self._ultralytics("ncnn", "fp32", Size(*[max(size)] * 2)))  # its default
                ours.insert(
                    0, (Ours("same weights", ["--model", same_weights, "--runtime", "ncnn"], self._stack), rival)
                )
        fastest = min(peers, key=lambda peer: peer.trial_ms)
        for peer in {rival or fastest for _, rival in ours}:  # the others' processes would only take up memory
            peer.share_out_cores()
        if bundle:
            ours.append((Ours(open_bundle(bundle).manifest.name, ["--model", bundle], self._stack), None))
        return LineUp(peers, ours)

    def _our_bundle(self, set_ups: SetUps) -> Path:
        bundle = self._scratch / "ours"
        for runtime, precision in set_ups:
            try:
                Export(self._source, runtime, precision, self._input, self.crops, self._judged_on).write(bundle)
            except WeedsightError as error:  # it is not accurate enough to count
                say(f"Our {runtime} {precision} does not race. {error}")
        return bundle

    def _ultralytics(self, runtime: RuntimeName, precision: Precision, size: Size) -> Peer:
        name = f"Ultralytics, {runtime} {precision}, {size}"
        say(f"Exporting {name}.")
        calibration = self._calibration_set() if precision == "int8" else None
        with new_process() as exporter:
            folder = self._scratch / f"{runtime}-{precision}-{size}"
            model = exporter.submit(
                ultralytics_peer.export, self._checkpoint, folder, runtime, size, calibration
            ).result()
        return Peer(name, ultralytics_peer, model, size, self._images, self._stack)

    def _calibration_set(self) -> Path:
        """Our calibration frames, copied: Ultralytics writes a cache beside the labels that it reads."""
        root, chosen = self._scratch / "calibration", set(self._judged_on.calibration)
        for number, sample in enumerate(one for one in self._dataset.samples if one.image in chosen):
            lines = label_lines(sample.boxes, sample.class_ids, sample.size)
            for split in ("train", "val"):
                write_example(root, split, f"{number}{sample.image.suffix}", sample.image.read_bytes(), lines)
        write_config(root, self._dataset.names)
        return root
