"""Frame to answer: the one pipeline that training, the export gate and the agent share."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Generic

from edge_agent.api import DEFAULT_CONF, SightLimits, Size, Task
from edge_agent.errors import BadFrameError, BlindFrameError
from edge_agent.frames import Frame, Pixels
from edge_agent.imaging import quality
from edge_agent.imaging.geometry import Floats, Placement
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.heads.base import Found, Head
from edge_agent.inference.runtimes import Runtime

Boxes = quality.Boxes


@dataclass(frozen=True)
class PreparedFrame:
    """A frame as the network takes it."""

    canvas: Pixels
    placement: Placement
    took_ms: float
    blind: Boxes = ()  # the parts that show nothing usable, in pixels of the frame


@dataclass(frozen=True)
class Outputs:
    """What the network gave. The arrays are valid until it runs again."""

    arrays: Sequence[Floats]
    took_ms: float


@dataclass(frozen=True)
class Answer(Generic[Found]):
    """What a model found in a frame, and how long each step took."""

    found: Found
    size: Size
    timing_ms: dict[str, float]
    blind: Boxes = ()


@dataclass(frozen=True)
class Pipeline(Generic[Found]):
    """A model, ready to run. `prepare` may run in one thread while `infer` and `interpret` run in another."""

    runtime: Runtime
    input: ModelInput
    head: Head[Found]
    names: list[str]
    sight_limits: SightLimits | None = None  # with none, no frame is blind
    conf: float = DEFAULT_CONF  # where a call gives none

    @property
    def task(self) -> Task:
        return self.head.task

    def prepare(self, frame: Frame) -> PreparedFrame:
        """Raises BadFrameError if the frame is not a whole picture, and BlindFrameError if it shows nothing."""
        start = perf_counter()
        picture = self.input.decoded(frame)
        scaled = self.input.scaled(picture)
        canvas, placement = self.input.placed(scaled, picture.size)
        blind = quality.measure(scaled).blind_parts(self.sight_limits, picture.size) if self.sight_limits else ()
        return PreparedFrame(canvas, placement, _ms_since(start), blind)

    def infer(self, prepared: PreparedFrame) -> Outputs:
        start = perf_counter()
        return Outputs(self.runtime.run(prepared.canvas), _ms_since(start))

    def interpret(self, prepared: PreparedFrame, outputs: Outputs, conf: float | None = None) -> Answer[Found]:
        start = perf_counter()
        found = self.head.decode(outputs.arrays, self.input.size, prepared.placement, conf or self.conf)
        timing_ms = {"decode": prepared.took_ms, "infer": outputs.took_ms, "post": _ms_since(start)}
        return Answer(found, prepared.placement.frame, timing_ms, prepared.blind)

    def answer(self, frame: Frame, conf: float | None = None) -> Answer[Found]:
        prepared = self.prepare(frame)
        return self.interpret(prepared, self.infer(prepared), conf)

    def answer_file(self, path: Path, conf: float | None = None) -> Answer[Found]:
        try:
            return self.answer(Frame(path.read_bytes()), conf)
        except BadFrameError as error:
            raise BadFrameError(f"{path}: {error}") from error
        except BlindFrameError as error:
            raise BlindFrameError(f"{path}: {error}", error.cause) from error

    def logits(self, canvas: Pixels) -> Sequence[Floats]:
        """All that the whole network gives, to compare one form of a model with another."""
        return self.head.logits(self.runtime.run(canvas))


def _ms_since(start: float) -> float:
    return 1000 * (perf_counter() - start)
