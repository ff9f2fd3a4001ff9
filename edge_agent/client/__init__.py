"""A client for the agent, with keep-alive and deadlines. Use one per thread."""

import http.client
import io
import json
import select
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlencode, urlsplit

import numpy as np
from pydantic import BaseModel, ValidationError

from edge_agent.api import ClassifyReply, DetectReply, Failure, Health, Info, ModelInfo, Stats
from edge_agent.api.boom import BoomCommand, BoomOrders, BoomReport, BoomStatus, BoomView
from edge_agent.api.replies import CLOCK_HEADER
from edge_agent.errors import BlindCause, WeedsightError
from edge_agent.frames import Pixels
from edge_agent.support.clocks import RemoteClock

_MODEL_CHANGE_SECONDS = 3600  # a Jetson may have to build an engine

Parsed = TypeVar("Parsed", bound=BaseModel)


class AgentError(WeedsightError):
    """There is no result. `status` is the HTTP status, and `reason` the agent's own words, if it answered.

    For a frame that shows nothing usable, `cause` says why.
    """

    def __init__(
        self, message: str, status: int | None = None, reason: str | None = None, cause: BlindCause | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.reason, self.cause = status, reason, cause


class DeadlineError(AgentError):
    """No whole answer came in time."""


class Client:
    """One connection to an agent."""

    # http.client, because it takes over half a millisecond less per frame than httpx.

    def __init__(self, url: str = "http://127.0.0.1:8000", token: str | None = None, deadline_ms: float = 5000) -> None:
        self.url, self._deadline_ms = url.rstrip("/"), deadline_ms
        try:
            parts = urlsplit(self.url)
            kind = {"http": http.client.HTTPConnection, "https": http.client.HTTPSConnection}[parts.scheme]
            if not parts.hostname or parts.username:
                raise ValueError
            self._connect: Callable[[], http.client.HTTPConnection] = lambda: kind(parts.netloc)
            self._connection = self._connect()
        except (KeyError, ValueError, http.client.InvalidURL):
            raise WeedsightError("An agent's address looks like http://HOST:8000, with no user name.") from None
        if token and not (token.isascii() and token.isprintable()):
            raise WeedsightError("The token holds characters that no token has. Copy it again.")
        self._prefix, self._headers = parts.path, {"Authorization": f"Bearer {token}"} if token else {}

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    def detect(
        self,
        image: bytes | Pixels,
        *,
        conf: float | None = None,
        frame_id: str | None = None,
        speed_mps: float | None = None,
        age_ms: float | None = None,
        sections: str | None = None,
        deadline_ms: float | None = None,
        camera: str | None = None,
    ) -> DetectReply:
        """`image` is an image file's bytes, or BGR pixels as OpenCV gives them."""
        query: dict[str, Any] = {"conf": conf, "frame_id": frame_id, "speed_mps": speed_mps, "age_ms": age_ms}
        query |= {"sections": sections, "camera": camera}
        return self._parse(DetectReply, self._send_frame("/detect", image, query, deadline_ms))

    def classify(
        self, image: bytes | Pixels, *, frame_id: str | None = None, deadline_ms: float | None = None
    ) -> ClassifyReply:
        return self._parse(ClassifyReply, self._send_frame("/classify", image, {"frame_id": frame_id}, deadline_ms))

    def _send_frame(self, route: str, image: bytes | Pixels, query: dict[str, Any], deadline_ms: float | None) -> bytes:
        if isinstance(image, np.ndarray):
            if image.dtype != np.uint8 or image.shape[2:] != (3,):
                raise WeedsightError(f"Pixels must be uint8 of shape (h, w, 3), not {image.dtype} of {image.shape}.")
            query |= {"format": "bgr", "width": image.shape[1], "height": image.shape[0]}
        body = np.ascontiguousarray(image).ravel().data if isinstance(image, np.ndarray) else image
        return self._call("POST", _path(route, query | {"deadline_ms": deadline_ms}), body, deadline_ms)

    def health(self) -> Health:
        try:
            return self._parse(Health, self._call("GET", "/health"))
        except AgentError as error:
            if error.status != 503:
                raise
            return Health(status="unavailable", reason=error.reason)

    def info(self) -> Info:
        return self._parse(Info, self._call("GET", "/info"))

    def stats(self) -> Stats:
        return self._parse(Stats, self._call("GET", "/stats"))

    def set_speed(self, speed_mps: float, sections: str | None = None, yaw_rate_dps: float | None = None) -> None:
        """For the agent's own camera. Repeat it several times a second."""
        self._call(
            "POST", _path("/speed", {"speed_mps": speed_mps, "sections": sections, "yaw_rate_dps": yaw_rate_dps})
        )

    def results(self, silence_ms: float | None = None, seen_motion: bool = False) -> Iterator[DetectReply | Failure]:
        """The cameras' results. Raises `DeadlineError` after `silence_ms` with no event.

        A result's `capture.age_ms` is its age as it is yielded, with any time that it waited on the way.
        `seen_motion` has the agent measure the motion in the pictures too.
        """
        connection, silence_ms = self._connect(), silence_ms or self._deadline_ms
        connection.timeout = silence_ms / 1000
        with self._explaining_failures(connection, silence_ms):
            connection.request(
                "GET",
                self._prefix + _path("/results/stream", {"seen_motion": seen_motion or None}),
                headers=self._headers,
            )
            response = connection.getresponse()
            if response.status != 200:
                raise self._refusal(response.status, response.read())
            failed, clock = False, RemoteClock()
            if opened_s := response.getheader(CLOCK_HEADER):
                clock.local_time(float(opened_s), time.monotonic())
            for line in response:
                if line.startswith(b"data: "):
                    yield self._parse(Failure, line[6:]) if failed else _aged(self._parse(DetectReply, line[6:]), clock)
                failed = line.startswith(b"event: failure")
            raise ConnectionError("the stream ended")

    def boom(self) -> BoomView:
        return self._parse(BoomView, self._call("GET", "/boom"))

    def command_boom(self, command: BoomCommand) -> BoomStatus:
        """Returns once the boom's controller has done it."""
        return self._parse(BoomStatus, self._call("POST", "/boom/command", command))

    def report_boom(self, report: BoomReport) -> BoomOrders:
        """For the boom's controller."""
        return self._parse(BoomOrders, self._call("POST", "/boom/report", report))

    def push(self, bundle: Path) -> ModelInfo:
        from edge_agent.bundles.bundle import open_bundle  # here, as it loads OpenCV
        from edge_agent.bundles.manifest import MANIFEST

        archive, opened = io.BytesIO(), open_bundle(bundle)
        with zipfile.ZipFile(archive, "w", strict_timestamps=False) as zipped:
            for name in (MANIFEST, *opened.manifest.files):
                zipped.write(opened.folder / name, name)
        return self._parse(ModelInfo, self._call("PUT", "/model", archive.getvalue(), 1000 * _MODEL_CHANGE_SECONDS))

    def rollback(self) -> ModelInfo:
        return self._parse(ModelInfo, self._call("POST", "/model/rollback", None, 1000 * _MODEL_CHANGE_SECONDS))

    def _call(
        self,
        method: str,
        path: str,
        body: bytes | memoryview | BaseModel | None = None,
        deadline_ms: float | None = None,
    ) -> bytes:
        connection, deadline_ms = self._connection, deadline_ms or self._deadline_ms
        end, headers = time.monotonic() + deadline_ms / 1000, self._headers
        if isinstance(body, BaseModel):
            body, headers = body.model_dump_json().encode(), headers | {"Content-Type": "application/json"}

        def time_left() -> float:
            if (left := end - time.monotonic()) <= 0:
                raise TimeoutError
            return left

        with self._explaining_failures(connection, deadline_ms):
            # An idle connection has something to read only if the agent has closed it.
            if connection.sock and select.select([connection.sock], [], [], 0)[0]:
                connection.close()
            if not connection.sock:
                connection.timeout = time_left()
                connection.connect()
            sock = connection.sock
            sock.settimeout(time_left())
            connection.request(method, self._prefix + path, body, headers)
            sock.settimeout(time_left())
            response = connection.getresponse()
            if not response.will_close:
                sock.settimeout(time_left())
            content = response.read()
            time_left()
        if response.status >= 300:
            raise self._refusal(response.status, content)
        return content

    @contextmanager
    def _explaining_failures(self, connection: http.client.HTTPConnection, deadline_ms: float) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            connection.close()  # or a late answer would be read as the next frame's
            if isinstance(error, TimeoutError):
                raise DeadlineError(f"The agent at {self.url} gave no answer within {deadline_ms:g} ms.") from error
            if isinstance(error, OSError | http.client.HTTPException):
                raise AgentError(f"No answer from the agent at {self.url}: {error}") from error
            raise

    def _refusal(self, status: int, content: bytes) -> AgentError:
        try:
            answer = json.loads(content)
            reason, cause = answer.get("detail") or answer["reason"], answer.get("cause")
        except (ValueError, KeyError, AttributeError):
            reason, cause = content[:200].decode(errors="replace"), None
        return AgentError(f"{self.url} answered {status}: {reason}", status, str(reason), cause)

    def _parse(self, kind: type[Parsed], content: bytes) -> Parsed:
        try:
            return kind.model_validate_json(content)
        except ValidationError as error:
            raise AgentError(f"{self.url} does not answer like a Weedsight agent of this version.") from error


def _aged(reply: DetectReply, clock: RemoteClock) -> DetectReply:
    if (capture := reply.capture) and capture.sent_s is not None:
        now = time.monotonic()
        capture.age_ms = round(capture.age_ms + 1000 * (now - clock.local_time(capture.sent_s, now)), 1)
        for window in reply.spray.windows if reply.spray else ():
            window.late |= window.open_ms < capture.age_ms
    return reply


def _path(route: str, query: dict[str, Any]) -> str:
    given = urlencode({key: value for key, value in query.items() if value is not None})
    return f"{route}?{given}" if given else route
