"""Counts requests and keeps recent latencies, for /stats and /metrics."""

from collections import deque
from collections.abc import Iterator
from typing import get_args

from prometheus_client import CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, InfoMetricFamily, Metric

from edge_agent.api import STAGES, CameraState, Latency, Stats
from edge_agent.api.boom import BoomStatus, Mode
from edge_agent.serving.boom_link import BoomLink

_RECENT_FRAMES = 1000
_BUCKETS_MS = (1, 2, 5, 10, 15, 20, 30, 50, 75, 100, 150, 200, 300, 500, 1000, 5000)
# A telemetry field's name in Prometheus, and the factor to its base unit.
_GAUGES = {
    "temperature_c": ("temperature_celsius", 1),
    "cpu_mhz": ("cpu_hertz", 1e6),
    "gpu_mhz": ("gpu_hertz", 1e6),
    "throttled": ("throttled", 1),
    "under_voltage": ("under_voltage", 1),
    "watts": ("power_watts", 1),
}
_JOB_GAUGES = {
    "covered_m2": "covered_square_metres",
    "sprayed_m2": "sprayed_square_metres",
    "unseen_m2": "unseen_square_metres",
    "used_l": "used_litres",
    "saved_l": "saved_litres",
    "weeds": "weeds",
}


class Meter:
    """Frames by outcome, and the time that each stage took."""

    def __init__(self) -> None:
        self.requests = dict.fromkeys(("ok", "refused", "unavailable", "failed"), 0)
        self._recent = {stage: deque[float](maxlen=_RECENT_FRAMES) for stage in STAGES}
        self._registry = CollectorRegistry()
        buckets = [bound / 1000 for bound in _BUCKETS_MS]
        latency = Histogram(
            "weedsight_latency_seconds", "Time per stage", ["stage"], buckets=buckets, registry=self._registry
        )
        self._histograms = {stage: latency.labels(stage) for stage in STAGES}

    def answered(self, timing_ms: dict[str, float]) -> None:
        self.requests["ok"] += 1
        for stage, took in timing_ms.items():
            self._recent[stage].append(took)
            self._histograms[stage].observe(took / 1000)

    def latency_ms(self) -> dict[str, Latency]:
        return {stage: Latency.of(recent) for stage, recent in self._recent.items() if recent}

    def exposition(self, stats: Stats, labels: dict[str, str], boom: BoomLink) -> bytes:
        return generate_latest(self._registry) + generate_latest(_Snapshot(stats, labels, boom))


class _Snapshot:
    def __init__(self, stats: Stats, labels: dict[str, str], boom: BoomLink) -> None:
        self._stats, self._labels, self._boom = stats, labels, boom

    def collect(self) -> Iterator[Metric]:
        stats = self._stats
        yield InfoMetricFamily("weedsight", "The board and the model", self._labels)
        yield GaugeMetricFamily("weedsight_healthy", "1 while /health gives 200", stats.health.status == "ok")
        yield GaugeMetricFamily("weedsight_queue_length", "Frames waiting or in the model", stats.queue)
        yield CounterMetricFamily("weedsight_model_restarts", "Restarts after a failure", stats.restarts)
        requests = CounterMetricFamily("weedsight_requests", "Frames by outcome", labels=["outcome"])
        for outcome, count in stats.requests.items():
            requests.add_metric([outcome], count)
        yield requests
        # An unknown reading is left out: a zero would look like a healthy one.
        for field, (name, factor) in _GAUGES.items():
            if (value := getattr(stats.telemetry, field)) is not None:
                yield GaugeMetricFamily(f"weedsight_{name}", name.replace("_", " "), value * factor)
        if by_cause := stats.telemetry.over_current_by_cause:
            events = CounterMetricFamily("weedsight_over_current_events", "Since boot", labels=["cause"])
            for cause, count in by_cause.items():
                events.add_metric([cause], count)
            yield events
        if stats.cameras:
            yield from _camera_metrics(stats.cameras)
        if self._boom.has_had_controller:
            yield from _boom_metrics(self._boom.view().status)


def _camera_metrics(cameras: dict[str, CameraState]) -> Iterator[Metric]:
    healthy = GaugeMetricFamily("weedsight_camera_healthy", "1 while its frames get answers", labels=["camera"])
    for name, state in cameras.items():
        healthy.add_metric([name], state.problem is None)
    yield healthy
    for field in ("frames", "answered", "failed", "dropped", "reconnects"):
        counter = CounterMetricFamily(f"weedsight_camera_{field}", f"Camera {field}", labels=["camera"])
        for name, state in cameras.items():
            counter.add_metric([name], getattr(state, field))
        yield counter


def _boom_metrics(status: BoomStatus | None) -> Iterator[Metric]:
    yield GaugeMetricFamily("weedsight_boom_connected", "1 while the boom's controller reports", bool(status))
    if not status:
        return
    yield GaugeMetricFamily("weedsight_boom_problems", "How many /boom lists", len(status.problems))
    modes = GaugeMetricFamily("weedsight_boom_mode", "1 for the mode that it is in", labels=["mode"])
    for mode in get_args(Mode):
        modes.add_metric([mode], mode == status.mode)
    yield modes
    for field, name in _JOB_GAUGES.items():
        if (value := getattr(status.job, field)) is not None:
            total = GaugeMetricFamily(f"weedsight_job_{name}", name.replace("_", " "), labels=["name"])
            total.add_metric([status.job.name], value)
            yield total
