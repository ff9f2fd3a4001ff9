"""Ultralytics as its users run it. Each set-up gets a process of its own, which runs these functions."""

import shutil
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from edge_agent.api import DEFAULT_CONF, Size
from edge_agent.inference.detections import Detections

_loaded: dict[str, Any] = {}


def export(checkpoint: Path, folder: Path, runtime: str, size: Size, calibration_set: Path | None) -> Path:
    from exporters.yolo import YOLO, settings_dir

    (settings_dir / "Arial.ttf").touch()  # or checking the calibration set fetches a font
    (settings_dir / "Arial.Unicode.ttf").touch()
    folder.mkdir()
    int8 = {"quantize": 8, "data": str(calibration_set / "data.yaml")} if calibration_set else {}
    model = YOLO(shutil.copyfile(checkpoint, folder / "peer.pt"))
    return Path(model.export(format=runtime, imgsz=[size.height, size.width], **int8))


def load(model: Path, size: Size, torch_threads: int) -> None:
    import torch

    from exporters.yolo import YOLO

    _loaded.update(model=YOLO(model, task="detect"), imgsz=[size.height, size.width])
    answer(cv2.imencode(".jpg", np.zeros((size.height, size.width, 3), np.uint8))[1].tobytes())
    torch.set_num_threads(torch_threads)  # the first prediction sets its own


def answer(image: bytes, conf: float = DEFAULT_CONF) -> Detections:
    pixels = cv2.imdecode(np.frombuffer(image, np.uint8), cv2.IMREAD_COLOR)
    rows = _loaded["model"].predict(pixels, imgsz=_loaded["imgsz"], conf=conf, verbose=False)[0].boxes.data.numpy()
    return Detections(rows[:, :4], rows[:, 4], rows[:, 5].astype(np.int64))
