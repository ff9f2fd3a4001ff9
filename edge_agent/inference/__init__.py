"""Runs a model: the pipeline, its runtimes, and a decoder for each kind of head."""
