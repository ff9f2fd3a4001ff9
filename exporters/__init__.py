"""Checkpoint to bundle: one file per format, calibration, and the accuracy gate."""

import edge_agent.inference.runtimes  # noqa: F401  # turns off the runtimes' analytics before any is imported
