"""`bench peers`: our HTTP round trip beside another tool's in-process decode and predict."""

# Nothing heavy is imported here, as this also runs inside the peers' processes.

import os
from collections.abc import Callable, Sequence
from time import perf_counter


def time_each(answer: Callable[[bytes], object], images: Sequence[bytes]) -> list[float]:
    times_ms = []
    for image in images:
        start = perf_counter()
        answer(image)
        times_ms.append(1000 * (perf_counter() - start))
    return times_ms


def keep_to_cores(cores: Sequence[int]) -> None:
    """Call it before a runtime loads."""
    os.sched_setaffinity(0, cores)
    os.environ["OMP_THREAD_LIMIT"] = str(len(cores))  # NCNN would start a thread for each of the machine's cores
