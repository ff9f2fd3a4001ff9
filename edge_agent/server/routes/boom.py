"""The boom: its state and its controls, by way of `edge-agent spray`."""

import io
from typing import TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ValidationError

from edge_agent.api.boom import BoomCommand, BoomOrders, BoomReport, BoomStatus, BoomView
from edge_agent.errors import WeedsightError, describe_invalid
from edge_agent.server.bodies import read_body
from edge_agent.server.responses import failures
from edge_agent.server.routes import TheAgent
from edge_agent.serving.replies import conf_for

_BODY_BYTES, _BODY_SECONDS = 1 << 20, 3
_COMMAND = {"required": True, "content": {"application/json": {"schema": BoomCommand.model_json_schema()}}}

router = APIRouter()
Body = TypeVar("Body", bound=BaseModel)


@router.get("/boom")
async def view(agent: TheAgent, response: Response) -> BoomView:
    """The boom's mode, nozzles and job, while its controller is reporting."""
    response.headers["Cache-Control"] = "no-store"
    return agent.boom.view()


@router.post("/boom/command", responses=failures(401, 409, 413, 422, 503), openapi_extra={"requestBody": _COMMAND})
async def command(agent: TheAgent, request: Request) -> BoomStatus:
    """Answers once the controller has done it. It needs the token, also on loopback."""
    return await agent.boom.command(await _read(request, BoomCommand))


@router.post("/boom/report", include_in_schema=False)
async def report(agent: TheAgent, request: Request) -> BoomOrders:
    report = await _read(request, BoomReport)
    agent.boom.take(report)
    if report.motion and agent.live:
        agent.live.set_motion(report.motion)
    asked = agent.live.conf if agent.live else None
    return await agent.boom.orders(conf_for(asked, agent.service.model.bundle.manifest))


async def _read(request: Request, kind: type[Body]) -> Body:
    """FastAPI would take a body of any size, and refuse curl's default content type."""
    body = io.BytesIO()
    await read_body(request, body.write, _BODY_BYTES, _BODY_SECONDS)
    try:
        return kind.model_validate_json(body.getvalue())
    except ValidationError as error:
        raise WeedsightError(describe_invalid(error)) from error
