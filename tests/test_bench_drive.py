"""`bench drive` and `edge-agent detect` on drives over generated ground, with the real starter."""

import json

import numpy as np
import pytest

from bench.drive.recordings import find_recordings
from bench.drive.track import read_track
from edge_agent.api import Size
from edge_agent.errors import WeedsightError
from edge_agent.frames import encode_jpeg
from tests.helpers import write_files
from tests.panning import FPS, NOZZLES, RIG_TEXT, VIEW_M, Ground, write_video
from tests.world import gps_sentences

GROUND = Ground.generated(4, Size(640, 360), crops=0, weeds=6)
STOPS_M = GROUND.stops_m(1.5, 3.5)


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("drive") / "pan.mp4", map(GROUND.view, STOPS_M))


@pytest.fixture
def drive(cli, tmp_path):
    def run(source, *options, rig=RIG_TEXT, code=0):
        rig_file = write_files(tmp_path, {"rig.toml": rig}) / "rig.toml"
        outcome = cli("bench", "drive", source, "--rig", rig_file, "--threads", 1, "--json", *options, code=code)
        return outcome.err if code else json.loads(outcome.out)

    return run


def nmea_track(folder, scale=1, seconds=None):
    times = np.arange(len(STOPS_M)) / FPS
    speeds = np.gradient(STOPS_M, times) * scale
    lines = [gps_sentences(36_000 + at, 0, 0, speed, 0) for at, speed in zip(times[::3], speeds[::3], strict=True)]
    return write_files(folder, {"log.nmea": b"".join(map(b"".join, lines[:seconds]))}) / "log.nmea"


@pytest.mark.parametrize("has_track", [False, True])
def test_a_video_at_a_changing_speed_gives_its_length_and_wets_the_weeds(drive, video, tmp_path, has_track):
    result = drive(video, "--out", tmp_path / "out", *(["--track", nmea_track(tmp_path)] if has_track else []))
    assert (result["frames"], result["warnings"]) == (len(STOPS_M), [])
    assert result["metres"] == pytest.approx(STOPS_M[-1], rel=0.005)
    assert all(GROUND.are_wet(result["wet"], place).mean() >= 0.85 for place in (0, 0.5, 1))
    wet_m = sum(one["to_m"] - one["from_m"] for one in result["wet"])
    assert result["wet_share"] == pytest.approx(wet_m / NOZZLES / (STOPS_M[-1] + VIEW_M * 9 / 16), rel=0.03)
    assert result["wet_share"] < 0.2
    assert json.loads((tmp_path / "out/drive.json").read_text()) == result
    assert "data:image/jpeg;base64,/9j/" in (tmp_path / "out/report.html").read_text()


def test_a_wrong_speed_a_short_track_and_a_backward_camera_are_caught(drive, video, tmp_path):
    assert "Either the speed is wrong" in drive(video, "--track", nmea_track(tmp_path, 1.3))["warnings"][0]
    backwards = write_video(tmp_path / "back.mp4", (GROUND.view(at)[::-1, ::-1].copy() for at in STOPS_M[:12]))
    assert "mounted backwards" in drive(backwards, "--track", nmea_track(tmp_path))["warnings"][0]
    result = drive(backwards)
    assert "mounted backwards" in result["warnings"][0]
    assert "Check --track-offset" in drive(backwards, "--track", nmea_track(tmp_path, seconds=2), code=1)


def test_frames_that_do_not_overlap_need_a_track(drive, tmp_path):
    frames = {f"{index}.jpg": encode_jpeg(GROUND.view(0.645 * index)) for index in range(4)}
    assert "Give a --track" in drive(write_files(tmp_path / "apart", frames), code=1)
    assert "is not a video" in drive(write_files(tmp_path, {"x.mp4": "words"}) / "x.mp4", code=1)


def labelled_set(root):
    """Two weeds that the model can't find are labelled too: one on bare soil, and one inside a crop."""
    ground = Ground.generated(3, Size(640, 360), crops=1, weeds=4)
    crop = ground.boxes[ground.class_ids == 0][1]
    ground.pixels[530:570, :70] = ground.pixels[530:570, :70].mean(axis=(0, 1))
    made_up = [[30, 545, 40, 555], np.tile((crop[:2] + crop[2:]) / 2, 2) + np.array([-5, -5, 5, 5])]
    boxes, class_ids = np.vstack([ground.boxes, made_up]), np.r_[ground.class_ids, 1, 1]
    files, images, labels = {}, [], []
    for index, along_m in enumerate(np.linspace(0, ground.length_m, 9)):
        files[name := f"<b>plot/{2 * index}.jpg"] = encode_jpeg(ground.view(along_m))
        images.append({"id": index, "file_name": name, "width": 640, "height": 360})
        in_frame = (boxes - np.array([0, 1, 0, 1]) * ground.top_row(along_m)).clip(0, (640, 360) * 2)
        for (x1, y1, x2, y2), class_id in zip(in_frame.tolist(), class_ids.tolist(), strict=True):
            if y2 - y1 > 3:
                box = [x1, y1, x2 - x1, y2 - y1]
                labels.append({"id": len(labels), "image_id": index, "category_id": class_id, "bbox": box})
    categories = [{"id": 0, "name": "maize"}, {"id": 1, "name": "broad_weed"}]
    files["labels.json"] = json.dumps({"images": images, "annotations": labels, "categories": categories})
    return write_files(root, files), int(class_ids.sum())


def test_labels_count_each_weed_once_and_explain_each_miss(drive, tmp_path):
    data, weeds = labelled_set(tmp_path / "set")
    result = drive(data, "--out", tmp_path / "out")
    scores, misses = result["scores"], result["misses"]
    assert scores["as set"]["weeds"] == weeds == scores["as set"]["weeds_hit"] + sum(misses.values())
    assert (misses["not detected"] >= 1, misses["late"], misses["unseen"]) == (True, 0, 0)
    assert weeds / 2 < scores["as set"]["weeds_hit"] < scores["perfect boxes"]["weeds_hit"] < weeds
    assert scores["perfect boxes"]["crop_wet_m2"] == 0 < scores["perfect boxes"]["crop_m2"]
    assert scores["spacing 2.4 cm"]["wet_m2"] < scores["spacing 19.2 cm"]["wet_m2"]
    assert "&lt;b&gt;plot" in (tmp_path / "out/report.html").read_text()

    assert drive(data, "--latency-ms", 900)["misses"]["late"] > weeds / 2
    wary = RIG_TEXT.replace("crop_buffer_m = 0.02", "crop_buffer_m = 0.2")
    assert drive(data, rig=wary)["misses"]["shielded by a crop"] > misses["shielded by a crop"]


@pytest.mark.parametrize(
    ("names", "numbers"),
    [(["f9", "f10", "f12"], [0, 1, 3]), (["a", "b", "c"], [0, 1, 2]), (["1700000000", "1700033333"], [0, 1])],
)
def test_a_folders_frames_are_in_counting_order_and_keep_their_gaps(tmp_path, names, numbers):
    write_files(tmp_path, {f"{name}.jpg": encode_jpeg(GROUND.view(0)) for name in names})
    ((recording,), _) = find_recordings(tmp_path, 10, None, None)
    assert [(shot.picture.stem, round(10 * shot.seconds)) for shot in recording] == list(
        zip(names, numbers, strict=True)
    )


@pytest.mark.parametrize(
    "table",
    [
        "time_s,speed_mps,yaw_rate_dps\n5,2,4\n5.5,2,4\n6,2,4\n",
        "\ufeffField 3\r\nTime;Speed (km/h);Heading\r\n"
        "12:00:00;7,2;358\r\n12:00:00,5;7,2;0\r\n12:00:01;7,2;2\r\n;;\r\n",
        "time,speed_mps,course\n6/1/26 12:59:59.5 PM,2,0\n6/1/26 1:00:00 PM,2,2\n6/1/26 1:00:00.5 PM,2,4",
        "timestamp\tspeed_mps\tcourse\n2026-06-01T23:59:59.5Z\t2\t0\n2026-06-02T00:00:00Z\t2\t2\n2026-06-02T00:00:00.5Z\t2\t4",
    ],
)
def test_a_table_as_people_save_it_is_a_track(tmp_path, table):
    readings = read_track(write_files(tmp_path, {"log.csv": table}) / "log.csv")
    assert [(at, *movement) for at, movement in readings] == [pytest.approx((at, 2, 4, 0)) for at in (0, 0.5, 1)]


def test_positions_alone_are_a_track(tmp_path):
    table = "time,lat,lon\n0,52,5\n1,52.00002,5\n2,52.00004,5\n"
    _, movement = read_track(write_files(tmp_path, {"log.csv": table}) / "log.csv")[-1]
    assert movement == pytest.approx((2.225, 0, 0), abs=0.01)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("time,speed\n0,2\n1,2", "speed_mps"),
        ("time,speed_mps\n0,2\n1,fast", "log.csv:3: the speed is 'fast'"),
        ("time,speed_mps\n0,2\n1,2,5", "log.csv:3: there are more cells"),
        ("time,speed_mps\n#DIV/0!,2\n1,2\n2,2", "log.csv:2: the time is"),
        ("time,speed_mps\n1,2\n0,2", "log.csv:3: the time is not later"),
        ("time,speed_mps\n0,200\n1,200", "Check its units"),
        ("time,speed_mps,yaw_rate\n0,2,0\n1,2,0", "yaw_rate_dps"),
        ("$GPRMC,000002.00,V,,,,,,,010626,,,N*7C", "fewer than two readings"),
    ],
)
def test_a_track_that_is_unclear_is_refused(tmp_path, table, cause):
    with pytest.raises(WeedsightError, match=cause):
        read_track(write_files(tmp_path, {"log.csv": table}) / "log.csv")


def test_detect_answers_each_frame_of_a_video_and_says_if_it_breaks_off(cli, tmp_path):
    whole = write_video(tmp_path / "a.avi", map(GROUND.view, STOPS_M[:12]))
    said = cli("edge-agent", "detect", whole, "--threads", 1, "--save", tmp_path / "out").out
    lines = list(map(json.loads, said.splitlines()))
    assert [(line["frame"], round(FPS * line["seconds"])) for line in lines] == [(one, one) for one in range(12)]
    assert all(line["detections"] for line in lines)
    assert (tmp_path / "out/a-000011.jpg").exists()
    cut = write_files(tmp_path, {"cut.avi": whole.read_bytes()[: whole.stat().st_size // 2]}) / "cut.avi"
    assert "breaks off" in cli("edge-agent", "detect", cut, "--threads", 1, code=1).out.splitlines()[-1]
