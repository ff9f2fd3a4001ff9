"""Both halves of tests/arm.sh: given a bundle and a command that starts an ARM Python, it runs itself there too."""

import json
import platform
import subprocess
import sys
from pathlib import Path

from edge_agent.bundles import loading
from edge_agent.bundles.bundle import open_bundle
from edge_agent.bundles.manifest import CHECK_IMAGE

# These compute in FP16 on ARM and in FP32 on x86, so no difference at all would mean that FP16 did not run.
IN_FP16 = ("ncnn", "openvino")
SURE = 0.4  # a box near the threshold may fall on either side of it


def detect(bundle, variant):
    loading._WARM_UP_FRAMES = 0  # an emulated frame takes many seconds
    found = loading.load_pipeline(bundle, variant, threads=1).answer_file(bundle.folder / CHECK_IMAGE).found
    return platform.machine(), found.boxes.tolist(), found.scores.tolist(), found.class_ids.tolist()


def compare(bundle, index, arm_python):
    import numpy as np

    from tests.helpers import iou

    variant = bundle.manifest.variants[index]
    command = [*arm_python, "-m", "tests.arm_check", bundle.folder, str(index)]
    machine, *theirs = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    _, *ours = detect(bundle, variant)
    assert machine == "aarch64"
    for (boxes, scores, classes), other in ((ours, theirs), (theirs, ours)):
        sure = np.array(scores) > SURE
        assert sure.sum() >= 5, scores
        overlaps = iou(boxes, other[0])[sure]
        _, twin_scores, twin_classes = (np.array(values)[overlaps.argmax(axis=1)] for values in other)
        worst_overlap, worst_score = overlaps.max(axis=1).min(), np.abs(twin_scores - np.array(scores)[sure]).max()
        print(f"{variant}: {sure.sum()} boxes, lowest IoU {worst_overlap:.3f}, scores within {worst_score:.4f}")
        assert twin_classes.tolist() == np.array(classes)[sure].tolist()
        assert worst_overlap > 0.85
        assert worst_score < (0.1 if variant.precision == "int8" else 0.03)
        assert worst_score > 0 or variant.runtime not in IN_FP16


if __name__ == "__main__":
    bundle = open_bundle(Path(sys.argv[1]))
    if sys.argv[2].isdigit():
        print(json.dumps(detect(bundle, bundle.manifest.variants[int(sys.argv[2])])))
    else:
        for index, variant in enumerate(bundle.manifest.variants):
            if variant.runtime != "engine":
                compare(bundle, index, sys.argv[2:])
