"""Runs an agent until it is told to stop."""

import asyncio
import logging
import socket
from contextlib import suppress

import uvicorn
import uvloop

from edge_agent.errors import WeedsightError
from edge_agent.server.protocol import LimitedHttp
from edge_agent.serving.agent import Agent
from edge_agent.support.access import is_loopback, own_token
from edge_agent.support.systemd import feed_watchdog

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 15
_KEEP_ALIVE_SECONDS = 600  # a headland turn must not cost the controller its connection
_WATCHDOG_SECONDS = 2


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, agent: Agent) -> None:
        super().__init__(config)
        self._agent = agent
        self.background: list[asyncio.Task[None]] = []

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Event streams would never end by themselves; the model outlives the last request."""
        self._agent.begin_stopping()
        await super().shutdown(sockets)
        for task in self.background:
            task.cancel()
        await asyncio.wait(self.background)
        self._agent.finish_side_jobs()


def serve(agent: Agent, host: str, port: int) -> None:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise WeedsightError(f"Cannot listen on {host} port {port}: {error.strerror}.") from error
    address, port = listener.getsockname()[:2]
    token = own_token()
    if not is_loopback(address):
        log.info("Requests from the network need this device's token; 'edge-agent token' prints it.")
    print(f"Listening on http://{f'[{address}]' if ':' in address else address}:{port}", flush=True)
    with suppress(KeyboardInterrupt):
        uvloop.run(_run(agent, listener, token))


def _make_server(agent: Agent, token: str, on_loopback: bool) -> _Server:
    from edge_agent.server.app import create_app

    config = uvicorn.Config(
        create_app(agent, token, on_loopback),
        http=LimitedHttp,
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_DRAIN_SECONDS,
    )
    return _Server(config, agent)


async def _run(agent: Agent, listener: socket.socket, token: str) -> None:
    model = asyncio.create_task(agent.service.keep_running())
    # FastAPI takes half a second to import, in which the model's process gets on with loading.
    server = await asyncio.to_thread(_make_server, agent, token, is_loopback(listener.getsockname()[0]))
    jobs = [_feed_watchdog(), agent.keep_logging_cameras()]
    if agent.live:
        jobs += [agent.live.keep_watching(camera, agent) for camera in agent.live.readers]
    server.background = [model, *map(asyncio.create_task, jobs)]
    for task in server.background:  # none ends, except by an error that the agent cannot work without
        task.add_done_callback(lambda _: setattr(server, "should_exit", True))
    await server.serve([listener])
    for task in server.background:
        if not task.cancel() and not task.cancelled():
            task.result()


async def _feed_watchdog() -> None:
    """Tells systemd that the server is alive. The model has its own watch, in the service."""
    while True:
        feed_watchdog()
        await asyncio.sleep(_WATCHDOG_SECONDS)
