"""A bundle's scores on the public sets, and its drives beside `green`: python -m tests.measure_starter BUNDLE DATA

DATA holds field, beet, soy and lettuce.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from edge_agent.api import DEFAULT_CONF
from edge_agent.imaging.geometry import overlaps
from edge_agent.terminal import print_table
from groundtruth.loading import load_usable
from groundtruth.predicting import score_answers
from groundtruth.writing import lines_of, write_config, write_example
from trainer.evaluation import open_model

RENAMES = {
    "field": [],
    "beet": ["sugarbeet=crop"],
    "soy": ["soy_plant=crop", "caruru_weed=weed", "grassy_weed=weed"],
    "lettuce": ["lettuce=crop"],
}
FALLOW_RIG = """
[camera]
height_m = 0.65
tilt_deg = 0
hfov_deg = 90

[boom]
target = "all"
nozzles = 10
spacing_m = 0.13
behind_camera_m = 0.8
valve_delay_ms = 20
margin_m = 0.03
crop_buffer_m = 0
"""


def rows_of(model, name, dataset, split):
    samples, answers, _ = model.answer(dataset, split)
    scores = score_answers("detect", samples, answers, model.names, [], DEFAULT_CONF)
    best = [
        overlaps(one.boxes, found.above(DEFAULT_CONF).boxes).max(axis=1, initial=0)
        for one, found in zip(samples, answers, strict=True)
    ]
    best, class_ids = np.concatenate(best), np.concatenate([one.class_ids for one in samples])
    for kind, score in scores.classes.items():
        boxed = [np.mean(best[class_ids == model.names.index(kind)] >= least) for least in (0.5, 0.3)]
        shares = (f"{share:.1%}" for share in (score.recall, score.precision, *boxed))
        yield [name, split, kind, str(score.boxes), f"{score.ap50:.3f}", *shares]


def fallow_rows(bundle, soy):
    """On soy's December drives that are not in train, with every plant as a weed."""
    with tempfile.TemporaryDirectory() as folder:
        (rig := Path(folder, "rig.toml")).write_text(FALLOW_RIG)
        for one in soy.samples:
            if one.split != "train" and (drive := one.image.parent.name).startswith("202212"):
                write_example(
                    Path(folder, "set"), "test", f"{drive}/{one.image.name}", one.image.read_bytes(), lines_of(one)
                )
        write_config(Path(folder, "set"), soy.names)
        for model in (bundle, "green"):
            command = [Path(sys.executable).with_name("bench"), "drive", Path(folder, "set"), "--rig", rig]
            result = json.loads(subprocess.check_output([*command, "--model", model, "--crop", "none", "--json"]))
            for trial, score in result["scores"].items():
                if trial == "as set" or trial.startswith("threshold"):
                    wet = score["wet_m2"] / score["ground_m2"]
                    yield [model, trial, f"{score['weeds_hit']} of {score['weeds']}", f"{wet:.1%}"]


def main(bundle, data):
    model = open_model(Path(bundle))
    sets = {name: load_usable([Path(data, name)], renames) for name, renames in RENAMES.items()}
    print_table(
        ["set", "split", "class", "boxes", "AP50", "recall", "precision", "any box, IoU 0.5", "IoU 0.3"],
        [
            row
            for name, dataset in sets.items()
            for split in (["all"] if name == "lettuce" else ["val", "test"])
            for row in rows_of(model, name, dataset, split)
        ],
    )
    print_table(["model", "trial", "plants hit", "ground wet"], list(fallow_rows(bundle, sets["soy"])))


if __name__ == "__main__":
    main(*sys.argv[1:])
