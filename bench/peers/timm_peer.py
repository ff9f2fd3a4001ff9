"""timm as its users run it, with the same functions as ultralytics_peer."""

import io
from pathlib import Path
from typing import Any

from PIL import Image

from edge_agent.api import Size
from edge_agent.imaging.geometry import Floats

_loaded: dict[str, Any] = {}


def load(checkpoint: Path, size: Size, torch_threads: int) -> None:
    import timm.data
    import torch

    from exporters.checkpoint import load_checkpoint

    torch.set_num_threads(torch_threads)
    _loaded["model"] = load_checkpoint(checkpoint).model.to(memory_format=torch.channels_last)
    _loaded["transform"] = timm.data.create_transform(size[::-1], crop_pct=1, crop_mode="squash")


def answer(image: bytes, conf: float = 0) -> Floats:
    import torch

    with torch.inference_mode():
        batch = _loaded["transform"](Image.open(io.BytesIO(image)).convert("RGB"))[None]
        return _loaded["model"](batch.contiguous(memory_format=torch.channels_last)).softmax(1)[0].numpy()
