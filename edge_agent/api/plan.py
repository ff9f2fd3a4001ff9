"""The spray plan for one frame."""

from typing import Literal

from pydantic import BaseModel, Field

MOST_LISTED = 1000  # detections in a reply; the plan is made from all that were found


class KeepDry(BaseModel):
    """Milliseconds from the frame's capture, with the valve delay taken off."""

    nozzle: int
    open_ms: float
    close_ms: float


class Window(KeepDry):
    late: bool


class Unsprayed(BaseModel):
    detection: int = Field(description="An index into `detections`.")
    reason: Literal["crop", "section_off", "outside_boom"]
    covered: float = Field(description="The share of the weed's box that is sprayed all the same.")
    unseen: bool = Field(False, description="With `crop`: none was found, but the lane is unseen and may hide one.")


class SprayPlan(BaseModel):
    windows: list[Window] = []
    keep_dry: list[KeepDry] = []
    unseen: list[KeepDry] = Field([], description="When, within `seen_ms`, a lane is blind or out of view.")
    shared: dict[int, list[str]] = Field({}, description="By nozzle: the cameras that see the rest of its lane.")
    unsprayed: list[Unsprayed] = []
    seen_ms: tuple[float, float] | None = Field(None, description="When the boom is over ground that this frame shows.")
    reason: Literal["standing still", "reversing"] | None = None
