"""Puts the routes together, and turns each kind of error into its status."""

from importlib import metadata

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException

from edge_agent.errors import BadFrameError, FrameTooLargeError, ModelError, WeedsightError
from edge_agent.server.guard import Guard
from edge_agent.server.routes import dashboard, frames, status, updates
from edge_agent.serving.agent import Agent
from edge_agent.serving.service import TooLateError, UnavailableError

_STATUSES = (
    (FrameTooLargeError, 413),
    (BadFrameError, 400),
    (TooLateError, 408),
    (UnavailableError, 503),
    (ModelError, 500),
    (Exception, 422),
)


def create_app(agent: Agent, token: str, on_loopback: bool) -> FastAPI:
    app = FastAPIOffline(
        title="Weedsight agent",
        version=metadata.version("weedsight"),
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},  # or the page calls swagger.io
    )
    app.state.agent = agent
    for routes in (frames, status, updates, dashboard):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=dashboard.STATIC))
    app.add_middleware(Guard, token=token, on_loopback=on_loopback)

    async def explain(request: Request, error: Exception) -> JSONResponse:
        if isinstance(error, HTTPException):
            code, detail, headers = error.status_code, error.detail, error.headers
        elif isinstance(error, RequestValidationError):
            code, detail, headers = 422, "; ".join(f"{item['loc'][-1]}: {item['msg']}" for item in error.errors()), None
        else:
            code, detail, headers = next(code for kind, code in _STATUSES if isinstance(error, kind)), str(error), None
        if request.scope["path"] in ("/detect", "/classify"):
            agent.meter.not_answered(code)
        return JSONResponse({"detail": detail}, code, headers)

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
