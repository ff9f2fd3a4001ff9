"""Everything that a running agent holds, and what it says about itself."""

import asyncio
import logging
import time
from typing import NamedTuple

from edge_agent.api import CameraState, Health, Info, ModelInfo, Stats, Telemetry
from edge_agent.errors import ModelError
from edge_agent.hardware.board import identify_board
from edge_agent.hardware.telemetry import read_telemetry
from edge_agent.imaging.decoding import MAX_PIXELS
from edge_agent.inference.runtimes import installed_versions
from edge_agent.serving.boom_link import BoomLink
from edge_agent.serving.cameras.tally import Tally
from edge_agent.serving.collecting.collector import Collector
from edge_agent.serving.live import Live
from edge_agent.serving.meter import Meter
from edge_agent.serving.queue import UnavailableError
from edge_agent.serving.service import Answered, Service
from edge_agent.serving.store import ModelStore

log = logging.getLogger(__name__)

_TELEMETRY_SECONDS = 0.5  # the sensors change no faster, and a Pi's take a subprocess to read
_CAMERA_LOG_SECONDS = 1


class Latest(NamedTuple):
    """What became of a camera's last frame."""

    outcome: Answered | str  # the reason, if it failed
    at: float  # by time.monotonic


class Agent:
    """A running agent: its model, store and cameras, and the counts of what they have done."""

    def __init__(
        self, service: Service, store: ModelStore | None, live: Live | None, collector: Collector | None
    ) -> None:
        self._collector = collector
        self.service, self.store, self.live = service, store, live
        self.meter, self.board = Meter(), identify_board()
        self.stopping = asyncio.Event()
        self.boom = BoomLink()
        in_rig = [camera.name for camera in service.rig.cameras] if service.rig else []
        self._tallies = {name: Tally() for name in (*in_rig, *(live.readers if live else ()))}
        self.latest: dict[str | None, Latest] = {}  # for the dashboard; None is for frames of no known camera
        self._started = time.monotonic()
        self._telemetry: tuple[asyncio.Future[Telemetry], float] | None = None

    def note_answer(self, answered: Answered) -> None:
        self.meter.answered(answered.reply.timing_ms)
        if tally := self._note_latest(answered.frame.camera, answered):
            tally.count_answer()
        if self._collector:
            self._collector.offer(answered.frame.camera if tally else None, answered)

    def note_failure(self, camera: str | None, error: Exception) -> None:
        is_unavailable, is_the_models = isinstance(error, UnavailableError), isinstance(error, ModelError)
        self.meter.requests["unavailable" if is_unavailable else "failed" if is_the_models else "refused"] += 1
        if (tally := self._note_latest(camera, str(error))) and not (is_unavailable or is_the_models):
            tally.count_failure(str(error))

    def _note_latest(self, camera: str | None, outcome: Answered | str) -> Tally | None:
        self.latest[camera if camera in self._tallies else None] = Latest(outcome, time.monotonic())
        return self._tallies.get(camera) if camera else None

    def begin_stopping(self) -> None:
        self.stopping.set()
        if self.live:
            self.live.events.publish(None)

    def finish_side_jobs(self) -> None:
        for job in (self._collector, self.live.motion_watch if self.live else None):
            if job:
                job.finish()

    def cameras(self) -> dict[str, CameraState]:
        states = {}
        for name, tally in self._tallies.items():
            reader = self.live.readers.get(name) if self.live else None
            states[name] = CameraState(
                problem=(reader.problem() if reader else None) or tally.problem(),
                frames=reader.frames if reader else tally.answered + tally.failed,
                answered=tally.answered,
                failed=tally.failed,
                dropped=reader.dropped if reader else 0,
                reconnects=reader.reconnects if reader else 0,
            )
        return states

    def health(self) -> Health:
        """Frames sent over HTTP play no part: a client's bad frames are not the agent's fault."""
        own = self.live.readers if self.live else {}
        failing = {name: state.problem for name, state in self.cameras().items() if name in own and state.problem}
        named = [f"Camera '{name}': {why}" if len(self._tallies) > 1 else why for name, why in failing.items()]
        problem = self.service.problem() or " ".join(named) or None
        return Health(status="unavailable" if problem else "ok", reason=problem)

    async def keep_logging_cameras(self) -> None:
        """A line when a camera fails and when it works again, not one for each frame."""
        failing: set[str] = set()
        while True:
            await asyncio.sleep(_CAMERA_LOG_SECONDS)
            for name, state in self.cameras().items():
                if state.problem and name not in failing and (state.frames or state.reconnects):
                    failing.add(name)
                    log.warning("Camera '%s': %s", name, state.problem)
                elif not state.problem and name in failing:
                    failing.remove(name)
                    log.info("Camera '%s' works again.", name)

    async def info(self) -> Info:
        service, manifest, set_up = self.service, self.service.model.bundle.manifest, self.service.model.set_up
        model = ModelInfo(
            id=manifest.model_id,
            task=manifest.task,
            classes=manifest.classes,
            crops=manifest.crops,
            input=manifest.input,
            preprocessing=manifest.preprocessing,
            conf=manifest.conf,
            sight_limits=manifest.sight_limits,
            plant_sizes=manifest.plant_sizes,
            runtime=set_up.variant.runtime,
            precision=set_up.variant.precision,
            threads=set_up.threads,
            workers=service.model.workers,
            measured_ms=set_up.measured_ms,
            accuracy_at_export=set_up.variant.accuracy,
        )
        limits = {"queue": service.limits.queue, "body_bytes": service.limits.body_bytes, "pixels": MAX_PIXELS}
        return Info(
            board=self.board,
            model=model,
            versions=installed_versions(),
            telemetry=await self._read_telemetry(),
            rig=service.rig,
            limits={**limits, "upload_bytes": service.limits.upload_bytes},
        )

    async def stats(self) -> Stats:
        cameras = self.cameras()
        return Stats(
            telemetry=await self._read_telemetry(),
            uptime_s=round(time.monotonic() - self._started, 1),
            model=self.service.model.bundle.manifest.model_id,
            health=self.health(),
            requests=self.meter.requests,
            restarts=self.service.restarts,
            queue=self.service.unanswered,
            latency_ms=self.meter.latency_ms(),
            camera=next(iter(cameras.values())) if self.live and len(cameras) == 1 else None,
            cameras=cameras,
        )

    async def _read_telemetry(self) -> Telemetry:
        if not self._telemetry or (
            self._telemetry[0].done() and time.monotonic() - self._telemetry[1] > _TELEMETRY_SECONDS
        ):
            self._telemetry = (
                asyncio.ensure_future(asyncio.to_thread(read_telemetry, self.board.kind)),
                time.monotonic(),
            )
        return await asyncio.shield(self._telemetry[0])
