"""Makes a set with few labels out of a larger one: python studies/few_labels.py DATA OUT

OUT/labelled has 20 frames of train, drawn at random, of which 4 are its val. OUT/unlabelled has the rest of train.
"""

import random
import shutil
import sys
from pathlib import Path

from groundtruth.loading import load_usable
from groundtruth.writing import lines_of, write_config, write_example

data, out = map(Path, sys.argv[1:])
dataset = load_usable([data])
frames = dataset.in_split("train")
random.Random(0).shuffle(frames)
for place, frame in enumerate(frames[:20]):
    split = "val" if place < 4 else "train"
    write_example(out / "labelled", split, frame.image.name, frame.image.read_bytes(), lines_of(frame))
write_config(out / "labelled", dataset.names)
(out / "unlabelled").mkdir()
for frame in frames[20:]:
    shutil.copyfile(frame.image, out / "unlabelled" / frame.image.name)
