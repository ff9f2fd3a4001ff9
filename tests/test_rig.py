import numpy as np
import pytest

from edge_agent.api import Rig, Size
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import project
from edge_agent.spraying.plan import lanes_in_frame
from edge_agent.spraying.rig import pixels_to_ground, read_rig
from tests.helpers import RIG, write_files
from tests.world import photograph

FRAME = Size(1752, 1064)
PATCH = [[-0.4, 0.9], [0.5, 0.8], [0.4, 0.2], [-0.3, 0.3]]
PROBES = np.array([[0, 0.5], [-0.55, 0.15], [0.7, 1.0]])


def by_points(ground=PATCH):
    points = ", ".join(
        f"{{pixel = {pixel}, ground_m = {spot}}}"
        for pixel, spot in zip(photograph(PATCH, FRAME).tolist(), ground, strict=True)
    )
    return f'[camera]\nframe = "{FRAME}"\npoints = [{points}]\n\n[boom]' + RIG.read_text().split("[boom]")[1]


def rig_from(text, folder):
    return read_rig(write_files(folder, {"rig.toml": text}) / "rig.toml")


@pytest.mark.parametrize(
    "text",
    [RIG.read_text(), "\ufeff" + RIG.read_text().replace("\n", "\r\n"), by_points()],
    ids=["angles", "notepad", "points"],
)
@pytest.mark.parametrize("frame", [FRAME, Size(876, 532)])
def test_pixels_land_on_the_ground_that_they_show(text, frame, tmp_path):
    rig = rig_from(text, tmp_path)
    assert project(pixels_to_ground(rig.camera, frame), photograph(PROBES, frame)) == pytest.approx(PROBES, abs=1e-4)
    assert Rig.model_validate_json(rig.model_dump_json()) == rig  # as /info gives it


def test_lanes_are_drawn_where_the_nozzles_pass():
    (near, far), on_the_line = (
        lanes_in_frame(rig := read_rig(RIG), rig.camera, FRAME)[4],
        photograph([0.25, 0.6], FRAME),
    )
    assert np.interp(on_the_line[1], [far[1], near[1]], [far[0], near[0]]) == pytest.approx(on_the_line[0], abs=0.2)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("tilt_deg = 25", "tilt_deg = 75", "horizon"),
        ("height_m = 1.1", "height_m = 0", "camera.height_m"),
        ("height_m = 1.1", "height_m = 110", "camera.height_m"),
        ("height_m = 1.1", "height_m = 1,1", "line 2"),
        ("height_m = 1.1", "", "give height_m"),
        ("nozzles = 6", "nozzles = 0", "boom.nozzles"),
        ("min_open_ms", "min_opn_ms", "boom.min_opn_ms"),
        ("margin_m = 0.05", "margin_m = nan", "boom.margin_m"),
        ("behind_camera_m = 0.8", "behind_camera_m = -3", "ahead of all the ground"),
    ],
)
def test_an_impossible_rig_is_refused_at_start_up(cli, tmp_path, old, new, cause):
    write_files(tmp_path, {"rig.toml": RIG.read_text().replace(old, new)})
    assert cause in cli("edge-agent", "serve", "--rig", tmp_path / "rig.toml", "--port", 0, code=1).err


@pytest.mark.parametrize(
    ("ground", "frame", "cause"),
    [
        ([[-right, ahead] for right, ahead in PATCH], FRAME, "mirrored"),
        ([[0, 0], [1, 1], [2, 2], [0, 1]], FRAME, "on a line"),
        (PATCH, Size(640, 480), "measured in a 1752x1064 frame"),
    ],
)
def test_points_that_cannot_be_right_are_refused(tmp_path, ground, frame, cause):
    with pytest.raises(WeedsightError, match=cause):
        pixels_to_ground(rig_from(by_points(ground), tmp_path).camera, frame)
