import numpy as np
import pytest

from edge_agent.api import Rig, Size
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import project
from edge_agent.spraying.plan import lanes_in_frame
from edge_agent.spraying.rig import check_source_frame, pixels_to_ground, read_rig
from tests.helpers import RIG, write_files
from tests.world import photograph

FRAME = Size(1752, 1064)
PATCH = [[-0.4, 0.9], [0.5, 0.8], [0.4, 0.2], [-0.3, 0.3]]
MORE_MARKS = [[0.1, 0.6], [-0.1, 0.4]]
PROBES = np.array([[0, 0.5], [-0.55, 0.15], [0.7, 1.0]])


def by_points(ground=PATCH):
    pixels = photograph([*PATCH, *MORE_MARKS][: len(ground)], FRAME).tolist()
    points = ", ".join(f"{{pixel = {pixel}, ground_m = {spot}}}" for pixel, spot in zip(pixels, ground, strict=True))
    return f'[camera]\nframe = "{FRAME}"\npoints = [{points}]\n\n[boom]' + RIG.read_text().split("[boom]")[1]


def rig_from(text, folder):
    return read_rig(write_files(folder, {"rig.toml": text}) / "rig.toml")


@pytest.mark.parametrize(
    "text",
    [RIG.read_text(), "\ufeff" + RIG.read_text().replace("\n", "\r\n"), by_points(), by_points(PATCH + MORE_MARKS)],
    ids=["angles", "notepad", "points", "six points"],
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
        ("height_m = 1.1", "height_m = 1,1", "line 2"),
        ("height_m = 1.1", "", "give height_m"),
        ("height_m = 1.1", "height_m = 110", "is 110, but must be 20 or less. It is in metres."),
        ("height_m = 1.1", 'height_m = "1.1 m"', "must be a bare number"),
        ("nozzles = 6", "nozzles = 0", "boom.nozzles is 0, but must be 1 or more."),
        ("nozzles = 6", "", "boom.nozzles is missing."),
        ("min_open_ms", "min_opn_ms", "boom.min_opn_ms is not a setting. Did you mean min_open_ms?"),
        ("[boom]", "[boom]\nlatency_ms = 5", "under the wrong heading"),
        ("[boom]", '[boom]\ntarget = "weed"', "must be 'weeds' or 'all'"),
        ("[camera]", "[[camera]]", "[[cameras]] above each of several"),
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
        ([[-0.4, 0.9], [0.5, 0.8], [0.4, 0.2], [-0.3, 0.03]], FRAME, "No camera could see"),
        ([*PATCH, [0.1, 0.7], MORE_MARKS[1]], FRAME, "Point 5 fits the others least"),
        (PATCH, Size(640, 480), "measured in a 1752x1064 frame"),
    ],
)
def test_points_that_cannot_be_right_are_refused(tmp_path, ground, frame, cause):
    with pytest.raises(WeedsightError, match=cause):
        pixels_to_ground(rig_from(by_points(ground), tmp_path).camera, frame)


def test_a_source_is_held_to_the_rigs_frame_or_else_to_the_models_shape():
    camera, model = read_rig(RIG).camera, Size(640, 384)
    for frame in (Size(1280, 720), FRAME, Size(1920, 1200)):
        check_source_frame(camera, frame, model)
    with pytest.raises(WeedsightError, match='add frame = "640x480"'):
        check_source_frame(camera, Size(640, 480), model)
    measured = camera.model_copy(update={"frame": Size(640, 480)})
    check_source_frame(measured, Size(1280, 960), model)
    with pytest.raises(WeedsightError, match="measured in a 640x480 frame"):
        check_source_frame(measured, Size(1280, 720), model)


def test_a_released_rig_is_given_out_with_the_keys_that_released_clients_know():
    given = read_rig(RIG).model_dump()
    assert list(given) == ["camera", "boom"]
    assert list(given["camera"]) == ["height_m", "tilt_deg", "hfov_deg", "frame", "points", "latency_ms"]
    assert len(given["boom"]) == 7
