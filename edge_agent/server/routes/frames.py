"""Frames in; boxes and valve windows, or a class, out."""

from time import perf_counter
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import StreamingResponse

from edge_agent.api import ClassifyReply, DetectQuery, DetectReply, FrameQuery, Motion, Task
from edge_agent.server.bodies import read_image
from edge_agent.server.responses import binary_body, event_stream, failures, json_response
from edge_agent.server.routes import TheAgent
from edge_agent.serving.agent import Agent
from edge_agent.serving.live import Live
from edge_agent.spraying.rig import enabled_nozzles

router = APIRouter()
_TAKES_A_FRAME: dict[str, Any] = {
    "responses": failures(400, 408, 409, 413, 422, 500, 503),
    "openapi_extra": binary_body("image/jpeg", "image/png", "application/octet-stream"),
}


@router.post("/detect", response_model=DetectReply, **_TAKES_A_FRAME)
async def detect(request: Request, agent: TheAgent, query: Annotated[DetectQuery, Query()]) -> Response:
    """Find the plants in an image (bare, or a form's one file) or in raw pixels."""
    enabled_nozzles(query.sections, agent.service.rig)
    return await _answer("detect", request, agent, query)


@router.post("/classify", response_model=ClassifyReply, **_TAKES_A_FRAME)
async def classify(request: Request, agent: TheAgent, query: Annotated[FrameQuery, Query()]) -> Response:
    """Name the class of a leaf photo, sent as for /detect."""
    return await _answer("classify", request, agent, query)


async def _answer(task: Task, request: Request, agent: Agent, query: FrameQuery) -> Response:
    arrived, manifest = perf_counter(), agent.service.model.bundle.manifest
    if manifest.task != task:
        raise HTTPException(409, f"The model {manifest.model_id} answers at /{manifest.task}, not at /{task}.")
    agent.service.admit()  # before the body is read, so that overload is answered at once
    image = await read_image(request, agent.service)
    return json_response(await agent.answer(image, query, arrived, request.is_disconnected))


@router.post("/speed", status_code=204, responses=failures(409, 422))
async def post_speed(agent: TheAgent, motion: Annotated[Motion, Query()]) -> None:
    """Give the speed, and the enabled sections, for the camera's spray plans. It holds for one second."""
    enabled_nozzles(motion.sections, agent.service.rig)
    _live(agent).set_motion(motion)


@router.get("/results/stream", response_class=StreamingResponse, responses=failures(409))
async def stream_results(agent: TheAgent) -> StreamingResponse:
    """The camera's results as server-sent events, in /detect's format. A problem is a `failure` event."""
    return event_stream(_live(agent).outcomes(), exclude_none=True)


def _live(agent: Agent) -> Live:
    if not agent.live:
        raise HTTPException(409, "The agent has no camera. Start it with --source, or send frames to /detect.")
    return agent.live
