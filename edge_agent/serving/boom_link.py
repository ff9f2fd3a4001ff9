"""Passes the operator's commands to the boom's controller, which is another process, and its status back."""

import asyncio
import itertools
import math
import time
from contextlib import suppress

from edge_agent.api import Motion
from edge_agent.api.boom import BoomCommand, BoomOrders, BoomReport, BoomStatus, BoomView
from edge_agent.errors import WeedsightError

_CURRENT_SECONDS = 1.0
_HOLD_SECONDS = 0.2  # a report's reply waits this long for something to carry
_COMMAND_SECONDS = 3.0


class UnconfirmedError(WeedsightError):
    """The boom's controller may or may not have carried out a command."""


class BoomRefusedError(WeedsightError):
    """The boom is as it was."""


class BoomLink:
    """The agent's end of the exchange. It keeps no setting, and no command for later, so a restart repeats nothing."""

    def __init__(self) -> None:
        self._report: BoomReport | None = None
        self._reported = -math.inf
        self._numbers = itertools.count()
        self._unsent: dict[int, BoomCommand] = {}
        self._answers: dict[int, asyncio.Future[str | None]] = {}
        self._posted: tuple[Motion, float] | None = None
        self._news = asyncio.Event()

    @property
    def has_had_controller(self) -> bool:
        return self._report is not None

    def view(self) -> BoomView:
        now = time.monotonic()
        if not self._report:
            reason = "No boom controller is connected. Start one with 'edge-agent spray'."
        elif now - self._reported > _CURRENT_SECONDS:
            reason = f"The boom's controller has been silent for {now - self._reported:.0f} s."
        else:
            return BoomView(status=self._report.status, reason=None, clock_s=now)
        return BoomView(status=None, reason=reason, clock_s=now)

    def note_speed(self, motion: Motion) -> None:
        self._posted = motion, time.monotonic()
        self._news.set()

    async def command(self, command: BoomCommand) -> BoomStatus:
        """Returns once the controller has carried it out."""
        view = self.view()
        if not view.status:
            raise BoomRefusedError(view.reason)
        is_late = command.as_of is not None and not 0 <= view.clock_s - command.as_of <= _COMMAND_SECONDS
        if is_late and command.mode != "off":
            raise BoomRefusedError("The command was held up on its way, so it was dropped. Give it again.")
        number = next(self._numbers)
        self._unsent[number], self._answers[number] = command, asyncio.get_running_loop().create_future()
        self._news.set()
        try:
            refusal = await asyncio.wait_for(self._answers[number], _COMMAND_SECONDS)
        except asyncio.TimeoutError:
            raise UnconfirmedError("The boom's controller did not confirm the command. Check the boom.") from None
        finally:
            self._unsent.pop(number, None)
            del self._answers[number]
        if refusal:
            raise BoomRefusedError(refusal)
        assert self._report
        return self._report.status

    def take(self, report: BoomReport) -> None:
        if self._report and self._report.controller != report.controller:
            if self.view().status:
                raise BoomRefusedError("Another boom controller is reporting to this agent.")
            self._unsent.clear()
        self._report, self._reported = report, time.monotonic()
        for number, refusal in report.answers.items():
            if (answer := self._answers.get(number)) and not answer.done():
                answer.set_result(refusal)

    async def orders(self, conf: float) -> BoomOrders:
        with suppress(asyncio.TimeoutError):
            await asyncio.wait_for(self._news.wait(), _HOLD_SECONDS)
        self._news.clear()
        orders = BoomOrders(commands=self._unsent, conf=conf)
        if self._posted:
            orders.posted, orders.posted_age_s = self._posted[0], time.monotonic() - self._posted[1]
        self._unsent, self._posted = {}, None
        return orders
