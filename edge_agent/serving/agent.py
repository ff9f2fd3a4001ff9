"""Everything that a running agent holds, and what it says about itself."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from edge_agent.api import FrameQuery, Health, Info, ModelInfo, Reply, Stats, Telemetry
from edge_agent.hardware.board import identify_board
from edge_agent.hardware.telemetry import read_telemetry
from edge_agent.imaging.decoding import MAX_PIXELS
from edge_agent.inference.runtimes import installed_versions
from edge_agent.serving.live import Live
from edge_agent.serving.meter import Meter
from edge_agent.serving.service import Service
from edge_agent.serving.store import ModelStore

_TELEMETRY_SECONDS = 0.5  # the sensors change no faster, and a Pi's take a subprocess to read


class Agent:
    def __init__(self, service: Service, store: ModelStore, live: Live | None) -> None:
        self.service, self.store, self.live = service, store, live
        self.meter, self.board = Meter(), identify_board()
        self.stopping = asyncio.Event()
        self.latest: tuple[bytes, FrameQuery, Reply, float] | None = None  # for the dashboard
        self._started = time.monotonic()
        self._telemetry: tuple[asyncio.Future[Telemetry], float] | None = None

    async def answer(
        self, image: bytes, query: FrameQuery, arrived: float, client_gone: Callable[[], Awaitable[bool]] | None = None
    ) -> Reply:
        reply = await self.service.answer(image, query, arrived, client_gone)
        self.meter.answered(reply.timing_ms)
        self.latest = (image, query, reply, time.monotonic())
        return reply

    def begin_stopping(self) -> None:
        self.stopping.set()
        if self.live:
            self.live.end_streams()

    def health(self) -> Health:
        problem = self.service.problem or (self.live.camera.state().problem if self.live else None)
        return Health(status="unavailable" if problem else "ok", reason=problem)

    async def info(self) -> Info:
        service, manifest, set_up = self.service, self.service.model.bundle.manifest, self.service.model.set_up
        model = ModelInfo(
            id=manifest.model_id,
            task=manifest.task,
            classes=manifest.classes,
            crops=manifest.crops,
            input=manifest.input,
            preprocessing=manifest.preprocessing,
            runtime=set_up.variant.runtime,
            precision=set_up.variant.precision,
            threads=set_up.threads,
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
        return Stats(
            telemetry=await self._read_telemetry(),
            uptime_s=round(time.monotonic() - self._started, 1),
            model=self.service.model.bundle.manifest.model_id,
            health=self.health(),
            requests=self.meter.requests,
            restarts=self.service.restarts,
            queue=self.service.unanswered,
            latency_ms=self.meter.latency_ms(),
            camera=self.live.camera.state() if self.live else None,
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
