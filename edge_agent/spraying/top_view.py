"""A camera's frames as they would look from straight above."""

import cv2
import numpy as np

from edge_agent.api import CameraMount, Size
from edge_agent.frames import Pixels
from edge_agent.spraying.coverage import rows_seen
from edge_agent.spraying.odometry import Places
from edge_agent.spraying.rig import to_pixels


class TopView:
    """Square pixels on the ground, with ahead at the top. Of a tilted view, it keeps the near and sharp part."""

    def __init__(self, camera: CameraMount, frame: Size, pixels: int) -> None:
        """`pixels` is about how many the view has in all."""
        ahead, lefts, rights = rows_seen(camera, frame)
        used = rights - lefts <= 2 * (rights - lefts).min()
        left, right, near, far = lefts[used].min(), rights[used].max(), ahead[used].min(), ahead[used].max()
        self.pixel_m = float(np.sqrt((right - left) * (far - near) / pixels))
        self.size = Size(round((right - left) / self.pixel_m), round((far - near) / self.pixel_m))
        self.centre, self.length_m = complex(left + right, near + far) / 2, float(far - near)
        self._first_pixel = complex(left + self.pixel_m / 2, far - self.pixel_m / 2)
        ground = self.to_ground(np.add.outer(1j * np.arange(self.size.height), np.arange(self.size.width)))
        shares = to_pixels(camera, frame, np.stack([ground.real, ground.imag], axis=-1)) / frame
        self.in_frame = np.asarray(((shares >= 0) & (shares <= 1)).all(axis=-1))
        self._shares = shares.astype(np.float32)

    def of(self, pixels: Pixels) -> Pixels:
        """`pixels` may be a reduced copy of the frame."""
        while pixels.shape[1] >= 2 * self.size.width:  # one big step would skip most of the texture
            pixels = np.asarray(cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2)), np.uint8)
        x, y = (self._shares[..., axis] * pixels.shape[1 - axis] - 0.5 for axis in (0, 1))
        return np.asarray(cv2.remap(pixels, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), np.uint8)

    def to_ground(self, points: Places) -> Places:
        """From column + row * 1j."""
        return self._first_pixel + self.pixel_m * np.conj(points)

    def from_ground(self, places: Places) -> Places:
        return np.conj(places - self._first_pixel) / self.pixel_m
