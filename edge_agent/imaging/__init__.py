"""From a frame's bytes to a model's input."""
