"""`bench peers`: our HTTP round trip beside another tool's in-process decode and predict."""

# Nothing heavy is imported here, as this also runs inside the peers' processes.

from collections.abc import Callable, Sequence
from time import perf_counter


def time_each(answer: Callable[[bytes], object], images: Sequence[bytes]) -> list[float]:
    times_ms = []
    for image in images:
        start = perf_counter()
        answer(image)
        times_ms.append(1000 * (perf_counter() - start))
    return times_ms
