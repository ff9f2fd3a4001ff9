"""The spray plan for one frame."""

from typing import Literal

from pydantic import BaseModel, Field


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


class SprayPlan(BaseModel):
    windows: list[Window] = []
    keep_dry: list[KeepDry] = []
    unsprayed: list[Unsprayed] = []
    seen_ms: tuple[float, float] | None = Field(None, description="When the boom is over ground that this frame shows.")
    reason: Literal["standing still", "reversing"] | None = None
