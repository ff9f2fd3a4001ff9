import json
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from edge_agent.api import Size
from edge_agent.errors import WeedsightError
from groundtruth.class_scoring import score_classes
from groundtruth.dataset import Sample
from groundtruth.loading import load, load_usable
from tests.helpers import leaf_photo, write_files

PHOTO = leaf_photo("rust", 0)
EXPECTED = {"a": "healthy", "b": "rust", "c": "multiple_diseases"}
IMAGES = {f"images/{name}.jpg": PHOTO for name in EXPECTED}
OF_2020 = "image_id,healthy,multiple_diseases,rust,scab\na,1,0,0,0\nb,0,0,1,0\nc,0,1,0,0\n"
OF_2021 = "image,labels\na.jpg,healthy\nb.jpg,rust\nc.jpg,rust healthy\n"
KAGGLE_EXTRAS = {
    "test.csv": "image_id\nd\n",
    "sample_submission.csv": "image_id,rust,scab\nd,.5,.5",
    "images/d.jpg": PHOTO,
}
SAME_SET = {
    "folders": {f"{label}/{name}.jpg": PHOTO for name, label in EXPECTED.items()},
    "wrapped, with strays": {f"archive/train/{label}/day 1/{name}.JPG": PHOTO for name, label in EXPECTED.items()}
    | {"archive/.DS_Store": "x", "archive/train/rust/._b.JPG": "x", "archive/classes.txt": "rust"},
    "2020": {"train.csv": OF_2020} | IMAGES | KAGGLE_EXTRAS,
    "2021": {"train.csv": OF_2021} | {f"train_{name}": photo for name, photo in IMAGES.items()},
    "from a spreadsheet": {"my labels.csv": "\ufeff" + OF_2020.replace(",", ";").replace("\n", ";;\r\n") + ";;;\r\n"}
    | IMAGES,
    "with a title and notes": {"train.csv": "Plot 4\n\nnotes,labels,,image\nwet,healthy,,a\n,rust,,b\n,rust healthy,,c"}
    | IMAGES,
    "typed": {"train.csv": "\nImage, Labels\n" + OF_2021.partition("\n")[2].replace(",", ", ").strip()} | IMAGES,
}


@pytest.mark.parametrize("files", SAME_SET.values(), ids=SAME_SET)
def test_every_layout_gives_the_same_set(files, tmp_path):
    dataset = load([write_files(tmp_path, files)], task="classify")
    assert {sample.image.stem: dataset.names[sample.class_ids[0]] for sample in dataset.samples} == EXPECTED
    assert (dataset.names, dataset.problems) == (sorted(EXPECTED.values()), [])


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (OF_2020 + "z,1,0,0,0", r"train\.csv:5: the image 'z' is not in"),
        (OF_2020 + "a,0,0,1,0", "both healthy and rust"),
        (OF_2020.replace("a,1", "a,0"), r"train\.csv:2: the row has no class"),
        (OF_2020.replace("a,1", "a,0.7"), "0 or 1, not '0.7'"),
        (OF_2021.replace("b.jpg,rust", "b.jpg,leaf rust"), "no photo is 'leaf' alone"),
        (OF_2021 + "a.jpg,rust,scab", "3 cells"),
        (OF_2020.replace("a,1,0,0", "a,1,0,1"), "both healthy and 'rust'"),
        ("image_id,healthy,rust,checked\na,1,0,0\nb,0,1,1\nc,0,1,0", "no photo is 'checked' alone"),
        (OF_2021.encode("utf-16"), r"train\.csv.*UTF-8"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(table, cause, tmp_path):
    with pytest.raises(WeedsightError, match=cause):
        load_usable([write_files(tmp_path, {"train.csv": table} | IMAGES)])


@pytest.mark.parametrize(
    ("first", "checked"), [("healthy", "111"), ("healthy", "101"), ("Healthy leaf", "100"), ("ok", "111")]
)
def test_an_extra_column_of_ones_and_zeros_is_no_disease(first, checked, tmp_path):
    header, *rows = OF_2020.replace("healthy", first).splitlines()
    table = "\n".join([f"{header},checked", *(f"{row},{flag}" for row, flag in zip(rows, checked, strict=True))])
    dataset = load([write_files(tmp_path, {"train.csv": table} | IMAGES)])
    assert [dataset.names[sample.class_ids[0]] for sample in dataset.samples] == [first, "rust", "multiple_diseases"]
    assert "'checked'" in dataset.problems[0].message


def test_class_folders_keep_their_notes_and_lists_and_lose_their_masks(tmp_path):
    files = {f"{label}/{name}.jpg": PHOTO for name, label in EXPECTED.items()} | {
        "masks/a.png": PHOTO,
        "rust/thumbnails/b.jpg": PHOTO,
        "README.txt": "Leaves for segmentation and classification.",
        "photos.csv": "file,class\n" + "".join(f"{name}.jpg,{label}\n" for name, label in EXPECTED.items()),
        "train.txt": "healthy/a.jpg 0\nrust/b.jpg 1",
        "val.txt": "multiple_diseases/c.jpg 2",
    }
    samples = load_usable([write_files(tmp_path, files)]).samples
    assert [(one.image.stem, one.split) for one in samples] == [("a", "train"), ("c", "val"), ("b", "train")]


def test_missing_splits_are_stratified_and_stay_as_photos_are_added(tmp_path):
    def splits(counts):
        files = {f"{label}/{label}{number}.jpg": PHOTO for label in counts for number in range(counts[label])}
        return {sample.image.name: sample.split for sample in load([write_files(tmp_path, files)]).samples}

    first = splits({"a": 40, "b": 20})
    shares = {"train": 14, "val": 3, "test": 3}
    assert Counter((name[0], split) for name, split in first.items()) == {
        (label, split): count * times for label, times in (("a", 2), ("b", 1)) for split, count in shares.items()
    }
    later = splits({"a": 41, "b": 20})
    assert sum(later[name] != split for name, split in first.items()) <= 2


def test_each_kind_of_set_is_checked_and_kept_from_the_other_kind_of_training(cli, leaves, scenes, tmp_path):
    report = json.loads(cli("trainer", "data", "check", leaves, "--json").out)
    assert (report["images"], report["boxes"]["rust"]) == (69, 23)
    assert json.loads(cli("trainer", "data", "check", leaves / "test", "--json").out)["splits"].keys() == {"test"}
    assert "one class each, where" in cli("trainer", "fit", "--data", leaves, "--out", tmp_path, code=1).err
    assert "with boxes, where" in cli("trainer", "leaf", "--data", scenes, "--out", tmp_path, code=1).err


@given(st.integers(0, 10_000), st.integers(3, 6))
def test_scores_match_scikit_learns(seed, classes):
    random, names = np.random.default_rng(seed), list("abcdef"[:classes])
    truth = np.concatenate([np.arange(classes), random.integers(classes, size=30)])
    probabilities = random.dirichlet(np.ones(classes), len(truth))
    samples = [Sample(None, Size(1, 1), "test", None, np.array([label]), None) for label in truth]
    ours, answers = score_classes(samples, probabilities, names), probabilities.argmax(axis=1)

    report = metrics.classification_report(truth, answers, target_names=names, output_dict=True, zero_division=0)
    for name, row in {**ours.classes, "macro avg": ours.mean, "weighted avg": ours.weighted}.items():
        assert [row.precision, row.recall, row.f1, row.images] == pytest.approx(list(report[name].values()))
    for average, auc in (
        ("macro", ours.mean.auc),
        ("weighted", ours.weighted.auc),
        ("micro", ours.mean_roc["micro"].auc),
        (None, [row.auc for row in ours.classes.values()]),
    ):
        assert auc == pytest.approx(metrics.roc_auc_score(truth, probabilities, multi_class="ovr", average=average))
    assert (ours.accuracy, ours.confusion) == (report["accuracy"], metrics.confusion_matrix(truth, answers).tolist())
