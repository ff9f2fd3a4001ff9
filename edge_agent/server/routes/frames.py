"""Frames in; boxes and valve windows, or a class, out."""

import time
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from fastapi.responses import StreamingResponse

from edge_agent.api import ClassifyReply, DetectQuery, DetectReply, FrameQuery, Motion
from edge_agent.api.replies import CLOCK_HEADER
from edge_agent.server.answering import answer_request
from edge_agent.server.responses import binary_body, event_stream, failures
from edge_agent.server.routes import TheAgent
from edge_agent.serving.agent import Agent
from edge_agent.serving.live import Live
from edge_agent.spraying.rig import enabled_nozzles

router = APIRouter()
_TAKES_A_FRAME: dict[str, Any] = {
    "responses": failures(400, 408, 409, 413, 422, 500, 503),
    "openapi_extra": binary_body("image/jpeg", "image/png", "application/octet-stream"),
}


# These two describe the routes for /docs. Requests reach `answer_request` by the short cut in app.py.
@router.post("/detect", response_model=DetectReply, **_TAKES_A_FRAME)
async def detect(request: Request, agent: TheAgent, query: Annotated[DetectQuery, Query()]) -> Response:
    """Find the plants in an image (bare, or a form's one file) or in raw pixels."""
    return await answer_request(request, agent, "detect")


@router.post("/classify", response_model=ClassifyReply, **_TAKES_A_FRAME)
async def classify(request: Request, agent: TheAgent, query: Annotated[FrameQuery, Query()]) -> Response:
    """Name the class of a leaf photo, sent as for /detect."""
    return await answer_request(request, agent, "classify")


@router.post("/speed", status_code=204, responses=failures(409, 422))
async def post_speed(agent: TheAgent, motion: Annotated[Motion, Query()]) -> None:
    """Give the speed, and the enabled sections, for the cameras' spray plans. It holds for one second."""
    enabled_nozzles(motion.sections, agent.service.rig)
    _live(agent).set_motion(motion)
    agent.boom.note_speed(motion)


@router.get("/results/stream", response_class=StreamingResponse, responses=failures(409))
async def stream_results(agent: TheAgent, seen_motion: bool = False) -> StreamingResponse:
    """The cameras' results as server-sent events, in /detect's format. A problem is a `failure` event."""
    response = event_stream(_live(agent).events.listen(seen_motion), exclude_none=True)
    response.headers[CLOCK_HEADER] = f"{time.monotonic():.4f}"
    return response


def _live(agent: Agent) -> Live:
    if not agent.live:
        raise HTTPException(409, "The agent has no camera. Start it with --source, or send frames to /detect.")
    return agent.live
