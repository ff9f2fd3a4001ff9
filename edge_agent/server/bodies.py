"""Request bodies, read within a size and a time."""

import asyncio
import io
from collections.abc import AsyncGenerator, Callable

from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException, MultiPartParser
from starlette.requests import ClientDisconnect, Request

from edge_agent.errors import BadFrameError
from edge_agent.serving.queue import UnavailableError
from edge_agent.serving.service import Service


async def read_body(request: Request, write: Callable[[bytes], object], max_bytes: int, seconds: float) -> None:
    too_large = HTTPException(413, f"The body is past the limit of {max_bytes >> 20} MB.")
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise too_large

    async def read() -> None:
        received = 0
        async for chunk in request.stream():
            if (received := received + len(chunk)) > max_bytes:
                raise too_large
            write(chunk)

    try:
        await asyncio.wait_for(read(), seconds)
    except asyncio.TimeoutError:
        raise HTTPException(408, f"The body did not arrive within {seconds:g} s.", {"Connection": "close"}) from None
    except ClientDisconnect:
        raise HTTPException(400, "The client left before its body had arrived.") from None


async def read_image(request: Request, service: Service) -> bytes:
    """The bare body, or the one file of a form. Otherwise the content type is not trusted."""
    limits, received = service.limits, io.BytesIO()  # joining chunks would hold a large frame twice

    def keep(chunk: bytes) -> None:
        # Counted as it comes, so that clients which announce a body and stall cost the others nothing.
        if service.arriving_bytes + len(chunk) > limits.arriving_bytes:
            raise UnavailableError(f"Overloaded: {limits.arriving_bytes >> 20} MB of frames are already arriving.")
        service.arriving_bytes += len(chunk)
        received.write(chunk)

    try:
        await read_body(request, keep, limits.body_bytes, limits.body_seconds)
    finally:
        service.arriving_bytes -= received.tell()
    body = received.getvalue()
    if not request.headers.get("content-type", "").lower().startswith("multipart/") or body[:9].lstrip()[:2] != b"--":
        return body

    async def whole() -> AsyncGenerator[bytes, None]:
        yield body

    parser = MultiPartParser(request.headers, whole(), max_files=2, max_fields=2)
    parser.spool_max_size = limits.body_bytes  # never through the SD card
    try:
        parts = (await parser.parse()).multi_items()
    except (MultiPartException, ValueError) as error:
        raise BadFrameError(f"The multipart body cannot be read: {error}") from error
    if len(parts) != 1 or not isinstance(parts[0][1], UploadFile):
        raise BadFrameError("A multipart body must hold one file and nothing else; settings go in the query.")
    return await parts[0][1].read()
