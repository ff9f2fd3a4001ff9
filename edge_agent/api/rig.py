"""The rig file: the cameras, the boom, and what `edge-agent spray` is wired to."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from edge_agent.api.size import Size
from edge_agent.api.table import Table
from edge_agent.errors import WeedsightError


def _parse_size(value: object) -> object:
    try:
        return Size.parse("x".join(map(str, value)) if isinstance(value, list | tuple) else str(value))
    except WeedsightError as error:
        raise ValueError(str(error)) from error


def _optional(default: object, **limits: Any) -> Any:
    """A key that /info leaves out while it has its default, as clients refuse a rig with a key that they don't know."""
    return Field(default, exclude_if=lambda value: value == default, **limits)


class GroundPoint(Table):
    pixel: tuple[float, float]
    ground_m: tuple[float, float]  # right of, and ahead of, the point below the camera


class Lens(Table):
    """OpenCV's fisheye model, which fits narrow lenses too. Lengths are in pixels of the camera's `frame`."""

    focal_px: tuple[Annotated[float, Field(gt=0)], Annotated[float, Field(gt=0)]]
    centre_px: tuple[float, float]
    distortion: tuple[float, float, float, float]


class CameraMount(Table):
    """Where a camera is and what it sees: by height and angles, or by marks measured on the ground."""

    name: str = _optional("camera", min_length=1, max_length=60)
    right_m: float = _optional(0, ge=-50, le=50)  # of the boom's centre
    ahead_m: float = _optional(0, ge=-20, le=20)  # of the line that `behind_camera_m` is measured from
    source: str | None = Field(None, exclude=True, repr=False)  # a URL may hold a password
    height_m: Annotated[float, Field(gt=0, le=20)] | None = None
    tilt_deg: Annotated[float, Field(gt=-90, lt=90)] | None = None
    roll_deg: float = _optional(0, ge=-60, le=60)  # the lens leans to the right
    yaw_deg: float = _optional(0, ge=-20, le=20)  # the frame's top is turned to the right
    hfov_deg: Annotated[float, Field(ge=5, le=170)] | None = None
    lens: Lens | None = _optional(None)
    frame: Annotated[Size, BeforeValidator(_parse_size)] | None = None
    points: Annotated[tuple[GroundPoint, ...], Field(min_length=4, max_length=100)] | None = None
    latency_ms: float = Field(0, ge=0, le=5000)

    @model_validator(mode="after")
    def _is_described_once(self) -> "CameraMount":
        angles = (self.height_m, self.tilt_deg, self.hfov_deg)
        if self.points is None and None in (self.height_m, self.tilt_deg, self.lens or self.hfov_deg):
            raise ValueError("give height_m, tilt_deg and hfov_deg, or else frame and four or more points")
        if self.points and (self.frame is None or angles != (None, None, None) or self.roll_deg or self.yaw_deg):
            raise ValueError("points need frame, and take the place of height_m and the angles")
        if self.lens and (self.frame is None or self.hfov_deg):
            raise ValueError("a lens needs frame, and takes the place of hfov_deg")
        return self


class Boom(Table):
    nozzles: int = Field(ge=1, le=512, strict=True)
    spacing_m: float = Field(gt=0, le=3)
    behind_camera_m: float = Field(ge=-20, le=20)
    behind_axle_m: float = _optional(0, ge=-20, le=20)  # the unsteered axle: in a turn, all else also moves sideways
    valve_delay_ms: float = Field(ge=0, le=2000)
    min_open_ms: float = Field(20, gt=0, le=2000)
    margin_m: float = Field(ge=0, le=0.9)
    crop_buffer_m: float = Field(ge=0, le=0.9)
    target: Literal["weeds", "all"] = _optional("weeds")

    def protects(self, model_has_crops: bool) -> bool:
        """Whether crops are kept dry, and with them all ground that may hide one."""
        return model_has_crops and self.target == "weeds" and self.crop_buffer_m > 0


Baud = Annotated[int, Field(ge=1200, le=4_000_000)]


class Valves(Table):
    """A GPIO line for each nozzle from the left, or a microcontroller on a serial port."""

    gpio: tuple[str, ...] = ()
    active_low: bool | None = None
    serial: str | None = None
    baud: Baud = 115_200
    flow_l_min: Annotated[float, Field(gt=0, le=100)] | None = None  # of one open nozzle

    @field_validator("gpio", mode="before")
    @classmethod
    def _are_named(cls, lines: object) -> object:
        if isinstance(lines, list | tuple):
            if any(str(line).strip().isdigit() for line in lines):
                raise ValueError('a number could be a pin or a line, so write the name, such as "GPIO17" or "PAC.06"')
            if twice := next((line for line in lines if lines.count(line) > 1), None):
                raise ValueError(f"{twice} is given twice")
        return lines

    @model_validator(mode="after")
    def _has_one_way(self) -> "Valves":
        if bool(self.gpio) == bool(self.serial):
            raise ValueError("give either gpio, with a line for each nozzle, or serial")
        if self.gpio and self.active_low is None:  # a wrong guess would open every valve
            raise ValueError("gpio needs active_low: true if a low line opens its valve, as on many relay boards")
        if self.serial and self.active_low is not None:
            raise ValueError("active_low is for gpio; with serial, the board decides")
        if self.serial and not self.serial.startswith("/"):
            raise ValueError('serial is a port, such as "/dev/ttyACM0"')
        return self


class Gps(Table):
    """Where NMEA sentences come from, and where the antenna is."""

    source: str
    baud: Baud = 9600
    latency_ms: float = Field(0, ge=0, le=500)
    still_below_mps: float = Field(0.15, ge=0, le=1)
    ahead_of_boom_m: float = Field(0, ge=-30, le=30)
    right_m: float = Field(0, ge=-30, le=30)

    @field_validator("source")
    @classmethod
    def _is_a_port_or_address(cls, source: str) -> str:
        form = re.fullmatch(r"/\S.*|(?:tcp://(?:[\w.-]+|\[[0-9a-fA-F:]+\])|udp://[\w.-]+):([0-9]+)/?", source)
        if not form or not 0 < int(form[1] or 1) < 1 << 16:
            raise ValueError('write a port such as "/dev/ttyUSB0", or "tcp://HOST:PORT", or "udp://0.0.0.0:PORT"')
        return source


class Rig(Table):
    camera: CameraMount | None = None
    cameras: tuple[CameraMount, ...] = _optional(())
    boom: Boom
    valves: Valves | None = _optional(None)
    gps: Gps | None = _optional(None)

    @model_validator(mode="after")
    def _is_wired_to_fit(self) -> "Rig":
        if self.valves and self.valves.gpio and len(self.valves.gpio) != self.boom.nozzles:
            raise ValueError(f"valves.gpio has {len(self.valves.gpio)} lines for {self.boom.nozzles} nozzles")
        if self.valves and self.gps and self.valves.serial == self.gps.source:
            raise ValueError("the valves and the GPS are on the same port")
        return self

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
