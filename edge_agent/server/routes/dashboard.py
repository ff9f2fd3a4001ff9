"""The dashboard's page, and what it asks for. Nothing here runs unless a browser is watching."""

import asyncio
import base64
import time
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import FileResponse, JSONResponse

from edge_agent.api import Size
from edge_agent.frames import Frame, encode_jpeg
from edge_agent.imaging import decoding
from edge_agent.imaging.geometry import Placement
from edge_agent.imaging.model_input import ModelInput
from edge_agent.server.routes import TheAgent
from edge_agent.spraying.plan import lanes_in_frame
from edge_agent.spraying.rig import camera_named

STATIC = Path(__file__).parents[1] / "static"
_PREVIEW = Size(960, 960)
_SENT_AS_IT_CAME_BYTES = 600_000
_PAGE_POLICY = "default-src 'self'; img-src 'self' data: blob:; frame-ancestors 'none'"
_ONE_AT_A_TIME = asyncio.Lock()  # a small PNG may decode to 200 MB, and each browser would have its own copy

router = APIRouter(include_in_schema=False)
Side = Annotated[int, Query(gt=0, le=decoding.MAX_PIXELS)]


@router.get("/")
async def page() -> FileResponse:
    return FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": _PAGE_POLICY})


@router.get("/dashboard/latest")
async def latest(agent: TheAgent, after: str = "", camera: str | None = None) -> Response:
    """A camera's last frame with its own result, unless it is still the one stamped `after`. By default, any's."""
    async with _ONE_AT_A_TIME:
        known = [last for name, last in agent.latest.items() if camera in (None, name)]
        last = max(known, key=lambda one: one.at, default=None)
        if not last or str(last.at) == after:
            return Response(status_code=204)
        if isinstance(last.outcome, str):
            content: dict[str, Any] = {"failure": last.outcome}
        else:
            frame, reply = last.outcome.frame, last.outcome.reply
            jpeg = await asyncio.to_thread(_preview, frame, Size(reply.width, reply.height))
            content = {"reply": reply.model_dump(), "jpeg": base64.b64encode(jpeg).decode()}
    content |= {"stamp": str(last.at), "age_s": time.monotonic() - last.at}
    return JSONResponse(content, headers={"Cache-Control": "no-store"})


@router.get("/dashboard/lanes")
async def lanes(agent: TheAgent, width: Side, height: Side, camera: str | None = None) -> Any:
    rig = agent.service.rig
    return lanes_in_frame(rig, camera_named(rig, camera), Size(width, height)) if rig else []


def _preview(frame: Frame, size: Size) -> bytes | memoryview:
    if not frame.raw and len(frame.data) <= _SENT_AS_IT_CAME_BYTES and frame.data[:2] == b"\xff\xd8":
        return frame.data
    pixels, _ = ModelInput(Placement.of(size, _PREVIEW).content).from_frame(frame)
    return encode_jpeg(pixels, quality=75)
