"""Times the plain student's shapes beside YOLO11n, in interleaved rounds: python -m tests.measure_shapes"""

from collections import defaultdict
from statistics import median
from time import thread_time

import numpy as np

from edge_agent.api import Size
from edge_agent.inference.runtimes.onnx import Session
from exporters.box_branch import split_off_box_branch
from exporters.network import DeviceNetwork
from exporters.tracing import trace
from exporters.yolo import DetectionModel
from trainer.fast.shapes import TIME_SHARES, description

ROUNDS, SIZE = 15, Size(640, 384)


def on_one_core(model_description):
    """Without the box branch, which devices run only where there are plants."""
    graph = trace(DeviceNetwork(DetectionModel(model_description, nc=2, verbose=False)), SIZE)
    return Session(split_off_box_branch(graph)[0], 1)


def main():
    sessions = {"yolo11n": on_one_core("yolo11n.yaml")}
    sessions |= {shape: on_one_core(description(shape, SIZE.width)) for shape in TIME_SHARES}
    pixels, times = np.zeros((SIZE.height, SIZE.width, 3), np.uint8), defaultdict(list)
    for _ in range(ROUNDS):
        for name, session in sessions.items():
            start = thread_time()
            session.run(pixels)
            times[name].append(thread_time() - start)
    for name, own in times.items():
        print(f"{name}: {1000 * median(own):.1f} ms, a share of {median(np.divide(own, times['yolo11n'])):.2f}")


if __name__ == "__main__":
    main()
