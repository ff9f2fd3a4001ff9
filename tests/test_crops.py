"""No class is sprayed on a guess."""

import pytest

from edge_agent.bundles.bundle import open_bundle
from edge_agent.bundles.manifest import CHECK_IMAGE
from edge_agent.errors import WeedsightError
from exporters.checkpoint import load_checkpoint
from groundtruth.crops import choose_crops
from tests.bundles import COLOUR, MONO, RELEASED, edited
from tests.helpers import RIG


@pytest.mark.parametrize(
    ("names", "crops"),
    [
        (["crop: zea mays", "weed: amaranthus", "weed: UNSPECIFIED"], ["crop: zea mays"]),
        (
            ["Crop:Glycine max", "crop: zea mays (seedling)", "thistle"],
            ["Crop:Glycine max", "crop: zea mays (seedling)"],
        ),
        (["weed: volunteer crop", "weed: lolium"], []),
        (["Weeds"], []),
        (["grassy_weed", "BroadleafWeed", "pigweed", "weed2"], []),
    ],
)
def test_names_that_leave_no_doubt(names, crops):
    assert choose_crops(names, None) == crops


@pytest.mark.parametrize("name", ["soy_plant", "maize", "non-weed", "NotWeed", "crop and weed", "0", "Unkraut"])
def test_a_class_that_may_be_a_crop_is_asked_about(name):
    with pytest.raises(WeedsightError, match=f"so {name} would be sprayed.*--crop NAME.*--crop none"):
        choose_crops([name, "caruru_weed"], None)
    assert choose_crops([name, "caruru_weed"], ["None"]) == []


def test_none_overrides_a_record_and_is_never_taken_for_a_class():
    assert choose_crops(["crop", "weed"], ["none"], ["crop"]) == []
    with pytest.raises(WeedsightError, match="ambiguous"):
        choose_crops(["none", "weed"], ["none"])


def test_training_asks_before_it_starts(cli, scenes, tmp_path):
    error = cli("trainer", "fit", "--data", scenes, "--rename", "crop=soy", "--out", tmp_path / "run", code=1).err
    assert "soy would be sprayed" in error
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("model", [MONO, RELEASED / "mono.pt"])
def test_a_released_models_guess_of_no_crop_is_not_exported_again(cli, tmp_path, model):
    export = ("edge-export", model, "--format", "onnx", "--out", tmp_path / "b")
    assert "soy_plant would be sprayed" in cli(*export, code=1).err
    cli(*export, "--crop", "none")
    assert open_bundle(tmp_path / "b").manifest.known_crops == []


def test_a_checkpoint_remembers_that_there_is_no_crop(tmp_path):
    old = load_checkpoint(RELEASED / "mono.pt")
    type(old)(old.model, old.names, old.input, crops=[]).save(tmp_path / "new.pt")
    assert (old.crops, load_checkpoint(tmp_path / "new.pt").crops) == (None, [])


def test_a_released_bundle_with_no_crop_detects_but_plans_no_spray(cli, tmp_path):
    def detect(bundle, *options, code=0):
        return cli("edge-agent", "detect", MONO / CHECK_IMAGE, "--model", bundle, *options, code=code)

    planning = ("--rig", RIG, "--speed-mps", 1)
    assert '"detections"' in detect(MONO).out
    assert "does not say which of soy_plant, grassy_weed is the crop" in detect(MONO, *planning, code=1).err
    assert '"spray"' in detect(edited(MONO, tmp_path / "mended", crops=["soy_plant"]), *planning).out
    assert '"spray"' in detect(edited(MONO, tmp_path / "weeds", classes=["pigweed", "grassy_weed"]), *planning).out


def test_a_released_bundle_with_weedcocos_names_gains_its_crop(tmp_path):
    bundle = edited(COLOUR, tmp_path / "b", classes=["crop: zea mays", "weed: lolium"], crops=[])
    assert open_bundle(bundle).manifest.crop_ids == (0,)
