"""Ways in which a camera's frame goes wrong. They are made otherwise than those that the export measures with."""

import cv2
import numpy as np


def _bytes(values):
    return np.clip(values, 0, 255).round().astype(np.uint8)


def _noise(pixels, rng, sigma):
    return sigma * rng.standard_normal(pixels.shape, np.float32)


def exposed(pixels, stops):
    """Light changes by a factor before the camera's gamma, not after it."""
    return cv2.LUT(pixels, _bytes(255 * ((np.arange(256) / 255) ** 2.2 * 2.0**stops) ** (1 / 2.2)))


def dusk(pixels, rng, light):
    return _bytes(pixels * np.float32([1.15, 1, 0.85]) * light + _noise(pixels, rng, 2.5))


def flare(pixels, rng, share):
    return _bytes(pixels * np.float32(1 - share) + np.float32([225, 240, 245]) * share)


def _convolved(pixels, kernel):
    return cv2.filter2D(pixels, -1, np.float32(kernel) / kernel.sum())


def defocused(pixels, rng, radius):
    """`radius` is in pixels of a frame 640 wide, as all lengths here are."""
    side = 2 * round(radius * max(pixels.shape) / 640) + 1
    return _convolved(pixels, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (side, side)))


def smeared(pixels, rng, length):
    reach, angle = round(length * max(pixels.shape) / 1280), rng.uniform(0, np.pi)
    end = np.rint(reach * np.array([np.cos(angle), np.sin(angle)])).astype(int)
    line = cv2.line(np.zeros((2 * reach + 1,) * 2, np.uint8), (reach - end).tolist(), (reach + end).tolist(), 1)
    return _convolved(pixels, line)


def faded(pixels, rng, saturation):
    grey = pixels.mean(axis=2, keepdims=True, dtype=np.float32)
    return _bytes(grey + saturation * (pixels - grey))


def muddied(pixels, rng, share, centre=None):
    """A soft-edged ellipse of uneven brown over about `share` of the frame. `centre` is in fractions of it."""
    height, width, _ = pixels.shape
    x, y = centre or rng.uniform(0.3, 0.7, 2)
    across, down = np.linspace(-x, 1 - x, width, dtype=np.float32), np.linspace(-y, 1 - y, height, dtype=np.float32)
    distance = np.hypot(across, down[:, None]) / np.float32(np.sqrt(share / np.pi))
    cover = np.clip((1.08 - distance) / 0.16, 0, 1)[..., None]
    shade = cv2.resize(np.float32(rng.uniform(0.7, 1.3, (3, 4))), (width, height), interpolation=cv2.INTER_CUBIC)
    mud = shade[..., None] * np.float32([45, 65, 90]) + _noise(pixels, rng, 1)
    return _bytes(pixels * (1 - cover) + mud * cover)


SPOILINGS = {
    "underexposed, stops": (lambda pixels, rng, stops: exposed(pixels, -stops), (1.5, 3, 4.5, 7)),
    "dusk with noise, share of light": (dusk, (0.5, 0.35, 0.17, 0.06)),
    "overexposed, stops": (lambda pixels, rng, stops: exposed(pixels, stops), (1, 2, 3, 5)),
    "flare, share": (flare, (0.3, 0.5, 0.75, 0.9)),
    "defocused, radius": (defocused, (2, 3.5, 6, 11)),
    "motion blur, length": (smeared, (6, 13, 22, 40)),
    "faded, saturation": (faded, (0.5, 0.25, 0.1, 0)),
    "mud, share of frame": (muddied, (0.15, 0.35, 0.6, 1.5)),
}
