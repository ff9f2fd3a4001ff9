"""All that runs on the device. Imports neither torch nor any other part of the project."""
