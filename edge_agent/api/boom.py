"""What the operator asks of the boom's controller, and what that says about itself. The agent passes both on."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from edge_agent.api.replies import FAINT_CONF, Motion, Sections, Speed

Mode = Literal["off", "spot", "blanket"]
MotionSource = Literal["gps", "speed", "pictures"]
GroundState = Literal["weed", "clean", "crop", "unknown"]


class BoomCommand(BaseModel):
    """What is left out stays as it is. A command is carried out whole, or not at all."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    mode: Mode | None = None
    sections: Sections | None = None
    conf: float | None = Field(None, ge=FAINT_CONF, le=1, description="The evidence from which a weed is sprayed.")
    test: bool | None = Field(None, description="Start or stop opening each nozzle in turn. Only while off and still.")
    job: str | None = Field(None, max_length=200, description='Begin this job, or carry it on. "" begins one by date.')
    as_of: float | None = Field(
        None, description="`clock_s` of the state that the operator saw. An old one is refused."
    )

    @model_validator(mode="after")
    def _asks_for_something(self) -> "BoomCommand":
        if not self.model_dump(exclude_none=True, exclude={"as_of"}):
            raise ValueError("give mode, sections, conf, test or job")
        return self


class JobTotals(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    name: str
    covered_m2: float = Field(0, description="Passed by nozzles that were switched on, in spot or blanket.")
    sprayed_m2: float = 0
    unseen_m2: float = Field(0, description="The part of the covered area that no frame had shown in time.")
    used_l: float | None = Field(None, description="Null unless the rig gives the nozzles' flow.")
    saved_l: float | None = Field(None, description="Against a blanket over the covered area.")
    weeds: int = 0
    no_motion_s: float = Field(0, description="Time in spot or blanket with the speed unknown. It adds to no area.")


class BoomStatus(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    mode: Mode
    safe_state: Literal["off", "on"]
    outputs: Literal["gpio", "serial", "none"] = Field(description="With none, it only shows what it would do.")
    sections: Sections
    conf: float
    testing: int | None = Field(description="The nozzle that the test has come to.")
    open: list[bool] = Field(description="By nozzle: whether it was open at any time since the last report.")
    ground: list[GroundState] = Field(description="What each nozzle is over.")
    speed_mps: Speed | None
    motion_from: MotionSource | None
    problems: list[Annotated[str, Field(max_length=2000)]]
    job: JobTotals


class BoomView(BaseModel):
    status: BoomStatus | None = Field(description="Null unless the controller has reported within the last second.")
    reason: str | None = Field(description="Why there is no status.")
    clock_s: float


class BoomReport(BaseModel):
    """From the controller, several times a second."""

    controller: str = Field(max_length=64, description="New at each start, so that no command outlives its controller.")
    status: BoomStatus
    motion: Motion | None = Field(None, description="For the cameras, unless it came from /speed.")
    answers: dict[int, str | None] = Field({}, description="By command: why it was refused, or null if it was done.")


class BoomOrders(BaseModel):
    """The agent's reply to a report."""

    commands: dict[int, BoomCommand] = {}
    conf: float = Field(description="The threshold of the agent's cameras.")
    posted: Motion | None = Field(None, description="The newest post to /speed, given once.")
    posted_age_s: float = 0
