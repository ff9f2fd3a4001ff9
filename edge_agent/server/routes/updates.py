"""Replacing the model. The guard asks for the token on all of /model, also on loopback."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, HTTPException, Request

from edge_agent.api import ModelInfo
from edge_agent.errors import WeedsightError
from edge_agent.server.bodies import read_body
from edge_agent.server.responses import binary_body, failures
from edge_agent.server.routes import TheAgent
from edge_agent.serving.agent import Agent

_UPLOAD_SECONDS = 600

router = APIRouter(prefix="/model", responses=failures(401, 409, 422, 507))


@router.put(
    "", responses=failures(400, 408, 413), openapi_extra=binary_body("application/zip", "application/octet-stream")
)
async def push(request: Request, agent: TheAgent) -> ModelInfo:
    """Upload a bundle's files as a zip. It is verified and warmed up, then takes over between two frames."""
    store, limit = agent.store, agent.service.limits.upload_bytes
    async with _changing_model(agent):
        store.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=store.folder) as archive:  # /tmp may be RAM
            await read_body(request, archive.write, limit, _UPLOAD_SECONDS)
            bundle = await asyncio.to_thread(store.unpack, archive, limit)
        agent.service.require_fitting(bundle)
        await agent.service.replace(bundle, lambda: store.commit_push(bundle))
        return (await agent.info()).model


@router.post("/rollback")
async def roll_back(agent: TheAgent) -> ModelInfo:
    """Return to the model before the last push."""
    async with _changing_model(agent):
        await agent.service.replace(await asyncio.to_thread(agent.store.previous), agent.store.commit_rollback)
        return (await agent.info()).model


@asynccontextmanager
async def _changing_model(agent: Agent) -> AsyncIterator[None]:
    if agent.service.changing.locked():
        raise HTTPException(409, "A model is being loaded. Try again when it is done.")
    async with agent.service.changing:
        try:
            yield
        except WeedsightError as error:
            raise HTTPException(422, f"{error} The model in use is unchanged.") from error
        except OSError as error:
            raise HTTPException(507, f"The model store failed: {error}. The model in use is unchanged.") from error
        finally:
            await asyncio.to_thread(agent.store.tidy)
