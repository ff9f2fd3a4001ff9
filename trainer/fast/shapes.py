"""The plain student: a short chain of dense ReLU convolutions, written as an Ultralytics model description.

Runtimes and GPUs run such layers near their limit, where YOLO11's many thin ones wait for memory.
"""

from typing import Any, NamedTuple


class Shape(NamedTuple):
    """Channels at strides 4, 8, 16 and 32, and those of the head at stride 8.

    They are multiples of 16, which fill both a CPU's dot-product instructions and a GPU's tensor cores.
    """

    stem: int
    fine: int
    middle: int
    coarse: int
    head: int


STANDARD = Shape(32, 48, 64, 96, 32)
# Each shape's time as a share of YOLO11n's, by `python -m tests.measure_shapes`. Kept as figures, since
# timing them at each run would let one seed give different students.
TIME_SHARES = {
    Shape(16, 16, 32, 64, 16): 0.09,
    Shape(16, 32, 64, 64, 32): 0.19,
    STANDARD: 0.26,
    Shape(32, 64, 96, 128, 48): 0.47,
    Shape(48, 96, 128, 192, 64): 0.88,
    Shape(64, 128, 192, 256, 96): 1.76,
    Shape(96, 192, 256, 384, 128): 3.39,
}


def description(shape: Shape, long_side: int) -> dict[str, Any]:
    rows: list[list[Any]] = []

    def add(module: str, *arguments: Any, reads: int | list[int] = -1) -> int:
        rows.append([reads, 1, module, list(arguments)])
        return len(rows) - 1

    def block(width: int) -> int:
        """A 3x3, a 1x1 and a shortcut train side by side, and merge into one 3x3 at export."""
        # A description can give RepConv no activation but SiLU, so it gets none, and a ReLU follows.
        stride, padding, groups, dilation, own_activation, shortcut = 1, 1, 1, 1, False, True
        add("RepConv", width, width, 3, stride, padding, groups, dilation, own_activation, shortcut)
        return add("nn.ReLU")

    def stage(width: int, depth: int) -> int:
        add("Conv", width, 3, 2)
        return [block(width) for _ in range(depth)][-1]

    def merge(finer: int, width: int) -> int:
        add("nn.Upsample", None, 2, "nearest")
        add("Concat", 1, reads=[-1, finer])
        return add("Conv", width, 1)

    add("Conv", shape.stem, 4, 4, 0)
    fine, middle = stage(shape.fine, 1), stage(shape.middle, 2)
    stage(shape.coarse, 1)
    level32 = add("SPPF", shape.coarse, 5)  # its pooling sees the whole of a large plant
    merge(middle, shape.middle)
    level16 = block(shape.middle)
    level8 = merge(fine, shape.head)
    add("Detect", "nc", reads=[level8, level16, level32])
    # The box branch is four channels wide for each bin. Eight bins span 448 pixels, or 70% of a 640 input.
    bins = 8 if long_side <= 640 else 16
    return {
        "nc": 1,
        "activation": "nn.ReLU()",
        "reg_max": bins,
        "backbone": rows[: level32 + 1],
        "head": rows[level32 + 1 :],
    }
