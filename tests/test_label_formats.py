"""Label sets as other tools write them and people keep them. Each is read right, or refused by name."""

import io
import json
import zipfile

import cv2
import numpy as np
import pytest
from faster_coco_eval.core import mask
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from edge_agent.errors import WeedsightError
from groundtruth.loading import load, load_usable
from groundtruth.readers.shapes import turned
from tests.helpers import write_files
from tests.test_readers import CONFIG, EXPECTED, IMAGE, LABELS, boxes_of, coco, voc, yolo

PNG = cv2.imencode(".png", np.zeros((100, 200), np.uint8))[1].tobytes()
NAMES = {"classes.txt": "crop\nweed\n"}
SWAPPED = "1 0.25 0.5 0.1 0.2\n0 0.75 0.25 0.2 0.1\n"
CROP = {"label": "crop", "points": [[60, 60], [40, 40]], "shape_type": "rectangle"}
WEED = {"label": "weed", "points": [[130, 20], [170, 22], [150, 30]], "shape_type": "polygon"}
CROP_BOX = '<box label="crop" xtl="40" ytl="40" xbr="60" ybr="60"/>'
WEED_BOX = '<box label="weed" xtl="130" ytl="20" xbr="170" ybr="30"/>'
UPRIGHT_WEED = [145, 5, 155, 45]  # turned by 90 degrees, it is the weed of EXPECTED


def labelme(*shapes, image="a.jpg"):
    return json.dumps({"shapes": shapes or [CROP, WEED], "imagePath": image, "imageWidth": 200, "imageHeight": 100})


def cvat(shapes=CROP_BOX + WEED_BOX, name="a.jpg", more=""):
    return f'<annotations>\n<image name="{name}" width="200" height="100" {more}>\n{shapes}</image></annotations>'


def coco_with(**weed):
    crop = {"image_id": 7, "category_id": 3, "bbox": [40, 40, 20, 20]}
    return {"a.json": coco(annotations=[crop, {"image_id": 7, "category_id": 90, **weed}]), "a.jpg": IMAGE}


def voc_with(weed):
    return {"a.xml": voc(objects=EXPECTED[:1]).replace("</annotation>", f"{weed}</annotation>"), "a.jpg": IMAGE}


def weed_mask():
    pixels = np.zeros((100, 200), np.uint8, order="F")
    pixels[20:30, 130:170] = 1
    return {"size": [100, 200], "counts": mask.encode(pixels)["counts"].decode()}


def heic():
    Image.new("RGB", (200, 100)).save(file := io.BytesIO(), "HEIF")
    return file.getvalue()


SAME_SET = {
    "labelme": {"a.json": labelme(), "a.jpg": IMAGE},
    "labelme, moved and renamed": {"json/b.json": labelme(image="..\\old\\a.jpg"), "photos/b.jpg": IMAGE},
    "labelme, a circle, a plant in parts and a keypoint": {
        "a.json": labelme(
            {"label": "crop", "points": [[50, 50], [56, 58]], "shape_type": "circle"},
            WEED | {"points": [[130, 20], [140, 20], [135, 25]], "group_id": 1},
            WEED | {"points": [[160, 30], [170, 30], [165, 25]], "group_id": 1},
            {"label": "stem", "points": [[50, 50]], "shape_type": "point"},
        ),
        "a.jpg": IMAGE,
    },
    "cvat": {"annotations.xml": cvat(), "images/a.jpg": IMAGE},
    "cvat, turned": {
        "annotations.xml": cvat(
            '<ellipse label="crop" cx="50" cy="50" rx="10" ry="10" rotation="30"/><tag label="wet"/>'
            '<box label="weed" xtl="145" ytl="5" xbr="155" ybr="45" rotation="270"/>'
        ),
        "images/a.jpg": IMAGE,
    },
    "cvat, a mask and a polygon": {
        "annotations.xml": cvat(
            '<mask label="crop" rle="0, 400" left="40" top="40" width="20" height="20"/>'
            '<polygon label="weed" points="130,20;170,22;150,30"/>'
        ),
        "images/a.jpg": IMAGE,
    },
    "cvat for video": {
        "annotations.xml": f'<annotations><track label="crop">{CROP_BOX}</track><track label="weed">{WEED_BOX}'.replace(
            "<box", '<box frame="3"'
        )
        + '<box frame="4" outside="1"/></track></annotations>',
        "images/frame_000003.PNG": PNG,
    },
    "coco polygons": coco_with(segmentation=[[130, 20, 140, 20, 135, 25], [160, 30, 170, 30, 165, 25]]),
    "coco polygons, empty bbox": coco_with(bbox=[], segmentation=[[130, 20, 170, 22, 150, 30]]),
    "coco mask": coco_with(segmentation=weed_mask()),
    "coco mask as runs": coco_with(segmentation={"size": [100, 200], "counts": [13020, *[10, 90] * 39, 10, 3070]}),
    "coco, turned": coco_with(bbox=[145, 5, 10, 40], attributes={"rotation": 90.0}),
    "coco with keypoints": {f"annotations/{kind}_default.json": coco() for kind in ("instances", "person_keypoints")}
    | {"images/a.jpg": IMAGE},
    "coco with masks": {"a.json": coco(), "images/a.jpg": IMAGE, "previews/a.jpg": IMAGE, "masks/a.png": PNG},
    "voc, turned": {
        "a.xml": voc(objects=[EXPECTED[0], ("weed", UPRIGHT_WEED)]).replace(
            "</object>\n</a",
            "<attributes><attribute><name>rotation</name><value>90</value></attribute></attributes></object></a",
        ),
        "a.jpg": IMAGE,
    },
    "rolabelimg": voc_with(
        "<object><name>weed</name><robndbox><cx>150</cx><cy>25</cy><w>10</w><h>40</h><angle>1.570796</angle>"
        "</robndbox></object>"
    ),
    "voc in gbk": {"a.xml": f'<?xml version="1.0" encoding="GBK"?><!-- 杂草 -->{voc()}'.encode("gbk"), "a.jpg": IMAGE},
    "voc in utf-16": {"a.xml": voc().encode("utf-16"), "a.jpg": IMAGE},
    "voc with masks": {"Annotations/a.xml": voc(), "JPEGImages/a.jpg": IMAGE, "SegmentationClass/a.png": PNG},
    "keypoints": yolo(f"{CONFIG}kpt_shape: [1, 2]", LABELS.replace("\n", " .7 .3\n")),
    "keypoints with no kpt_shape": yolo(labels=LABELS.replace("\n", " .7 .3 2 0 0 0\n")),
    "another letter case": {"Classes.TXT": "crop\nweed", "IMG_1.JPG": IMAGE, "img_1.txt": LABELS},
    "the image's whole name": NAMES | {"a.jpg": IMAGE, "a.jpg.txt": LABELS},
    "numbered names": {"classes.txt": "0: crop\n1: weed", "a.jpg": IMAGE, "a.txt": LABELS},
    "labels under another name": NAMES | {"photos/a.jpg": IMAGE, "masks/a.png": PNG, "yolo/a.txt": LABELS},
    "previews": yolo() | {"images/train/previews/a.jpg": IMAGE, "images/train/a_mask.png": PNG},
    "masks": NAMES | {"images/a.jpg": IMAGE, "images/a.png": PNG, "labels/a.txt": LABELS, "masks/a.png": PNG},
    "unpacked in a folder": {f"archive/{name}": content for name, content in yolo().items()},
    "one file saved as voc too": NAMES | {"a.jpg": IMAGE, "a.txt": LABELS, "a.xml": voc()},
    "heic": NAMES | {"a.HEIC": heic(), "a.txt": LABELS},
    "a raw twin": NAMES | {"a.JPG": IMAGE, "raw/a.DNG": b"raw", "a.txt": LABELS},
}


@pytest.mark.parametrize("files", SAME_SET.values(), ids=SAME_SET)
def test_every_layout_gives_the_same_set(files, tmp_path):
    dataset = load([write_files(tmp_path, files)])
    assert (dataset.names, boxes_of(dataset), dataset.problems) == (["crop", "weed"], EXPECTED, [])
    assert dataset.samples[0].image.suffix != ".png"


def workbook(strings):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", strings)
    return file.getvalue()


def by_month(labels):
    return {"may/a.jpg": IMAGE, "june/b.jpg": IMAGE, **labels}


REFUSED = {
    "coco in fractions": (coco_with(bbox=[0.65, 0.2, 0.2, 0.1]), r"annotations\[1\] is in fractions"),
    "voc in fractions": ({"a.xml": voc(objects=[("weed", [0.1, 0.2, 0.3, 0.4])]), "a.jpg": IMAGE}, "in fractions"),
    "coco with an angle": (coco_with(bbox=[150, 25, 10, 40, 90]), "no angle"),
    "coco keypoints alone": (coco_with(keypoints=[150, 25, 2]), "Points alone"),
    "keypoints like a polygon": (yolo(labels="1 .75 .25 .2 .1 .7 .26"), "look like boxes with keypoints"),
    "other keypoints than declared": (yolo(f"{CONFIG}kpt_shape: [2, 2]", "1 .75 .25 .2 .1 .7 .26"), "by kpt_shape"),
    "a cuboid": ({"a.xml": cvat('<cuboid label="weed"/>'), "a.jpg": IMAGE}, r"a\.xml:3: <cuboid>"),
    "labelme, cut off": (by_month({"may/a.json": labelme(), "june/b.json": "{"}), "not valid LabelMe JSON"),
    "one frame for two drives": (
        {
            "a.json": coco(images=[{"id": 7, "file_name": "x/a.jpg"}, {"id": 8, "file_name": "y/a.jpg"}]),
            "x/a.jpg": IMAGE,
        },
        "is one of them missing",
    ),
    "two formats": (by_month({"may/a.xml": voc(), "june/b.json": labelme()}), "LabelMe JSON labels in a Pascal VOC"),
    "two lists for one folder": (yolo() | {"classes.txt": "weed\ncrop"}, "number the classes differently"),
    "a folder with no list": (
        {"x/classes.txt": "crop\nweed", "y/classes.txt": "weed\ncrop", "z/a.txt": LABELS, "z/a.jpg": IMAGE},
        "has no class list",
    ),
    "an empty list": (NAMES | {"x/classes.txt": "", "x/a.txt": LABELS, "x/a.jpg": IMAGE}, "classes.txt is empty"),
    "an empty split": ({"train.json": coco(), "val.json": "", "a.jpg": IMAGE}, "val.json is not valid JSON"),
    "avif": (yolo() | {"images/train/b.avif": b"x", "images/train/c.avif": b"x"}, "2 of the photos"),
    "yolo with no names": (by_month({"may/a.txt": LABELS}), "no data.yaml or classes.txt"),
    "label studio": (by_month({"all.json": '[{"result": [{"type": "rectanglelabels"}]}]'}), "Label Studio JSON"),
    "via": (by_month({"via.json": '{"a.jpg1": {"regions": [{"shape_attributes": {}}]}}'}), "VGG Image Annotator"),
    "create ml": (by_month({"all.json": '[{"annotations": [{"coordinates": {}}]}]'}), "box or outline labels"),
    "boxes in a csv": (by_month({"all.csv": "image,label,xmin,ymin,xmax,ymax\na.jpg,weed,1,1,9,9"}), "CSV box labels"),
    "sizes in a csv": (by_month({"all.csv": "Plot 4\nimage;label;x;y;w;h\na.jpg;weed;1;1;9;9"}), "CSV box labels"),
    "a spreadsheet": (by_month({"all.xlsx": workbook("<t>a.jpg</t><t>rust</t><t>b.jpg</t>")}), "may hold labels"),
    "boxes in a list": (by_month({"all.txt": "may/a.jpg 1,1,9,9,0"}), "listed box labels"),
    "kitti": (by_month({"label_2/a.txt": "weed 0 0 0 1 1 9 9"}), r"a\.txt may hold labels"),
    "classes in json": (by_month({"all.json": '{"a.jpg": "rust", "b.jpg": "scab"}'}), "may hold labels"),
    "masks alone": ({"images/a.jpg": IMAGE, "annotations/a.png": PNG}, "holds no labels"),
}


@pytest.mark.parametrize(("files", "cause"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_read_right_is_refused_by_name(files, cause, tmp_path):
    with pytest.raises(WeedsightError, match=cause):
        load_usable([write_files(tmp_path, files)])


def test_frames_in_folders_by_month_are_no_leaves_even_where_leaves_are_asked_for(tmp_path):
    write_files(tmp_path, by_month({"may/a.json": labelme(), "june/b.json": labelme(image="b.jpg")}))
    assert load([tmp_path]).box_counts() == {"crop": 2, "weed": 2}
    with pytest.raises(WeedsightError, match="holds frames with boxes"):
        load([tmp_path], task="classify")


@pytest.mark.parametrize(
    "lists",
    [
        {"north/classes.txt": "crop\nweed", "south/classes.txt": "weed\ncrop"},
        {"classes.txt": "crop\nweed", "south/obj.names": "Weed\nCrop"},
        {"north/classes.txt": "crop\nweed", "south/data.yaml": "names: [weed, crop]"},
        {"data.yaml": "train: [north, south]\nnames: [crop, weed]", "south/data.yaml": "names: [weed, crop]"},
        {"north/data.yaml": "names: [crop, weed]", "south/data.yaml": "names: [weed, crop]"},
        {"data.yaml": "train: north\nval: south\nnames: [crop, weed]", "south/classes.txt": "weed\ncrop"},
    ],
)
def test_each_folders_own_class_list_numbers_its_labels(lists, tmp_path):
    files = {"north/a.jpg": IMAGE, "north/a.txt": LABELS, "south/a.jpg": IMAGE, "south/a.txt": SWAPPED}
    dataset = load_usable([write_files(tmp_path, files | lists)])
    assert (dataset.names, [one.class_ids.tolist() for one in dataset.samples]) == (["crop", "weed"], [[0, 1]] * 2)


DARKNET = {f"obj/{name}.{kind}": one for name in ("a", "b", "c.1") for kind, one in (("jpg", IMAGE), ("txt", LABELS))}
DEVKIT = {
    f"VOC2007/{place}/{name}.{kind}": one
    for name in ("a", "b", "c.1")
    for place, kind, one in (("JPEGImages", "jpg", IMAGE), ("Annotations", "xml", voc()))
}


@pytest.mark.parametrize(
    "files",
    [
        DARKNET
        | {"obj.data": "train = data/one.txt\rvalid=data/test.txt\nnames = data/x.names", "x.names": "crop\nweed"}
        | {"one.txt": "data/obj/a.jpg\ndata/obj/c.1.jpg", "test.txt": "data/obj/b.jpg"},
        DARKNET | NAMES | {"Training.TXT": "C:\\set\\obj\\A.JPG\r\nc.1\r\n", "valid_list.txt": "./obj/b.jpg"},
        DEVKIT | {"VOC2007/imagesets/main/Train.txt": "a\nc.1", "VOC2007/imagesets/main/Validation.txt": "\ufeffb.jpg"},
        DEVKIT
        | {"VOC2007/ImageSets/Main/trainval.txt": "a\nb\nc.1", "VOC2007/ImageSets/Main/weed_val.txt": "b  1"}
        | {"VOC2007/ImageSets/Segmentation/val.txt": "a", "training notes.txt": "Went well."},
    ],
)
def test_split_lists_count_however_they_are_spelt(files, tmp_path):
    dataset = load([write_files(tmp_path, files)])
    assert {one.image.stem: one.split for one in dataset.samples} == {"a": "train", "b": "val", "c.1": "train"}
    assert (len(dataset.samples), dataset.problems) == (3, [])


@pytest.mark.parametrize("labels", [yolo(), NAMES | {"labels/train/a.txt": LABELS}], ids=["yaml", "classes.txt"])
@pytest.mark.parametrize(
    ("link", "target"), [("images", "x"), ("images/train", "x/train"), ("images/train/a.jpg", "x/train/a.jpg")]
)
def test_links_to_images_and_folders_work(labels, link, target, tmp_path):
    write_files(tmp_path, {"x/train/a.jpg": IMAGE})
    root = write_files(tmp_path / "set", {name: one for name, one in labels.items() if not name.endswith(".jpg")})
    (root / link).parent.mkdir(parents=True, exist_ok=True)
    (root / link).symlink_to(tmp_path / target)
    (root / "labels" / "loop").symlink_to(root)
    assert boxes_of(load_usable([root])) == EXPECTED
    (tmp_path / "x").rename(tmp_path / "unmounted")
    with pytest.raises(WeedsightError, match=r"not exist|No such file"):
        load_usable([root])


def test_labels_are_found_where_a_link_leads_and_a_second_way_in_counts_once(tmp_path):
    write_files(tmp_path, {f"x/{name}": content for name, content in yolo().items()} | {"set/data.yaml": CONFIG})
    (tmp_path / "set/images").symlink_to(tmp_path / "x/images")
    assert boxes_of(load([tmp_path / "set"])) == EXPECTED
    root = write_files(tmp_path / "voc", {"june/a.xml": voc(), "june/a.jpg": IMAGE})
    (root / "latest").symlink_to(root / "june")
    assert boxes_of(load_usable([root])) == EXPECTED


def test_a_folder_with_no_labels_is_bare_ground_only_if_it_says_so(tmp_path):
    files = NAMES | {
        "a/1.jpg": IMAGE,
        "a/1.txt": LABELS,
        "a/2.jpg": IMAGE,
        "to do/3.jpg": IMAGE,
        "background/4.jpg": IMAGE,
    }
    dataset = load([write_files(tmp_path, files)])
    assert [(one.image.stem, len(one.boxes)) for one in dataset.samples] == [("1", 2), ("2", 0), ("4", 0)]
    assert "3.jpg: no image of this folder has a label file" in str(dataset.problems[1])


def test_batches_from_cvat_and_coco_are_both_read_and_one_set_in_both_formats_once(tmp_path):
    write_files(tmp_path, {"x/set.json": coco(), "x/a.jpg": IMAGE, "x/annotations.xml": cvat()})
    assert boxes_of(load_usable([tmp_path])) == EXPECTED
    write_files(tmp_path, {"y/annotations.xml": cvat(), "y/images/a.jpg": IMAGE})
    assert load_usable([tmp_path]).box_counts() == {"crop": 2, "weed": 2}


def test_a_cvat_project_gives_its_splits_and_its_file_is_data_too(tmp_path):
    files = {
        "annotations.xml": cvat(more='subset="Validation"'),
        "images/Train/a.jpg": PNG,
        "images/Validation/a.jpg": IMAGE,
    }
    (sample,) = load([write_files(tmp_path, files) / "annotations.xml"]).samples
    assert (sample.split, sample.image.parent.name) == ("val", "Validation")


@given(st.floats(-360, 360), st.integers(1, 90), st.integers(1, 90))
def test_a_turned_box_is_the_one_around_opencvs_corners(degrees, width, height):
    corners = cv2.boxPoints(((width / 2, height / 2), (width, height), degrees))
    assert turned((0, 0, width, height), degrees) == pytest.approx([*corners.min(0), *corners.max(0)], abs=1e-3)
