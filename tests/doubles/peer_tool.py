"""A peer that finds nothing, and notes which cores each of its processes may use."""

import os


def load(notes, size, threads):
    with notes.open("a") as file:
        print(threads, *os.sched_getaffinity(0), file=file)


def answer(image):
    return None
