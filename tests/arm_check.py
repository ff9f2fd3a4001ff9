"""Both halves of `make test-arm`: given a command that starts an ARM Python, it runs itself there too."""

import json
import platform
import subprocess
import sys

from edge_agent.bundles.bundle import STARTER, open_bundle
from edge_agent.bundles.loading import Preference, choose_variant, load_pipeline
from edge_agent.bundles.manifest import CHECK_IMAGE
from edge_agent.frames import Frame

PRECISIONS = ("fp16", "int8")


def detect(preference):
    import ncnn

    bundle = open_bundle(STARTER)
    variant = choose_variant(bundle, preference)
    found = load_pipeline(bundle, variant).answer(Frame((STARTER / CHECK_IMAGE).read_bytes())).found
    facts = {"machine": platform.machine(), "variant": str(variant), "fp16": bool(ncnn.cpu_support_arm_asimdhp())}
    return facts, found.boxes.tolist(), found.scores.tolist(), found.class_ids.tolist()


def compare(arm_python, precision):
    import numpy as np

    from tests.helpers import iou

    done = subprocess.run([*arm_python, "-m", "tests.arm_check", precision], stdout=subprocess.PIPE, check=True)
    (facts, boxes, scores, classes), (_, our_boxes, our_scores, our_classes) = (
        json.loads(done.stdout),
        detect(Preference("ncnn", precision)),
    )
    assert facts == {"machine": "aarch64", "variant": f"ncnn {precision}", "fp16": True}, facts
    assert len(boxes) == len(our_boxes) >= 5, (len(boxes), len(our_boxes))
    overlaps = iou(boxes, our_boxes)
    twins = overlaps.argmax(axis=1)
    worst_overlap, worst_score = overlaps.max(axis=1).min(), np.abs(np.take(our_scores, twins) - scores).max()
    print(f"{facts}: {len(boxes)} boxes on both, lowest IoU {worst_overlap:.3f}, scores within {worst_score:.4f}")
    assert np.take(our_classes, twins).tolist() == classes
    assert worst_overlap > 0.9
    assert (
        0 < worst_score < (0.03 if precision == "fp16" else 0.1)
    )  # no difference at all would mean that FP16 arithmetic did not run


if __name__ == "__main__":
    if sys.argv[1] in PRECISIONS:
        print(json.dumps(detect(Preference(precision=sys.argv[1]))))
    else:
        for precision in PRECISIONS:
            compare(sys.argv[1:], precision)
