"""How the agent is doing."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from edge_agent.api import Health, Info, Stats
from edge_agent.server.responses import event_stream, json_response
from edge_agent.server.routes import TheAgent

router = APIRouter()


@router.get("/health", response_model=Health, responses={503: {"model": Health}})
async def health(agent: TheAgent) -> Response:
    """200 only while the model is loaded, warm and answering, and any camera is sending."""
    state = agent.health()
    return json_response(state, 200 if state.status == "ok" else 503)


@router.get("/info")
async def info(agent: TheAgent) -> Info:
    """The board, the model, versions and limits."""
    return await agent.info()


@router.get("/stats")
async def stats(agent: TheAgent) -> Stats:
    """Latency per stage, request counts and telemetry. An unknown reading is null."""
    return await agent.stats()


@router.get("/stats/stream", response_class=StreamingResponse)
async def stream_stats(agent: TheAgent) -> StreamingResponse:
    """/stats every second, as server-sent events."""

    async def every_second() -> AsyncIterator[Stats]:
        while not agent.stopping.is_set():
            yield await agent.stats()
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(agent.stopping.wait(), 1)

    return event_stream(every_second())


@router.get("/metrics", response_class=PlainTextResponse)
async def metrics(agent: TheAgent) -> Response:
    """/stats for Prometheus."""
    now, variant = await agent.stats(), agent.service.model.set_up.variant
    labels = {
        "board": agent.board.model,
        "model": now.model,
        "runtime": variant.runtime,
        "precision": variant.precision,
        "power_mode": now.telemetry.power_mode or "unknown",
    }
    return Response(agent.meter.exposition(now, labels, agent.boom), media_type="text/plain; version=0.0.4")
