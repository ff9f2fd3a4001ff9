import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_agent.errors import WeedsightError
from edge_agent.frames import encode_jpeg
from groundtruth.loading import load, load_usable
from tests.helpers import write_files

IMAGE = encode_jpeg(np.zeros((100, 200, 3), np.uint8))
LABELS = "0 0.25 0.5 0.1 0.2\n1 0.75 0.25 0.2 0.1\n"
EXPECTED = [("crop", [40, 40, 60, 60]), ("weed", [130, 20, 170, 30])]
CONFIG = "train: images/train\nnames: [crop, weed]\n"


def yolo(config=CONFIG, labels=LABELS):
    return {"data.yaml": config, "images/train/a.jpg": IMAGE, "labels/train/a.txt": labels}


def coco(file_name="a.jpg", **changes):
    document = {
        "images": [{"id": 7, "file_name": file_name, "width": 200, "height": 100}],
        "categories": [{"id": 3, "name": "crop"}, {"id": 90, "name": "weed"}],
        "annotations": [
            {"image_id": 7, "category_id": 3, "bbox": [40, 40, 20, 20]},
            {"image_id": 7, "category_id": 90, "bbox": [130, 20, 40, 10]},
        ],
    }
    return json.dumps(document | changes)


def voc(width=200, objects=EXPECTED):
    boxes = "".join(
        f"<object><name>{name}</name><bndbox><xmin>{x1}</xmin><ymin>{y1}</ymin><xmax>{x2}</xmax><ymax>{y2}</ymax>"
        "</bndbox></object>\n"
        for name, (x1, y1, x2, y2) in objects
    )
    size = f"<size><width>{width}</width><height>100</height></size>"
    return f"<annotation><filename>old.png</filename>{size}\n{boxes}</annotation>"


def boxes_of(dataset):
    (sample,) = dataset.samples
    return [
        (dataset.names[class_id], box)
        for class_id, box in zip(sample.class_ids, sample.boxes.round(2).tolist(), strict=True)
    ]


ROBOFLOW_CATEGORIES = [
    {"id": 0, "name": "plants", "supercategory": "none"},
    {"id": 3, "name": "crop", "supercategory": "plants"},
    {"id": 90, "name": "weed", "supercategory": "plants"},
]
SAME_SET = {
    "yolo": yolo(),
    "names as a map": yolo("train: images/train\nnames:\n  1: weed\n  0: crop\n"),
    "stale path": yolo(f"path: /home/someone/else\n{CONFIG}"),
    "windows path": yolo("train: C:\\sets\\beet\\images\\train\nnames: [crop, weed]"),
    "bom, crlf, blanks": yolo("\ufeff" + CONFIG, "\ufeff" + LABELS.replace("\n", "\r\n\r\n").strip()),
    "polygons": yolo(labels="0 .2 .4 .3 .4 .25 .6\n1 .65 .2 .85 .2 .85 .3 .65 .3"),
    "oriented boxes": yolo(labels="0 .25 .4 .3 .5 .25 .6 .2 .5\n1 .7 .2 .85 .22 .8 .3 .65 .28"),
    "strays": yolo() | {"labels/train/classes.txt": "crop\nweed", "images/train/._a.jpg": "x", ".DS_Store": "x"},
    "roboflow": {
        "data.yaml": "train: ../train/images\nnc: 2\nnames: ['crop', 'weed']",
        "train/images/a.JPG": IMAGE,
        "train/labels/a.txt": LABELS,
    },
    "image list": yolo("train: train.txt\nnames: [crop, weed]") | {"train.txt": "./images/train/a.jpg\n"},
    "labelimg": {"train/classes.txt": "crop\nweed\n", "train/a.jpg": IMAGE, "train/a.txt": LABELS},
    "coco": {"annotations/instances_train2017.json": coco(), "train2017/a.jpg": IMAGE, "val2017/a.jpg": IMAGE},
    "coco from roboflow": {"train/_annotations.coco.json": coco(categories=ROBOFLOW_CATEGORIES), "train/a.jpg": IMAGE},
    "coco from windows": {"train.json": coco("D:\\frames\\a.jpg"), "frames/a.jpg": IMAGE},
    "voc": {"train/a.xml": voc(), "train/a.jpg": IMAGE},
    "voc devkit": {"Annotations/a.xml": voc(), "JPEGImages/a.jpg": IMAGE, "ImageSets/Main/train.txt": "a\n"},
}


@pytest.mark.parametrize("files", SAME_SET.values(), ids=SAME_SET)
def test_every_layout_gives_the_same_set(files, tmp_path):
    dataset = load([write_files(tmp_path, files)])
    assert (dataset.names, boxes_of(dataset), dataset.problems) == (["crop", "weed"], EXPECTED, [])
    assert dataset.samples[0].split == "train"


@pytest.mark.parametrize(
    ("line", "severity", "cause"),
    [
        ("2 .5 .5 .1 .1", "error", "class 2"),
        ("1 .5 .5 .1", "error", "found 3 numbers"),
        ("1 0,5 0,5 0,1 0,1", "error", "decimal points"),
        ("1 100 50 20 20", "error", "fractions"),
        ("1 nan .5 .1 .1", "error", "fractions"),
        ("1 .5 .5 0 .1", "warning", "empty"),
        ("1 1.5 .5 .1 .1", "warning", "outside"),
        ("0 0.25 0.5 0.1 0.2", "warning", "repeats"),
    ],
)
def test_a_bad_line_is_reported_and_costs_no_other_box(line, severity, cause, tmp_path):
    dataset = load([write_files(tmp_path, yolo(labels=f"{LABELS}\n{line}"))])
    (problem,) = dataset.problems
    assert (problem.severity, problem.file, problem.line) == (severity, str(tmp_path / "labels/train/a.txt"), 4)
    assert cause in problem.message
    assert boxes_of(dataset) == EXPECTED


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.xml": voc(width=400), "a.jpg": IMAGE}, "labelled at 400x100"),
        ({"a.xml": voc(objects=[("weed", ["", 1, 2, 3])]), "a.jpg": IMAGE}, r"a\.xml:2: <bndbox>"),
        ({"a.xml": voc()[:-5], "a.jpg": IMAGE}, "not valid XML"),
        ({"set.json": coco("b.jpg"), "a.jpg": IMAGE}, "'b.jpg' is not in"),
        ({"set.json": coco(), "x/a.jpg": IMAGE, "y/a.jpg": IMAGE}, "could be"),
        ({"set.json": coco(categories=[]), "a.jpg": IMAGE}, "category 3"),
        (yolo("train: images/train\nnc: 3\nnames: [crop, weed]"), "nc is 3"),
        (yolo("train: nowhere/at/all\nnames: [crop, weed]"), "do not exist"),
        ({"train.json": coco(), "val.json": coco()[:60], "a.jpg": IMAGE}, "val.json is not valid JSON"),
        (yolo(labels=""), "no image has a box"),
        ({"a.jpg": IMAGE}, "holds no labels"),
    ],
)
def test_an_unusable_set_is_refused_with_its_cause(files, cause, tmp_path):
    with pytest.raises(WeedsightError, match=cause):
        load_usable([write_files(tmp_path, files)])


def test_names_with_accents_or_spaces_valid_for_val_and_bare_ground(tmp_path):
    files = yolo("train: images/train\nvalid: images/valid\nnames: [sugar beet, Chénopode]")
    dataset = load([write_files(tmp_path, files | {"images/valid/b.jpg": IMAGE, "labels/valid/b.txt": ""})])
    assert (dataset.box_counts(), dataset.problems) == ({"sugar beet": 1, "Chénopode": 1}, [])
    assert [(sample.split, len(sample.boxes)) for sample in dataset.samples] == [("train", 2), ("val", 0)]


def test_a_class_name_cannot_drive_the_terminal(cli, tmp_path):
    write_files(tmp_path, yolo('train: images/train\nnames: ["\\e[2Jcrop", "[red]weed"]'))
    shown = cli("trainer", "data", "check", tmp_path).out
    assert "\\x1b[2Jcrop" in shown
    assert "[red]weed" in shown


def test_sets_join_by_class_name(tmp_path):
    beet = {"a.xml": voc(objects=[("Weed", [1, 1, 9, 9]), ("Sugar beet", [20, 20, 30, 30])]), "a.jpg": IMAGE}
    paths = [write_files(tmp_path / "one", yolo()), write_files(tmp_path / "two", beet)]
    assert load(paths, ["sugarbeet=crop"]).box_counts() == {"crop": 2, "weed": 2}
    with pytest.raises(WeedsightError, match="'maize' is not a class"):
        load(paths, ["maize=crop"])


@given(
    st.lists(
        st.tuples(st.integers(0, 150), st.integers(0, 60), st.integers(1, 50), st.integers(1, 40)),
        min_size=1,
        unique=True,
    )
)
def test_the_three_formats_agree_on_any_boxes(tmp_path_factory, boxes):
    expected = [("weed", [x, y, x + width, y + height]) for x, y, width, height in boxes]
    lines = "\n".join(f"1 {(x + w / 2) / 200} {(y + h / 2) / 100} {w / 200} {h / 100}" for x, y, w, h in boxes)
    annotations = [{"image_id": 7, "category_id": 90, "bbox": box} for box in boxes]
    for files in (
        yolo(labels=lines),
        {"a.json": coco(annotations=annotations), "a.jpg": IMAGE},
        {"a.xml": voc(objects=expected), "a.jpg": IMAGE},
    ):
        assert boxes_of(load([write_files(tmp_path_factory.mktemp("set"), files)])) == expected
