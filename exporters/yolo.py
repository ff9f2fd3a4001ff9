"""The one place where Ultralytics is imported, with its side effects turned off first."""

import os

import torch
from PIL import Image

from edge_agent.support.files import cache_dir

settings_dir = cache_dir() / "ultralytics"
settings_dir.mkdir(parents=True, exist_ok=True)
os.environ.update(
    YOLO_OFFLINE="1",  # no DNS probes, analytics or version checks
    YOLO_AUTOINSTALL="false",  # or a checkpoint can name a package and have it installed
    ULTRALYTICS_SAFE_LOAD="1",  # unpickle known model classes only
    YOLO_VERBOSE="false",
    YOLO_CONFIG_DIR=str(settings_dir),  # leave the user's own Ultralytics settings alone
)
# Ultralytics sets this to 1 if it is unset, which would slow every runtime and child process.
os.environ.setdefault("OMP_NUM_THREADS", str(torch.get_num_threads()))
_open_image = Image.open

# Fonts are fetched only by Ultralytics' dataset checks and plots, and neither is used.
from ultralytics import YOLO  # noqa: E402
from ultralytics.cfg import get_cfg  # noqa: E402
from ultralytics.data import augment  # noqa: E402
from ultralytics.data.dataset import YOLODataset  # noqa: E402
from ultralytics.nn import modules as layers  # noqa: E402
from ultralytics.nn.tasks import DetectionModel, torch_safe_load  # noqa: E402
from ultralytics.utils.instance import Instances  # noqa: E402
from ultralytics.utils.loss import v8DetectionLoss  # noqa: E402
from ultralytics.utils.torch_utils import ModelEMA  # noqa: E402

# Ultralytics swaps in its own, which answers an unreadable image by looking for a HEIF plug-in.
Image.open = _open_image

__all__ = [
    "YOLO",
    "DetectionModel",
    "Instances",
    "ModelEMA",
    "YOLODataset",
    "augment",
    "get_cfg",
    "layers",
    "settings_dir",
    "torch_safe_load",
    "v8DetectionLoss",
]
