"""Stands in for `edge-agent spray` at the agent's end: it reports a status, and does as it is told."""

import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace

from edge_agent.api.boom import BoomReport, BoomStatus, JobTotals
from edge_agent.client import AgentError, Client
from edge_agent.support.access import own_token
from tests.helpers import wait_for


def boom_status(nozzles=6, **changes):
    usual = {"mode": "off", "safe_state": "off", "outputs": "serial", "conf": 0.25, "testing": None, "problems": []}
    by_nozzle = {"sections": "1" * nozzles, "open": [False] * nozzles, "ground": ["clean"] * nozzles}
    job = JobTotals(name="North field", covered_m2=1200, sprayed_m2=150, unseen_m2=12, used_l=3, saved_l=21, weeds=870)
    return BoomStatus(**usual | by_nozzle | {"speed_mps": 2.5, "motion_from": "gps", "job": job} | changes)


@contextmanager
def boom_double(url, status=None, name="double"):
    """Its `status` may be changed. It lists its `commands`, and refuses them while it has a `refusal`."""
    boom = SimpleNamespace(status=status or boom_status(), commands=[], refusal=None, orders=None)
    stopping = threading.Event()

    def keep_reporting():
        answers = {}
        with Client(url, own_token()) as agent:
            while not stopping.wait(0.01):
                with suppress(AgentError):
                    boom.orders = agent.report_boom(BoomReport(controller=name, status=boom.status, answers=answers))
                    answers = dict.fromkeys(boom.orders.commands, boom.refusal)
                    for command in boom.orders.commands.values():
                        boom.commands.append(command)
                        changes = command.model_dump(exclude_none=True, include={"mode", "sections", "conf"})
                        boom.status = boom.status.model_copy(update={} if boom.refusal else changes)

    thread = threading.Thread(target=keep_reporting)
    thread.start()
    try:
        wait_for(lambda: boom.orders)
        yield boom
    finally:
        stopping.set()
        thread.join()
