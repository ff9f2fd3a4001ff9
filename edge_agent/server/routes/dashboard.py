"""The dashboard's page, and what it asks for. Nothing here runs unless a browser is watching."""

import asyncio
import base64
import time
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse, JSONResponse

from edge_agent import frames
from edge_agent.api import FrameQuery, Size
from edge_agent.imaging import decoding
from edge_agent.imaging.geometry import Placement
from edge_agent.imaging.model_input import ModelInput
from edge_agent.server.routes import TheAgent
from edge_agent.spraying.plan import lanes_in_frame

STATIC = Path(__file__).parents[1] / "static"
_PREVIEW = Size(960, 960)
_SENT_AS_IT_CAME_BYTES = 600_000
_PAGE_POLICY = "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"

router = APIRouter(include_in_schema=False)
Side = Annotated[int, Query(gt=0, le=decoding.MAX_PIXELS)]


@router.get("/")
async def page() -> FileResponse:
    return FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": _PAGE_POLICY})


@router.get("/dashboard/latest")
async def latest(agent: TheAgent, after: str = "") -> Response:
    """The last frame with its own result, unless it is still the one stamped `after`."""
    if not agent.latest or str(agent.latest[3]) == after:
        return Response(status_code=204)
    image, query, reply, answered = agent.latest
    if query.format or len(image) > _SENT_AS_IT_CAME_BYTES or not image.startswith(b"\xff\xd8"):
        image = await asyncio.to_thread(_preview, image, query, Size(reply.width, reply.height))
    content = {"stamp": str(answered), "age_s": time.monotonic() - answered, "reply": reply.model_dump()}
    return JSONResponse({**content, "jpeg": base64.b64encode(image).decode()}, headers={"Cache-Control": "no-store"})


@router.get("/dashboard/lanes")
async def lanes(agent: TheAgent, width: Side, height: Side) -> Any:
    return (
        lanes_in_frame(agent.service.rig, agent.service.rig.all_cameras[0], Size(width, height))
        if agent.service.rig
        else []
    )


def _preview(image: bytes, query: FrameQuery, size: Size) -> bytes:
    shown = ModelInput(Placement.of(size, _PREVIEW).content)
    pixels, _ = (
        shown.from_picture(decoding.from_raw(image, size, query.format)) if query.format else shown.from_bytes(image)
    )
    return frames.encode_jpeg(pixels, quality=75)
