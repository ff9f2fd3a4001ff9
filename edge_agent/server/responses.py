"""Replies as JSON and as server-sent events."""

from collections.abc import AsyncIterator
from typing import Any

from fastapi.responses import Response, StreamingResponse
from pydantic import BaseModel

from edge_agent.api import Failure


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


def event_stream(items: AsyncIterator[BaseModel], exclude_none: bool = False) -> StreamingResponse:
    async def events() -> AsyncIterator[str]:
        async for item in items:
            name = "event: failure\n" if isinstance(item, Failure) else ""
            yield f"{name}data: {item.model_dump_json(exclude_none=exclude_none)}\n\n"

    return StreamingResponse(events(), media_type="text/event-stream", headers={"Cache-Control": "no-store"})
