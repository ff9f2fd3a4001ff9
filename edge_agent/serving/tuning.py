"""Times a bundle's runtimes and thread counts on this device, once, and remembers the fastest."""

import asyncio
import hashlib
import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil

from edge_agent.api import DEFAULT_CONF
from edge_agent.bundles.bundle import Bundle
from edge_agent.bundles.loading import Preference, SetUp, usable_variants
from edge_agent.bundles.manifest import CHECK_IMAGE
from edge_agent.errors import WeedsightError
from edge_agent.hardware.board import identify_board, usable_cores
from edge_agent.inference.runtimes import installed_versions
from edge_agent.serving.model_process import ModelProcess
from edge_agent.support.files import cache_dir, write_whole
from edge_agent.terminal import say

_FRAMES_TIMED = 8
_ANSWER_SECONDS = 600  # generous, for emulators
_WORTH_CHANGING = 0.95  # a smaller lead may be noise
_BUSY_CORES = 0.5


def known_set_up(bundle: Bundle, preference: Preference) -> SetUp:
    """The fastest that has been measured here or, failing that, the one that usually is."""
    candidates = _candidates(bundle, preference)
    with suppress(OSError, ValueError):  # a cache: if it is missing or damaged, nothing is known
        return _fastest(candidates, json.loads(_record(bundle, preference).read_bytes()))
    return candidates[0]


async def tuned_set_up(bundle: Bundle, preference: Preference) -> SetUp:
    known = known_set_up(bundle, preference)
    if known.measured_ms or len(_candidates(bundle, preference)) == 1:
        return known
    say("Timing the ways to run this model here. This is done once.")
    chosen, failures = await measure(bundle, preference)
    for set_up, error in failures.items():
        say(f"{set_up} is left out: {error}")
    return chosen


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
    with suppress(OSError):  # on a full or read-only disk, the next start measures again
        write_whole(_record(bundle, preference), json.dumps(times_ms))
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
    process, image = ModelProcess(bundle, set_up, _ANSWER_SECONDS), (bundle.folder / CHECK_IMAGE).read_bytes()
    await process.start()
    try:
        results = [await process.answer(image, DEFAULT_CONF) for _ in range(_FRAMES_TIMED)]
    finally:
        await process.stop()
    return round(min(sum(result.timing_ms.values()) for result in results), 2)  # other work only ever adds time


async def _is_busy() -> bool:
    return sum(await asyncio.to_thread(psutil.cpu_percent, 0.2, percpu=True)) / 100 > _BUSY_CORES


def _record(bundle: Bundle, preference: Preference) -> Path:
    facts = (bundle.manifest.files, preference, identify_board(), usable_cores(), installed_versions())
    return cache_dir() / "tuning" / f"{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}.json"
