"""A request to /detect or /classify, from its query and body to its response."""

import asyncio
from collections.abc import Mapping
from time import monotonic
from urllib.parse import parse_qsl

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from edge_agent.api import DetectQuery, FrameQuery, Motion, Rig, Size, Task
from edge_agent.errors import BadFrameError, WeedsightError, describe_invalid
from edge_agent.frames import Frame, RawLayout
from edge_agent.server.bodies import read_image
from edge_agent.server.responses import failure_response, json_response
from edge_agent.serving.agent import Agent
from edge_agent.serving.service import Answered, Sender, Service
from edge_agent.spraying.rig import camera_named, enabled_nozzles


async def answer_request(request: Request, agent: Agent, task: Task) -> Response:
    """Answers, and counts the outcome."""
    settings = dict(parse_qsl(request.scope["query_string"].decode("latin-1"), keep_blank_values=True))
    try:
        answered = await look_at(request, agent.service, task, settings)
    except (WeedsightError, HTTPException) as error:
        agent.note_failure(settings.get("camera"), error)
        return failure_response(error, settings.get("camera"))
    asyncio.get_running_loop().call_soon(agent.note_answer, answered)  # once the reply is on its way
    return json_response(answered.reply)


async def look_at(request: Request, service: Service, task: Task, settings: Mapping[str, str]) -> Answered:
    """Whatever can be refused without the body is refused before that is read, so that overload is answered at once."""
    arrived, manifest = monotonic(), service.model.bundle.manifest
    try:
        query = (DetectQuery if task == "detect" else FrameQuery).model_validate(settings)
    except ValidationError as error:
        raise WeedsightError(describe_invalid(error)) from error
    if manifest.task != task:
        raise HTTPException(409, f"The model {manifest.model_id} answers at /{manifest.task}, not at /{task}.")
    camera, conf, age_ms, motion = None, None, 0.0, None
    if isinstance(query, DetectQuery):
        _check_against_rig(query, service.rig)
        camera, conf, age_ms = query.camera, query.conf, query.age_ms
        motion = None if query.speed_mps is None else Motion(speed_mps=query.speed_mps, sections=query.sections)
    raw = _raw_layout(query)
    service.admit(camera)
    frame = Frame(await read_image(request, service), raw, query.frame_id, camera, arrived - age_ms / 1000, motion)
    return await service.answer(frame, conf, Sender(arrived, query.deadline_ms, request.is_disconnected))


def _check_against_rig(query: DetectQuery, rig: Rig | None) -> None:
    enabled_nozzles(query.sections, rig)
    if rig and (query.camera or query.speed_mps is not None):
        camera_named(rig, query.camera)


def _raw_layout(query: FrameQuery) -> RawLayout | None:
    if query.format and query.width and query.height:
        return RawLayout(Size(query.width, query.height), query.format)
    if query.format or query.width or query.height:
        raise BadFrameError("Raw pixels need all of format, width and height.")
    return None
