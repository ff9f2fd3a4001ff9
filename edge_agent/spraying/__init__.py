"""From plants on the ground to nozzles."""
