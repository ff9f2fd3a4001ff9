"""Boards rendered through lenses whose formulas the product does not have."""

from dataclasses import dataclass

import cv2
import numpy as np
import pytest

from edge_agent.api import Size
from edge_agent.frames import encode_jpeg
from edge_agent.spraying.calibration.board import draw_sheet
from edge_agent.spraying.rig import read_rig, to_ground, to_pixels
from tests.helpers import RIG, write_files

FRAME, CENTRE = Size(1280, 720), np.array([646, 355])
SHEET_PIXEL_M = 0.001
SHEET = cv2.resize(np.asarray(draw_sheet()), (420, 297), interpolation=cv2.INTER_AREA)
# From the angle off the axis to the distance from the picture's centre, and back.
LENSES = {
    "equisolid": (lambda angle: np.sin(angle / 2), lambda radius: 2 * np.arcsin(radius)),
    "stereographic": (lambda angle: np.tan(angle / 2), lambda radius: 2 * np.arctan(radius)),
    "rectilinear": (np.tan, np.arctan),
}
CORNERS = [(0.07, 0.1), (0.93, 0.1), (0.07, 0.9), (0.93, 0.9)]
SPOTS = [(0.5, 0.5), *CORNERS, (0.5, 0.2), (0.5, 0.8), (0.15, 0.5), (0.85, 0.5)]
PROBES = np.stack(np.meshgrid(np.linspace(0, 1280, 17), np.linspace(0, 720, 9)), axis=-1)


def turn(*degrees):
    return cv2.Rodrigues(np.radians(degrees, dtype=float))[0]


@dataclass
class Camera:
    """120 degrees across. The world is right, ahead and up, from the ground below it."""

    lens: str = "equisolid"
    height_m: float = 0.7
    tilt_deg: float = 5

    def rays(self, pixels):
        radius_at, angle_at = LENSES[self.lens]
        offsets = (pixels - CENTRE) @ [1, 1j] * radius_at(np.radians(60)) / 640
        sideways = np.tan(angle_at(abs(offsets))) * np.exp(1j * np.angle(offsets))
        in_camera = np.stack([sideways.real, -sideways.imag, -np.ones(sideways.shape)], axis=-1)
        return in_camera @ (turn(0, 0, 2) @ turn(self.tilt_deg, -1.5, 0)).T

    def ground(self, pixels):
        rays = self.rays(pixels)
        return rays[..., :2] * self.height_m / -rays[..., 2:]

    def photos(self, folder, spots=SPOTS, held=2, seed=0):
        rng = np.random.default_rng(seed)
        rays = self.rays(np.stack(np.meshgrid(np.arange(0.5, 1280), np.arange(0.5, 720)), axis=-1))
        rays = cv2.resize(rays.astype(np.float32), None, fx=2, fy=2)
        poses = [
            (turn(0, 0, rng.uniform(-25, 25) if index else 0), [*self.ground(np.multiply(spot, FRAME)), -self.height_m])
            for index, spot in enumerate(spots)
        ]
        poses += [(turn(30, 25 * side, 10), [0.15 * side, 0, -0.45]) for side in (1, -1)[:held]]
        files = {}
        for index, (turned, place) in enumerate(poses):
            on_sheet = np.array([[1 / SHEET_PIXEL_M, 0, 209.5], [0, -1 / SHEET_PIXEL_M, 148], [0, 0, 1]])
            x, y, depth = cv2.split(cv2.transform(rays, on_sheet @ np.linalg.inv(np.c_[turned[:, :2], place])))
            fine = cv2.remap(SHEET, x / depth, y / depth, cv2.INTER_LINEAR, borderValue=110)
            grey = cv2.GaussianBlur(cv2.resize(fine, FRAME, interpolation=cv2.INTER_AREA), (3, 3), 0.6)
            noisy = (20 + 0.8 * grey + 2 * rng.standard_normal(grey.shape, np.float32)).astype(np.uint8)
            files[f"{index:02}.jpg"] = encode_jpeg(cv2.cvtColor(noisy, cv2.COLOR_GRAY2BGR))
        return write_files(folder, files)


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    return sorted(Camera().photos(tmp_path_factory.mktemp("photos")).iterdir())


def error_m(rig_file, truth, which=0):
    camera = read_rig(rig_file).all_cameras[which]
    ground = to_ground(camera, FRAME, PROBES)
    assert to_pixels(camera, FRAME, ground) == pytest.approx(PROBES, abs=0.01)
    worst = np.linalg.norm(ground - [camera.right_m, 0] - truth.ground(PROBES), axis=-1).max()
    print(f"{truth}: {100 * worst:.2f} cm at worst")
    return worst


def test_a_120_degree_fisheye_is_right_to_a_centimetre_and_the_rest_of_the_rig_stays(cli, photos, tmp_path):
    plain = "height_m = 0.8\ntilt_deg = 0\nhfov_deg = 120\n"
    cameras = f'[[cameras]]\nname = "a"\n{plain}\n[[cameras]]\nname = "b"  # the new one\nright_m = 2\n{plain}'
    rig = write_files(tmp_path, {"rig.toml": f"{cameras}\n[boom]{RIG.read_text().split('[boom]')[1]}"}) / "rig.toml"
    before = read_rig(rig)
    assert error_m(rig, Camera(), 1) > 0.25
    said = cli("edge-agent", "calibrate", *photos, "--rig", rig, "--out", rig, "--camera", "b").out
    assert error_m(rig, Camera(), 1) < 0.01
    assert "Likely error: 0." in said
    assert (read_rig(rig).cameras[0], read_rig(rig).boom) == (before.cameras[0], before.boom)
    assert "# the new one" in rig.read_text()


def test_a_120_degree_rectilinear_lens_is_right_to_a_centimetre(cli, tmp_path):
    truth = Camera("rectilinear", 0.6, 8)
    cli("edge-agent", "calibrate", truth.photos(tmp_path / "photos"), "--rig", RIG, "--out", tmp_path / "new.toml")
    assert error_m(tmp_path / "new.toml", truth) < 0.01


def test_photos_that_cannot_give_a_right_rig_are_refused(cli, photos, tmp_path):
    def refusal(*given):
        return cli("edge-agent", "calibrate", *given, "--rig", RIG, "--out", tmp_path / "new.toml", code=1).err

    picture = cv2.imread(str(photos[0]))
    columns, rows = np.meshgrid(np.arange(1280, dtype=np.float32), np.arange(720, dtype=np.float32))
    bent = cv2.remap(picture, columns, rows + 5 * np.sin(columns / 40), cv2.INTER_LINEAR)
    others = {"bare.jpg": picture * 0 + 99, "small.jpg": picture[::2, ::2], "bent.jpg": bent}
    others |= {f"{copy}.jpg": picture for copy in range(4)}
    write_files(tmp_path, {name: encode_jpeg(pixels) for name, pixels in others.items()})
    assert "Give 5 to 40 photos" in refusal(*photos[:2])
    assert "not found in the first photo" in refusal(tmp_path / "bare.jpg", *photos[:5])
    assert "small.jpg is 640x360" in refusal(photos[0], tmp_path / "small.jpg", *photos[1:5])
    assert "bent.jpg most" in refusal(photos[0], *photos[5:9], tmp_path / "bent.jpg")
    assert "Add photos with the board there" in refusal(photos[0], *tmp_path.glob("?.jpg"))
    assert not (tmp_path / "new.toml").exists()


def test_the_board_prints_on_a3(cli, tmp_path):
    cli("edge-agent", "calibrate", "--board", tmp_path / "board.pdf")
    assert b"/MediaBox [ 0 0 1190.55" in (tmp_path / "board.pdf").read_bytes()
    assert "already exists" in cli("edge-agent", "calibrate", "--board", tmp_path / "board.pdf", code=1).err
