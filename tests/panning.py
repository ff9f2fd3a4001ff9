"""Drives made by panning a camera, which looks straight down, over one long picture."""

from dataclasses import dataclass

import cv2
import numpy as np

from edge_agent.api import Size
from edge_agent.scenes import make_scene

VIEW_M, NOZZLES, FPS = 1.15, 12, 30
RIG_TEXT = f"""[camera]
height_m = {VIEW_M / 2}
tilt_deg = 0
hfov_deg = 90

[boom]
nozzles = {NOZZLES}
spacing_m = {VIEW_M / NOZZLES}
behind_camera_m = 0.8
valve_delay_ms = 20
min_open_ms = 10
margin_m = 0.03
crop_buffer_m = 0.02
"""


@dataclass
class Ground:
    """Frames laid end to end, the first at the bottom."""

    pixels: np.ndarray
    boxes: np.ndarray
    class_ids: np.ndarray
    frame: Size

    @classmethod
    def of(cls, pictures, boxes, class_ids):
        height, width = pictures[0].shape[:2]
        moved = [one + np.array([0, 1, 0, 1]) * height * above for above, one in enumerate(boxes[::-1])]
        return cls(np.vstack(pictures[::-1]), np.vstack(moved), np.concatenate(class_ids[::-1]), Size(width, height))

    @classmethod
    def generated(cls, scenes, size, **plants):
        made = [make_scene(seed, size, **plants) for seed in range(scenes)]
        return cls.of(*zip(*((one.pixels, one.boxes, one.class_ids) for one in made), strict=True))

    @property
    def pixel_m(self):
        return VIEW_M / self.frame.width

    @property
    def length_m(self):
        return (len(self.pixels) - self.frame.height) * self.pixel_m

    def stops_m(self, slowest_mps, fastest_mps, fps=FPS):
        """Where each frame is taken, as the speed swings to and fro every 3 s."""
        seconds = np.arange(0, self.length_m / slowest_mps, 1 / fps)
        swing = (fastest_mps - slowest_mps) / 2
        along = (slowest_mps + swing) * seconds - swing * 1.5 / np.pi * np.sin(seconds * np.pi / 1.5)
        return along[along <= self.length_m]

    def top_row(self, along_m):
        return (self.length_m - along_m) / self.pixel_m

    def view(self, along_m):
        shift = np.array([[1, 0, 0], [0, 1, -self.top_row(along_m)]])
        return cv2.warpAffine(self.pixels, shift, self.frame, borderMode=cv2.BORDER_REPLICATE)

    def are_wet(self, wet, places=0.5):
        """For each plant: is its middle, or another share of the way along it, in `wet` of the JSON?"""
        x1, y1, x2, y2 = self.boxes.T
        nozzles = (x1 + x2) / 2 / self.frame.width * NOZZLES // 1
        along = (len(self.pixels) - self.frame.height / 2 - y1 - places * (y2 - y1)) * self.pixel_m
        hits = [(nozzles == one["nozzle"]) & (one["from_m"] <= along) & (along <= one["to_m"]) for one in wet]
        return np.reshape(hits, (-1, len(along))).any(axis=0)


def write_video(path, frames, fps=FPS):
    writer = None
    for frame in frames:
        writer = writer or cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"mp4v"), fps, frame.shape[1::-1])
        writer.write(frame)
    writer.release()
    return path
