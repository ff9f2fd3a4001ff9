"""Everything that a running agent holds, and what it says about itself."""

import asyncio
import platform
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from importlib import metadata
from typing import Annotated

from fastapi import Depends, Request

from edge_agent.api import DetectQuery, DetectReply, Health, Info, ModelInfo, Stats
from edge_agent.board import identify_board
from edge_agent.frames import MAX_PIXELS
from edge_agent.runtimes import PACKAGES, usable_cores
from edge_agent.server.live import Live
from edge_agent.server.meter import Meter
from edge_agent.server.service import Service
from edge_agent.server.store import ModelStore
from edge_agent.telemetry import Telemetry, read_telemetry

_TELEMETRY_SECONDS = 0.5  # the sensors change no faster, and a Pi's take a subprocess to read


class Agent:
    def __init__(self, service: Service, store: ModelStore, live: Live | None) -> None:
        self.service, self.store, self.live = service, store, live
        self.meter, self.board = Meter(), identify_board()
        self.stopping = asyncio.Event()
        self.latest: tuple[bytes, DetectQuery, DetectReply, float] | None = None  # for the dashboard
        self._started = time.monotonic()
        self._telemetry: tuple[asyncio.Future[Telemetry], float] | None = None

    async def detect(
        self, image: bytes, query: DetectQuery, arrived: float, client_gone: Callable[[], Awaitable[bool]] | None = None
    ) -> DetectReply:
        reply = await self.service.detect(image, query, arrived, client_gone)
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
        service, manifest, variant = self.service, self.service.model.bundle.manifest, self.service.model.variant
        model = ModelInfo(
            id=manifest.model_id,
            task=manifest.task,
            classes=manifest.classes,
            crops=manifest.crops,
            input=manifest.input,
            preprocessing=manifest.preprocessing,
            runtime=variant.runtime,
            precision=variant.precision,
            threads=service.preference.threads or usable_cores(),
            accuracy_at_export=variant.accuracy,
        )
        limits = {"queue": service.limits.queue, "body_bytes": service.limits.body_bytes, "pixels": MAX_PIXELS}
        return Info(
            board=self.board,
            model=model,
            versions=_versions(),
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
            queue=self.service.in_hand,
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


@cache
def _versions() -> dict[str, str]:
    versions = {"python": platform.python_version()}
    for package in ("weedsight", *PACKAGES.values(), "numpy", "opencv-python-headless", "simplejpeg", "uvicorn"):
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    return versions


async def _agent_of(request: Request) -> Agent:
    agent: Agent = request.app.state.agent
    return agent


TheAgent = Annotated[Agent, Depends(_agent_of)]
