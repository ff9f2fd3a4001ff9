"""The two connections to the agent. Each is made again for as long as it takes."""

import secrets
import threading
import time

from edge_agent.api import DetectReply, Info, Rig
from edge_agent.api.boom import BoomReport
from edge_agent.client import AgentError, Client
from edge_agent.client.devices import find_device
from edge_agent.control.sprayer import Sprayer

RETRY_S = 0.3
_DEADLINE_MS = 1000  # also the age past which a command is never obeyed
_SILENCE_MS = 3000  # the agent speaks of a silent camera before this
_BETWEEN_REPORTS_S = 0.04


class AgentLink:
    """Brings the cameras' results and the operator's commands to a sprayer, and takes its status to the agent."""

    def __init__(self, url: str) -> None:
        self._url, self._name = url, secrets.token_hex(8)
        self.new_rig: Rig | None = None

    def info(self) -> tuple[Info, Rig]:
        with self._client() as agent:
            info = agent.info()
        if not info.rig:
            raise AgentError("The agent has no rig. Start it with --rig.")
        return info, info.rig

    def keep_listening(self, sprayer: Sprayer, stopping: threading.Event) -> None:
        """Stops the sprayer if the agent comes back with another rig."""
        while not stopping.is_set():
            try:
                info, rig = self.info()
                if rig != sprayer.rig:
                    self.new_rig = rig
                    stopping.set()
                    return
                for result in self._client().results(_SILENCE_MS, seen_motion=True):
                    if stopping.is_set() or (isinstance(result, DetectReply) and result.model != info.model.id):
                        break  # a new model may have other crops
                    sprayer.agent_problem = None
                    sprayer.take_result(result, info.model.crops)
            except AgentError as error:
                sprayer.agent_problem = error.reason or str(error)
                stopping.wait(RETRY_S)

    def keep_reporting(self, sprayer: Sprayer, stopping: threading.Event) -> None:
        while not stopping.is_set():
            try:
                with self._client() as agent:
                    self._report(agent, sprayer, stopping)
            except AgentError as error:
                sprayer.link_problem = f"No command can reach the boom. {error.reason or error}"
                stopping.wait(RETRY_S)

    def _report(self, agent: Client, sprayer: Sprayer, stopping: threading.Event) -> None:
        answers: dict[int, str | None] = {}
        while not stopping.is_set():
            began, status = time.monotonic(), sprayer.status()
            report = BoomReport(controller=self._name, status=status, motion=sprayer.own_motion(), answers=answers)
            answers, sprayer.link_problem = sprayer.take_orders(agent.report_boom(report)), None
            stopping.wait(began + _BETWEEN_REPORTS_S - time.monotonic())

    def _client(self) -> Client:
        """A new one reads the token again: at its first start, the agent may not have made it yet."""
        return find_device(self._url).client(_DEADLINE_MS)
