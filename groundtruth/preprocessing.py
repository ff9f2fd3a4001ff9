"""--top-down and --nir-red, as the steps that a model records."""

from pathlib import Path

import numpy as np

from edge_agent.api import NO_PREPROCESSING, Bands, Preprocessing, Rig, Size, TopDown
from edge_agent.errors import WeedsightError
from edge_agent.imaging.geometry import corners_of, project
from edge_agent.spraying.rig import pixels_to_ground, read_rig


def preprocessing_from(
    rig_file: Path | None, nir_red: str | None, frame: Size, recorded: Preprocessing = NO_PREPROCESSING
) -> Preprocessing:
    """The steps that the command line asks for, and otherwise those that the model records."""
    return Preprocessing(
        top_down=top_down_for(read_rig(rig_file), frame) if rig_file else recorded.top_down,
        bands=parse_bands(nir_red) if nir_red else recorded.bands,
    )


def top_down_for(rig: Rig, frame: Size) -> TopDown:
    camera = rig.all_cameras[0]
    # A lens's distortion stays in the view: boxes go back to the frame by this same matrix.
    ground = project(pixels_to_ground(camera, frame), corners_of(np.array([0, 0, *frame])))
    (left, near), (right, far) = ground.min(axis=0), ground.max(axis=0)
    width, depth = right - left, far - near
    to_view = np.array([[1 / width, 0, -left / width], [0, -1 / depth, far / depth], [0, 0, 1]])
    matrix = to_view @ pixels_to_ground(camera, frame) @ np.diag([*frame, 1])
    view = Size(round(max(frame) * width / max(width, depth)), round(max(frame) * depth / max(width, depth)))
    return TopDown(frame=frame, view=view, matrix=(matrix / matrix[2, 2]).tolist())


def parse_bands(text: str) -> Bands:
    channels = [part.strip() for part in text.lower().split(",")]
    if len(channels) != 2 or len(set(channels) & set("rgb")) != 2:
        raise WeedsightError(f"--nir-red takes two different channels out of r, g and b, such as b,r, not '{text}'.")
    return Bands.model_validate({"nir": channels[0], "red": channels[1]})
