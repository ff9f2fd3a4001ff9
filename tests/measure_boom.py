"""Times the valve edges, and how early the safe state comes, in the whole chain. Use a quiet machine.

python -m tests.measure_boom
"""

import os
import signal
import sys
import tempfile
import time
from pathlib import Path

from edge_agent.api import Latency
from tests.boom_chain import AHEAD_M, BEHIND_M, Chain
from tests.helpers import wait_for

SPEED_MPS, NOZZLES, FRAMES_PER_S, SECONDS, LIMIT_MS = 2, 24, 15, 20, 3
DELAY_S = 0.02


def edges_late_ms(chain):
    """From each change's planned time to its line's arrival at the other end of the pseudo-terminal."""
    chain.command(mode="spot", job="edges")
    time.sleep(SECONDS)
    chain.command(mode="off")
    time.sleep(0.3)
    arrivals = chain.board.log[1:]
    wait_for(lambda: len(chain.valve_log("edges")) == len(arrivals))
    log = chain.valve_log("edges")
    assert [row[-1] for row in log] == [valves for _, valves in arrivals]
    wetted_m2 = chain.wetted_m2(arrivals)
    recorded_m2 = chain.command(job="edges").job.sprayed_m2
    print(f"Sprayed: {recorded_m2:.3f} m2 in the record, {wetted_m2:.3f} m2 by the board's log")
    print(f"As sent, {len(log)} changes were late by {Latency.of([row[1] for row in log]).p99:.2f} ms at p99")
    return [late_ms + 1000 * (came - sent) for (sent, late_ms, _), (came, _) in zip(log, arrivals, strict=True)]


def seconds_to_safe_state(chain, fail, mend):
    chain.status(lambda status: "unknown" not in status.ground)
    time.sleep(0.5)
    failed = time.monotonic()
    fail()
    time.sleep(0.15)
    wait_for(lambda: "." not in chain.board.valves)
    began = chain.board.log[-1][0]
    mend()
    time.sleep(0.5)  # until the status tells of the fault
    return began + DELAY_S - failed


def main():
    sys.setswitchinterval(0.0002)  # or the camera's thread would delay the board's clock readings
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WEEDSIGHT_HOME"] = folder
        with Chain(Path(folder), SPEED_MPS, NOZZLES, range(NOZZLES), FRAMES_PER_S) as chain:
            chain.start_agent()
            chain.start_controller("--safe-state", "on")
            chain.status(lambda status: "unknown" not in status.ground)
            late_ms = edges_late_ms(chain)
            edges = Latency.of(late_ms)
            print(f"As they came: p50 {edges.p50:.2f}, p99 {edges.p99:.2f}, most {edges.max:.2f} ms")

            def feeds(state, *which):
                return lambda: [setattr(feed, "state", state) for feed in which]

            def agent(number):
                return lambda: chain.agent.process.send_signal(number)

            camera, both = [chain.camera], [chain.camera, chain.gps]
            chain.command(mode="spot", job="faults")
            taken = {
                "Camera stalled": seconds_to_safe_state(chain, feeds("stalled", *camera), feeds("on", *camera)),
                "Camera and GPS killed": seconds_to_safe_state(chain, feeds("dead", *both), feeds("on", *both)),
                "Agent stalled": seconds_to_safe_state(chain, agent(signal.SIGSTOP), agent(signal.SIGCONT)),
                "Agent killed": seconds_to_safe_state(chain, agent(signal.SIGKILL), lambda: None),
            }
    unseen_s = (AHEAD_M + BEHIND_M) / SPEED_MPS
    print(f"Ground that is out of view at a fault reaches the nozzles in {unseen_s:.3f} s. The safe state lands after:")
    for fault, seconds in taken.items():
        print(f"  {seconds:.3f} s  {fault}")
    return edges.p99 > LIMIT_MS or not all(0 < seconds < unseen_s for seconds in taken.values())


if __name__ == "__main__":
    sys.exit(main())
