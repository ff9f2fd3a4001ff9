"""Replacing the model. The guard asks for the token on all of /model, also on loopback."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from fastapi import APIRouter, HTTPException, Request

from edge_agent.api import ModelInfo
from edge_agent.errors import WeedsightError
from edge_agent.server.bodies import read_body
from edge_agent.server.responses import binary_body, failures
from edge_agent.server.routes import TheAgent
from edge_agent.serving.agent import Agent
from edge_agent.serving.store import ModelStore

_UPLOAD_SECONDS = 600

router = APIRouter(prefix="/model", responses=failures(401, 409, 422, 507))


@router.put(
    "", responses=failures(400, 408, 413), openapi_extra=binary_body("application/zip", "application/octet-stream")
)
async def push(request: Request, agent: TheAgent) -> ModelInfo:
    """Upload a bundle's files as a zip. It is verified and warmed up, then takes over between two frames."""
    store, limit = _store_of(agent), agent.service.limits.upload_bytes
    with _explaining_failures():
        store.take()
        with tempfile.TemporaryFile(dir=store.folder) as archive:  # /tmp may be RAM
            # Before the lock is taken, so that an upload which stalls holds up no other.
            await read_body(request, archive.write, limit, _UPLOAD_SECONDS)
            async with _changing_model(agent, store):
                bundle = await asyncio.to_thread(store.unpack, archive, limit)
                await agent.service.replace(bundle, lambda: store.commit_push(bundle))
                return (await agent.info()).model


@router.post("/rollback")
async def roll_back(agent: TheAgent) -> ModelInfo:
    """Return to the model before the last push."""
    store = _store_of(agent)
    with _explaining_failures():
        async with _changing_model(agent, store):
            await agent.service.replace(await asyncio.to_thread(store.previous), store.commit_rollback)
            return (await agent.info()).model


def _store_of(agent: Agent) -> ModelStore:
    if not agent.store:
        raise HTTPException(409, "Another agent uses this one's model store. Start it with a --store of its own.")
    if agent.service.changing.locked():
        raise HTTPException(409, "A model is being loaded. Try again when it is done.")
    return agent.store


@asynccontextmanager
async def _changing_model(agent: Agent, store: ModelStore) -> AsyncIterator[None]:
    async with agent.service.changing:
        try:
            yield
        finally:
            await asyncio.to_thread(store.tidy)


@contextmanager
def _explaining_failures() -> Iterator[None]:
    try:
        yield
    except WeedsightError as error:
        raise HTTPException(422, f"{error} The model in use is unchanged.") from error
    except OSError as error:
        raise HTTPException(507, f"The model store failed: {error}. The model in use is unchanged.") from error
