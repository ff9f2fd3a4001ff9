"""Hands the cameras' results to whoever listens."""

import asyncio
import time
from collections.abc import AsyncIterator
from typing import NamedTuple

from edge_agent.api import DetectReply, Failure


class Result(NamedTuple):
    reply: DetectReply
    captured: float  # by time.monotonic


class Events:
    """A queue for each listener. A slow one loses old events, and holds up nobody."""

    def __init__(self, kept_per_listener: int) -> None:
        self._kept = kept_per_listener
        self._listeners: set[asyncio.Queue[Result | Failure | None]] = set()
        self.wanting_motion = 0  # listeners that asked for the motion in the pictures

    async def listen(self, wants_motion: bool) -> AsyncIterator[DetectReply | Failure]:
        queue: asyncio.Queue[Result | Failure | None] = asyncio.Queue(self._kept)
        self._listeners.add(queue)
        self.wanting_motion += wants_motion
        try:
            while event := await queue.get():
                yield event if isinstance(event, Failure) else _stamped(event)
        finally:
            self._listeners.discard(queue)
            self.wanting_motion -= wants_motion

    def publish(self, event: Result | Failure | None) -> None:
        """None ends the streams."""
        for queue in self._listeners:
            if queue.full():
                queue.get_nowait()
            queue.put_nowait(event)


def _stamped(result: Result) -> DetectReply:
    """With its age as it leaves."""
    now, capture = time.monotonic(), result.reply.capture
    assert capture
    capture.age_ms, capture.sent_s = round(1000 * (now - result.captured), 1), round(now, 4)
    return result.reply
