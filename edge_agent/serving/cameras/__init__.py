"""The agent's own cameras: reading them, and judging whether they work."""

from edge_agent.serving.cameras.reader import CameraReader, try_camera

__all__ = ["CameraReader", "try_camera"]
