import asyncio

import httpx
import pytest

from edge_agent.api import Motion
from edge_agent.api.boom import BoomCommand, BoomReport
from edge_agent.client import AgentError, Client
from edge_agent.serving import boom_link
from edge_agent.serving.boom_link import BoomLink, BoomRefusedError, UnconfirmedError
from edge_agent.support.access import own_token
from tests.boom_double import boom_double, boom_status
from tests.helpers import wait_for

BLANKET = BoomCommand(mode="blanket")


def report(controller="first", **more):
    return BoomReport(controller=controller, status=boom_status(), **more)


def once_connected(call):
    """On a busy machine the controller may seem silent for a moment."""

    def attempt():
        try:
            return call()
        except AgentError as error:
            return None if error.status == 503 or "silent" in error.reason else error

    return wait_for(attempt)


def test_commands_need_the_token_and_come_back_done_or_refused(agent):
    with boom_double(agent.url) as boom, Client(agent.url, own_token()) as operator:
        for route in ("command", "report"):
            assert httpx.post(f"{agent.url}/boom/{route}", json={"mode": "blanket"}).status_code == 401
        signed_in = {"Authorization": f"Bearer {own_token()}"}
        for body, status in ((b'{"mdoe": "off"}', 422), (b"{}", 422), (b"\xff", 422), (b" " * (2 << 20), 413)):
            assert httpx.post(f"{agent.url}/boom/command", content=body, headers=signed_in).status_code == status
        assert not boom.commands
        assert once_connected(lambda: operator.command_boom(BoomCommand(mode="spot", conf=0.4))).mode == "spot"
        boom.refusal = "Not now."
        refused = once_connected(lambda: operator.command_boom(BLANKET))
        assert (refused.status, refused.reason) == (409, "Not now.")
        assert wait_for(lambda: operator.boom().status).conf == 0.4
        sprayed = 'weedsight_job_sprayed_square_metres{name="North field"} 150.0'
        wait_for(lambda: sprayed in httpx.get(f"{agent.url}/metrics").text)
    wait_for(lambda: not operator.boom().status)
    metrics = httpx.get(f"{agent.url}/metrics").text
    assert "weedsight_boom_connected 0.0" in metrics
    assert "weedsight_job" not in metrics
    with pytest.raises(AgentError, match=r"409.*silent"):
        operator.command_boom(BLANKET)


def test_no_command_outlives_its_moment_or_its_controller(monkeypatch):
    monkeypatch.setattr(boom_link, "_CURRENT_SECONDS", 60)
    monkeypatch.setattr(boom_link, "_COMMAND_SECONDS", 0.05)
    monkeypatch.setattr(boom_link, "_HOLD_SECONDS", 0.01)

    async def exchange():
        link = BoomLink()
        with pytest.raises(BoomRefusedError, match="edge-agent spray"):
            await link.command(BLANKET)
        link.take(report())
        with pytest.raises(BoomRefusedError, match="Another"):
            link.take(report("second"))
        with pytest.raises(BoomRefusedError, match="held up"):
            await link.command(BoomCommand(mode="blanket", as_of=link.view().clock_s - 5))
        with pytest.raises(UnconfirmedError, match="did not confirm"):
            await link.command(BLANKET)
        assert not (await link.orders(0.25)).commands

        monkeypatch.setattr(boom_link, "_COMMAND_SECONDS", 60)
        waiting = asyncio.create_task(link.command(BLANKET))
        await asyncio.sleep(0)
        monkeypatch.setattr(boom_link, "_CURRENT_SECONDS", -1)
        link.take(report("restarted"))
        assert not (await link.orders(0.25)).commands
        waiting.cancel()

        link.note_speed(Motion(speed_mps=2))
        assert (await link.orders(0.25)).posted.speed_mps == 2
        assert not (await link.orders(0.25)).posted

    asyncio.run(exchange())
