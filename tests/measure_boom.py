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
    return [late_ms + 1000 * (came - sent) for (sent, late_ms, _), (came, _) in zip(log, arrivals, strict=True)]


def margin_m(chain, fail, mend):
    """How far short of unseen ground the nozzles are when the safe state takes hold."""

    def is_in_safe_state():
        return "." not in chain.board.valves

    chain.status(lambda status: "unknown" not in status.ground and not status.problems)
    time.sleep(0.5)
    fail()
    failed = time.monotonic()
    time.sleep(0.15)
    last_frame = min(failed, chain.camera.last_sent)
    wait_for(is_in_safe_state)
    began = chain.board.log[-1][0]
    mend()
    return AHEAD_M + BEHIND_M - SPEED_MPS * (began + DELAY_S - last_frame)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WEEDSIGHT_HOME"] = folder
        with Chain(Path(folder), SPEED_MPS, NOZZLES, range(NOZZLES), FRAMES_PER_S) as chain:
            chain.start_agent()
            chain.start_controller("--safe-state", "on")
            chain.status(lambda status: "unknown" not in status.ground and not status.problems)
            late_ms = edges_late_ms(chain)
            edges = Latency.of(late_ms)
            print(f"{len(late_ms)} changes, late by: p50 {edges.p50:.2f}, p99 {edges.p99:.2f}, most {edges.max:.2f} ms")

            def feeds(state, *which):
                return lambda: [setattr(feed, "state", state) for feed in which]

            def agent(number):
                return lambda: chain.agent.process.send_signal(number)

            camera, both = [chain.camera], [chain.camera, chain.gps]
            chain.command(mode="spot", job="faults")
            margins = {
                "Camera stalled": margin_m(chain, feeds("stalled", *camera), feeds("on", *camera)),
                "Camera and GPS killed": margin_m(chain, feeds("dead", *both), feeds("on", *both)),
                "Agent stalled": margin_m(chain, agent(signal.SIGSTOP), agent(signal.SIGCONT)),
                "Agent killed": margin_m(chain, agent(signal.SIGKILL), lambda: None),
            }
            for fault, margin in margins.items():
                print(f"{fault}: the safe state begins {100 * margin:.1f} cm before unseen ground")
    return edges.p99 > LIMIT_MS or min(margins.values()) < 0


if __name__ == "__main__":
    sys.exit(main())
