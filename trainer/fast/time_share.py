"""What `--fast-share` asks for: a student that takes at most a share of another model's time."""

import torch
from torch.utils.flop_counter import FlopCounterMode

from edge_agent.terminal import say
from exporters.yolo import DetectionModel
from trainer.fast.shapes import TIME_SHARES, Shape

_COUNTED_SIDE = 128


def shape_for(share: float, of: DetectionModel) -> Shape:
    """The shapes were timed beside YOLO11n. Another model's time is taken to follow its arithmetic."""
    yolo11n = DetectionModel("yolo11n.yaml", nc=of.model[-1].nc, verbose=False)
    in_yolo11ns = _operations(of) / _operations(yolo11n)
    fitting = [shape for shape, time in TIME_SHARES.items() if time <= share * in_yolo11ns]
    shape = max(fitting, default=min(TIME_SHARES))
    limit = "" if fitting else " There is no narrower one; a smaller --imgsz saves more."
    say(f"The student takes about {TIME_SHARES[shape] / in_yolo11ns:.2f} of the model's time.{limit}")
    return shape


@torch.no_grad()
def _operations(model: DetectionModel) -> int:
    with FlopCounterMode(display=False) as counter:
        model.eval()(torch.zeros(1, 3, _COUNTED_SIDE, _COUNTED_SIDE))
    return int(counter.get_total_flops())
