"""Pans over a labelled set's frames at a changing speed, and scores `bench drive` on those videos, with no track.

python -m tests.measure_drive DATA SPLIT [OPTION OF BENCH DRIVE...]
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from edge_agent.imaging import decoding
from groundtruth.loading import load_usable
from tests.panning import RIG_TEXT, Ground, write_video

FRAMES_A_VIDEO = 11


def main(data, split, *options):
    dataset, hits, errors, wet_shares = load_usable([Path(data)]), [], [], []
    samples = dataset.in_split(split)
    with tempfile.TemporaryDirectory() as folder:
        (rig := Path(folder, "rig.toml")).write_text(RIG_TEXT)
        for first in range(0, len(samples), FRAMES_A_VIDEO):
            part = samples[first : first + FRAMES_A_VIDEO]
            pictures = [decoding.read(one.image).pixels for one in part]
            ground = Ground.of(pictures, [one.boxes for one in part], [one.class_ids for one in part])
            stops_m = ground.stops_m(1, 3)
            video = write_video(Path(folder, "drive.mp4"), map(ground.view, stops_m))
            command = [Path(sys.executable).with_name("bench"), "drive", video, "--rig", rig, "--json", *options]
            result = json.loads(subprocess.check_output(command))
            hits += ground.are_wet(result["wet"])[ground.class_ids == dataset.names.index("weed")].tolist()
            errors.append(result["metres"] / stops_m[-1] - 1)
            wet_shares.append(result["wet_share"])
    print(f"{len(errors)} videos. Distance off by {np.abs(errors).max():.2%} at worst.")
    print(f"{sum(hits)} of {len(hits)} weeds ({np.mean(hits):.1%}) have a wet centre.")
    print(f"{np.mean(wet_shares):.1%} of the ground is wet.")


if __name__ == "__main__":
    main(*sys.argv[1:])
