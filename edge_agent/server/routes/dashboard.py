"""The dashboard's page, and what it asks for. Nothing here runs unless a browser is watching."""

import asyncio
import time
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from edge_agent.server.answering import look_at
from edge_agent.server.frame_view import view_of
from edge_agent.server.routes import TheAgent

STATIC = Path(__file__).parents[1] / "static"
_PAGE_POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'"
_ASK_EACH_TIME = {"Cache-Control": "no-cache"}  # or a browser would mix old and new scripts after an upgrade
_ONE_AT_A_TIME = asyncio.Lock()  # a small PNG may decode to 200 MB, and each browser would have its own copy

router = APIRouter(include_in_schema=False)


class Files(StaticFiles):
    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers.update(_ASK_EACH_TIME)
        return response


@router.get("/")
async def page() -> FileResponse:
    return FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": _PAGE_POLICY, **_ASK_EACH_TIME})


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
            content = await asyncio.to_thread(view_of, last.outcome, agent.service.rig)
    content |= {"stamp": str(last.at), "age_s": time.monotonic() - last.at}
    return JSONResponse(content, headers={"Cache-Control": "no-store"})


@router.get("/boom/may-command", status_code=204)
async def may_command() -> None:
    """Lets the page try a token and change nothing: all under /boom/ needs it, also on loopback."""


@router.post("/dashboard/trial")
async def trial(request: Request, agent: TheAgent) -> Response:
    """A photo's answer, for its sender alone: it is not counted, and never becomes the latest frame."""
    service = agent.service
    answered = await look_at(request, service, service.model.bundle.manifest.task, dict(request.query_params))
    async with _ONE_AT_A_TIME:
        return JSONResponse(await asyncio.to_thread(view_of, answered, service.rig))
