"""Reads, checks and splits labelled sets, and scores predictions against them."""
