"""The rig file: the cameras, and the boom."""

from typing import Annotated

from pydantic import BeforeValidator, Field, model_validator

from edge_agent.api.size import Size
from edge_agent.api.table import Table
from edge_agent.errors import WeedsightError


def _parse_size(value: object) -> object:
    try:
        return Size.parse("x".join(map(str, value)) if isinstance(value, list | tuple) else str(value))
    except WeedsightError as error:
        raise ValueError(str(error)) from error


class GroundPoint(Table):
    pixel: tuple[float, float]
    ground_m: tuple[float, float]  # right of, and ahead of, the point below the camera


class CameraMount(Table):
    """Either height, tilt and field of view, or four measured points in a frame of a stated size."""

    name: str = Field("camera", min_length=1, max_length=60)
    right_m: float = Field(0, ge=-50, le=50)  # of the boom's centre
    source: str | None = Field(None, exclude=True, repr=False)  # a URL may hold a password
    height_m: Annotated[float, Field(gt=0, le=20)] | None = None
    tilt_deg: Annotated[float, Field(gt=-90, lt=90)] | None = None
    hfov_deg: Annotated[float, Field(ge=5, le=170)] | None = None
    frame: Annotated[Size, BeforeValidator(_parse_size)] | None = None
    points: tuple[GroundPoint, GroundPoint, GroundPoint, GroundPoint] | None = None
    latency_ms: float = Field(0, ge=0, le=5000)

    @model_validator(mode="after")
    def _is_described_once(self) -> "CameraMount":
        angles = (self.height_m, self.tilt_deg, self.hfov_deg)
        if self.points is None and None in angles:
            raise ValueError("give height_m, tilt_deg and hfov_deg, or else frame and four points")
        if self.points is not None and (self.frame is None or angles != (None, None, None)):
            raise ValueError("points need frame, and take the place of height_m, tilt_deg and hfov_deg")
        return self


class Boom(Table):
    nozzles: int = Field(ge=1, le=512, strict=True)
    spacing_m: float = Field(gt=0, le=3)
    behind_camera_m: float = Field(ge=-20, le=20)
    valve_delay_ms: float = Field(ge=0, le=2000)
    min_open_ms: float = Field(20, gt=0, le=2000)
    margin_m: float = Field(ge=0, le=0.9)
    crop_buffer_m: float = Field(ge=0, le=0.9)


class Rig(Table):
    camera: CameraMount | None = None
    cameras: tuple[CameraMount, ...] = ()
    boom: Boom

    @model_validator(mode="after")
    def _has_cameras(self) -> "Rig":
        if bool(self.camera) == bool(self.cameras):
            raise ValueError("give either one [camera], or a [[cameras]] for each of several")
        if len({camera.name for camera in self.cameras}) < len(self.cameras):
            raise ValueError("each of the [[cameras]] needs a name of its own")
        return self

    @property
    def all_cameras(self) -> tuple[CameraMount, ...]:
        return (self.camera,) if self.camera else self.cameras
