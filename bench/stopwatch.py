"""Times a function. It imports nothing heavy, as it also runs inside the peers' processes."""

from collections.abc import Callable, Sequence
from time import perf_counter


def time_each(detect: Callable[[bytes], object], images: Sequence[bytes]) -> list[float]:
    times_ms = []
    for image in images:
        start = perf_counter()
        detect(image)
        times_ms.append(1000 * (perf_counter() - start))
    return times_ms
