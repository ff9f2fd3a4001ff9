"""Replies as JSON and as server-sent events, and each kind of error as its status."""

from collections.abc import AsyncIterator
from typing import Any

from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response, StreamingResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from edge_agent.api import Failure
from edge_agent.errors import BadFrameError, BlindFrameError, FrameTooLargeError, ModelError
from edge_agent.serving.boom_link import BoomRefusedError, UnconfirmedError
from edge_agent.serving.queue import UnavailableError
from edge_agent.serving.service import TooLateError

_STATUSES = (
    (FrameTooLargeError, 413),
    (BadFrameError, 400),
    (TooLateError, 408),
    (UnavailableError, 503),
    (UnconfirmedError, 503),
    (BoomRefusedError, 409),
    (ModelError, 500),
    (Exception, 422),
)


def failures(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """For OpenAPI."""
    return {status: {"model": Failure} for status in statuses}


def binary_body(*content_types: str) -> dict[str, Any]:
    """For OpenAPI: these routes read their bodies themselves."""
    content = {name: {"schema": {"type": "string", "format": "binary"}} for name in content_types}
    return {"requestBody": {"required": True, "content": content}}


def json_response(content: BaseModel, status: int = 200) -> Response:
    """Skips FastAPI's second validation, and leaves out what is None."""
    return Response(content.model_dump_json(exclude_none=True), status, media_type="application/json")


def failure_response(error: Exception, camera: str | None = None) -> Response:
    failure = Failure(detail=_reason_of(error), camera=camera)
    if isinstance(error, HTTPException):
        response = json_response(failure, error.status_code)
        response.headers.update(error.headers or {})
        return response
    if isinstance(error, BlindFrameError):
        failure.cause = error.cause
    return json_response(failure, next(status for kind, status in _STATUSES if isinstance(error, kind)))


def _reason_of(error: Exception) -> str:
    if isinstance(error, RequestValidationError):
        return "; ".join(f"{item['loc'][-1]}: {item['msg']}" for item in error.errors())
    return error.detail if isinstance(error, HTTPException) else str(error)


def event_stream(items: AsyncIterator[BaseModel], exclude_none: bool = False) -> StreamingResponse:
    async def events() -> AsyncIterator[str]:
        async for item in items:
            name = "event: failure\n" if isinstance(item, Failure) else ""
            yield f"{name}data: {item.model_dump_json(exclude_none=exclude_none)}\n\n"

    return StreamingResponse(events(), media_type="text/event-stream", headers={"Cache-Control": "no-store"})
