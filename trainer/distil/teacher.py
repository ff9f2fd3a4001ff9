"""The frozen teacher. It is no part of the trained module, so it is never optimised, saved or put in train mode."""

import hashlib
import math
import shutil
from collections.abc import Sequence
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

from edge_agent.api import Preprocessing
from edge_agent.errors import WeedsightError
from edge_agent.imaging.model_input import ModelInput
from edge_agent.support.files import cache_dir, sha256, write_whole
from edge_agent.terminal import say
from exporters.checkpoint import checkpoint_file, load_detector_checkpoint
from exporters.yolo import DetectionModel
from groundtruth.dataset import class_key
from trainer.distil import Outputs
from trainer.distil.compiled import Compiled

_DISK_LEFT_FREE = 2 << 30
_FP16_BYTES = 2
_PIXELS_WORTH_COMPILING = 500 * 640 * 384  # which takes some seconds


def neck_widths(model: DetectionModel) -> list[int]:
    return [branch[0].conv.in_channels for branch in model.model[-1].cv2]


def as_network_input(pixels: Tensor) -> Tensor:
    return pixels.contiguous(memory_format=torch.channels_last).float() / 255


class _Maps(nn.Module):
    """RGB values of 0 to 255 in; each level's features, then each level's class logits, out."""

    def __init__(self, model: DetectionModel) -> None:
        super().__init__()
        self.model, self.output_names = model, [f"map{number}" for number in range(2 * len(model.stride))]

    def forward(self, pixels: Tensor) -> list[Tensor]:
        # In training mode the head itself decodes no boxes. Those are not needed, and a trace would spoil the
        # anchors that it keeps for them. Its layers stay as they are.
        head = self.model.model[-1]
        head.training = True
        try:
            outputs = Outputs.of_head(self.model(as_network_input(pixels)))
        finally:
            head.training = False
        return [*outputs.features, *outputs.logits]


class Teacher:
    def __init__(self, path: Path, names: Sequence[str], model_input: ModelInput, frames_to_teach: int = 0) -> None:
        checkpoint = load_detector_checkpoint(path)
        theirs, ours = list(map(class_key, checkpoint.names)), list(map(class_key, names))
        if sorted(theirs) != sorted(ours):
            raise WeedsightError(
                f"The teacher knows {', '.join(checkpoint.names)}, but the data has {', '.join(names)}. "
                "Train the teacher on this data, or match the names with --rename."
            )
        # Another trainer's file records neither crops nor preprocessing, so it may have had any.
        is_recorded = checkpoint.crops is not None or checkpoint.input.preprocessing != Preprocessing()
        if is_recorded and checkpoint.input.preprocessing != model_input.preprocessing:
            raise WeedsightError("The teacher was trained with other --top-down or --nir-red settings.")
        if max(checkpoint.input.size) != max(model_input.size):
            say(f"The teacher was trained at {checkpoint.input.size}, but sees the student's {model_input.size}.")
        self.widths, self.digest = neck_widths(checkpoint.model), sha256(checkpoint_file(path))
        self.model = checkpoint.model.fuse(verbose=False).requires_grad_(False).to(memory_format=torch.channels_last)
        self._class_order = [theirs.index(name) for name in ours]
        self._input_size = model_input.size
        self._cache: Path | None = None
        self._maps = _Maps(self.model)
        is_long = frames_to_teach * math.prod(model_input.size) >= _PIXELS_WORTH_COMPILING
        self._compiled = Compiled(self._maps) if is_long else None

    def require_levels_of(self, student: DetectionModel) -> None:
        theirs, ours = (", ".join(f"{stride:.0f}" for stride in model.stride) for model in (self.model, student))
        if theirs != ours:
            raise WeedsightError(f"The teacher's levels have strides {theirs}, but the student's have {ours}.")

    def use_cache(self, distinct_inputs: int, data: str) -> None:
        """Entries are named by a hash of the input's pixels, so other data or preprocessing finds none."""
        folder = cache_dir() / "teacher" / f"{self.digest[:16]}-{data}-{self._input_size}"
        folder.mkdir(parents=True, exist_ok=True)
        cells = [self._input_size.width * self._input_size.height // stride**2 for stride in self.model.stride.tolist()]
        entry_bytes = _FP16_BYTES * sum(
            count * (width + len(self._class_order)) for count, width in zip(cells, self.widths, strict=True)
        )
        needed = entry_bytes * max(0, distinct_inputs - sum(1 for _ in folder.iterdir()))
        if needed and needed > (free := shutil.disk_usage(folder).free - _DISK_LEFT_FREE):
            say(
                f"The teacher's outputs need {needed / 1e9:.1f} GB in {folder}, "
                f"where {max(free, 0) / 1e9:.1f} GB can be spared. Training without the cache."
            )
            return
        say(f"Caching the teacher's outputs in {folder} ({entry_bytes * distinct_inputs / 1e9:.2f} GB).")
        self._cache = folder

    @torch.no_grad()
    def __call__(self, pixels: Tensor) -> Outputs:
        maps = self._through_cache(pixels, self._cache) if self._cache else self._compute(pixels)
        levels = len(self.widths)
        return Outputs(maps[:levels], [logits[:, self._class_order] for logits in maps[levels:]])

    def _compute(self, pixels: Tensor) -> list[Tensor]:
        if next(self.model.parameters()).device != pixels.device:  # even a needless move visits every layer
            self.model.to(pixels.device)
        in_fp32_on_a_cpu = pixels.is_cpu and not torch.is_autocast_enabled("cpu")
        if in_fp32_on_a_cpu and self._compiled and (maps := self._compiled(pixels)):
            return maps
        return self._maps(pixels)

    def _through_cache(self, pixels: Tensor, cache: Path) -> list[Tensor]:
        files = [
            cache / f"{hashlib.sha256(image.tobytes()).hexdigest()[:32]}.safetensors" for image in pixels.cpu().numpy()
        ]
        if missing := [index for index, file in enumerate(files) if not file.exists()]:
            maps = self._compute(pixels[missing])
            for row, index in enumerate(missing):
                entry = {str(number): level[row].half().contiguous() for number, level in enumerate(maps)}
                write_whole(files[index], safetensors.torch.save(entry))
        # Fresh outputs are read back too, so that a run is the same whether or not it filled the cache.
        entries = [safetensors.torch.load_file(file) for file in files]
        return [
            torch.stack([entry[str(number)].to(pixels.device, torch.float32) for entry in entries])
            for number in range(len(entries[0]))
        ]
