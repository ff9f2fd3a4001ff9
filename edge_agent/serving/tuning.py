"""Times a bundle's runtimes and thread counts on this device, once, and remembers the fastest."""

import asyncio
import hashlib
import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from time import perf_counter

import psutil
from pydantic import PositiveFloat, TypeAdapter

from edge_agent.api import DEFAULT_CONF
from edge_agent.bundles.bundle import Bundle
from edge_agent.bundles.loading import Preference, SetUp, usable_variants
from edge_agent.bundles.manifest import CHECK_IMAGE
from edge_agent.errors import WeedsightError
from edge_agent.frames import Frame
from edge_agent.hardware.board import identify_board, usable_cores
from edge_agent.inference.runtimes import installed_versions
from edge_agent.serving.pool import Pool
from edge_agent.support.files import cache_dir, write_whole

log = logging.getLogger(__name__)

_FRAMES_TIMED = 8
_ANSWER_SECONDS = 600  # generous, for emulators
_WORTH_CHANGING = 0.95  # a smaller lead may be noise
_BUSY_CORES = 0.5
_MOST_WORKERS = 4  # each takes 100 MB or more, and one server process feeds them all
_TIMES_MS = TypeAdapter(dict[str, PositiveFloat])


def known_set_up(bundle: Bundle, preference: Preference) -> SetUp:
    """The fastest that has been measured here or, failing that, the one that usually is."""
    candidates = _candidates(bundle, preference)
    times_ms = _recall(_record(bundle, preference))
    return _fastest(candidates, times_ms) if any(str(one) in times_ms for one in candidates) else candidates[0]


async def tuned_set_up(bundle: Bundle, preference: Preference) -> SetUp:
    known = known_set_up(bundle, preference)
    if known.measured_ms or len(_candidates(bundle, preference)) == 1:
        return known
    log.info("Timing the ways to run this model here. This is done once.")
    chosen, failures = await measure(bundle, preference)
    for set_up, error in failures.items():
        log.warning("%s is left out: %s", set_up, error)
    return chosen


async def tuned_workers(bundle: Bundle, preference: Preference, set_up: SetUp) -> int:
    """One, or one for each core: whichever gets through a stream of frames sooner. --threads allows just the one."""
    several = min(usable_cores(), _MOST_WORKERS)
    if several == 1 or preference.threads or set_up.variant.runtime == "engine":
        return 1
    record, counts = _record(bundle, (preference, str(set_up))), (1, several)
    if set(times_ms := _recall(record)) != set(map(str, counts)):
        try:
            times_ms = {str(workers): await _time_under_load(bundle, set_up, workers) for workers in counts}
        except WeedsightError as error:  # such as too little memory
            log.warning("The model does not run in %d workers: %s", several, error)
            return 1
        _remember(record, times_ms)
    return several if times_ms[str(several)] < _WORTH_CHANGING * times_ms["1"] else 1


async def measure(bundle: Bundle, preference: Preference) -> tuple[SetUp, dict[str, WeedsightError]]:
    """The fastest that passes its output check, and why others failed. If all fail, the first failure is raised."""
    candidates, times_ms, failures = _candidates(bundle, preference), dict[str, float](), dict[str, WeedsightError]()
    for set_up in candidates:
        has_fewer_threads = set_up.threads < candidates[0].threads
        # Fewer threads are tried for the leader alone, and not while other work would make them win.
        if has_fewer_threads and (
            not times_ms or set_up.variant != _fastest(candidates, times_ms).variant or await _is_busy()
        ):
            continue
        try:
            times_ms[str(set_up)] = await _time(bundle, set_up)
        except WeedsightError as error:
            failures[str(set_up)] = error
    if not times_ms:
        raise next(iter(failures.values()))
    _remember(_record(bundle, preference), times_ms)
    return _fastest(candidates, times_ms), failures


def _candidates(bundle: Bundle, preference: Preference) -> list[SetUp]:
    variants, cores = usable_variants(bundle, preference), preference.threads or usable_cores()
    fixed = preference.threads or variants[0].runtime == "engine"
    counts = [cores] if fixed else sorted({cores, cores - 1, cores // 2} - {0}, reverse=True)
    return [SetUp(variant, threads) for threads in counts for variant in variants]


def _fastest(candidates: list[SetUp], times_ms: dict[str, float]) -> SetUp:
    best, *others = [set_up for set_up in candidates if str(set_up) in times_ms]
    for other in others:
        if times_ms[str(other)] < _WORTH_CHANGING * times_ms[str(best)]:
            best = other
    return replace(best, measured_ms=times_ms)


async def _time(bundle: Bundle, set_up: SetUp) -> float:
    """In a process of its own, so that a runtime which loses leaves no memory behind, and one that crashes no harm."""
    async with _running(bundle, set_up, workers=1) as pool:
        times_ms = await _send_frames(pool)
    return round(min(times_ms), 2)  # other work only ever adds time


async def _time_under_load(bundle: Bundle, set_up: SetUp, workers: int) -> float:
    """The time per frame with every slot busy, in the better of two rounds."""
    rounds_ms = []
    async with _running(bundle, set_up, workers) as pool:
        for _ in range(2):
            start = perf_counter()
            sent = await asyncio.gather(*(_send_frames(pool) for _ in range(pool.capacity)))
            rounds_ms.append(1000 * (perf_counter() - start) / sum(map(len, sent)))
    return round(min(rounds_ms), 2)


@asynccontextmanager
async def _running(bundle: Bundle, set_up: SetUp, workers: int) -> AsyncIterator[Pool]:
    pool = Pool(bundle, set_up, workers, _ANSWER_SECONDS)
    await pool.start(refuses_blind_frames=False)  # the check image is drawn, and a model may see nothing in it
    try:
        yield pool
    finally:
        await pool.stop()


async def _send_frames(pool: Pool) -> list[float]:
    """One after another through one slot. Gives the worker's time for each."""
    frame, slot = Frame((pool.bundle.folder / CHECK_IMAGE).read_bytes()), pool.claim()
    answers = [await pool.send_frame(slot, frame, DEFAULT_CONF) for _ in range(_FRAMES_TIMED)]
    pool.release(slot)
    return [sum(answer.timing_ms.values()) for answer, _ in answers]


async def _is_busy() -> bool:
    return sum(await asyncio.to_thread(psutil.cpu_percent, 0.2, percpu=True)) / 100 > _BUSY_CORES


def _recall(record: Path) -> dict[str, float]:
    with suppress(OSError, ValueError):  # a cache: if it is missing or damaged, nothing is known
        return _TIMES_MS.validate_json(record.read_bytes())
    return {}


def _remember(record: Path, times_ms: dict[str, float]) -> None:
    with suppress(OSError):  # on a full or read-only disk, the next start measures again
        write_whole(record, json.dumps(times_ms))


def _record(bundle: Bundle, question: object) -> Path:
    facts = (bundle.manifest.files, question, identify_board(), usable_cores(), installed_versions())
    return cache_dir() / "tuning" / f"{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}.json"
