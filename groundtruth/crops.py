"""Which classes are crops. All others are weeds, and get sprayed."""

from collections.abc import Sequence

from edge_agent.api import Task
from edge_agent.errors import WeedsightError
from edge_agent.terminal import say
from groundtruth.dataset import class_key

_CROP_KEYS = {"crop", "crops", "sugarbeet", "sugarbeets"}


def choose_crops(
    names: Sequence[str], asked: Sequence[str] | None, recorded: Sequence[str] | None = None, task: Task = "detect"
) -> list[str]:
    """Those asked for, else those that the model records, else those named like a crop. Says which."""
    if task == "classify":
        if asked:
            raise WeedsightError("--crop applies only to detectors.")
        return []
    if asked:
        if unknown := [name for name in asked if class_key(name) not in map(class_key, names)]:
            raise WeedsightError(f"--crop '{unknown[0]}' is not a class. The classes are: {', '.join(names)}.")
        crops = [name for name in names if class_key(name) in map(class_key, asked)]
    elif recorded is not None:
        crops = list(recorded)
    else:
        crops = [name for name in names if class_key(name) in _CROP_KEYS]
    say(f"Crop classes: {', '.join(crops) or 'none'}. All others count as weeds; change this with --crop NAME.")
    return crops
