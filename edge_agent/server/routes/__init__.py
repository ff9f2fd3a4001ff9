"""The HTTP routes, by subject."""

from typing import Annotated

from fastapi import Depends, Request

from edge_agent.serving.agent import Agent


async def _agent_of(request: Request) -> Agent:
    agent: Agent = request.app.state.agent
    return agent


TheAgent = Annotated[Agent, Depends(_agent_of)]
