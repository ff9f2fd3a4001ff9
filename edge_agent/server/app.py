"""Puts the routes together."""

from importlib import metadata

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from edge_agent.api import Task
from edge_agent.errors import WeedsightError
from edge_agent.server.answering import answer_request
from edge_agent.server.guard import Guard
from edge_agent.server.responses import failure_response
from edge_agent.server.routes import boom, dashboard, frames, status, updates
from edge_agent.serving.agent import Agent

_FRAME_ROUTES: dict[str, Task] = {"/detect": "detect", "/classify": "classify"}


def create_app(agent: Agent, token: str, on_loopback: bool) -> ASGIApp:
    routed = _routed_app(agent)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        # A short cut for frames, as FastAPI's layers would take longer over one than finding its boxes does.
        if scope["type"] == "http" and scope["method"] == "POST" and (task := _FRAME_ROUTES.get(scope["path"])):
            response = await answer_request(Request(scope, receive), agent, task)
            await response(scope, receive, send)
        else:
            await routed(scope, receive, send)

    return Guard(app, token, on_loopback)


def _routed_app(agent: Agent) -> FastAPI:
    app = FastAPIOffline(
        title="Weedsight agent",
        version=metadata.version("weedsight"),
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},  # or the page calls swagger.io
    )
    app.state.agent = agent
    for routes in (frames, status, updates, boom, dashboard):
        app.include_router(routes.router)
    app.mount("/static", dashboard.Files(directory=dashboard.STATIC))

    async def explain(request: Request, error: Exception) -> Response:
        return failure_response(error)

    for kind in (WeedsightError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, explain)
    _describe_token(app)
    return app


def _describe_token(app: FastAPI) -> None:
    """Gives /docs its Authorize button, without the cost of a dependency on every request."""
    describe = app.openapi

    def with_token() -> dict[str, object]:
        schema = describe()
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return {**schema, "security": [{"token": []}, {}]}

    app.openapi = with_token  # type: ignore[method-assign]
