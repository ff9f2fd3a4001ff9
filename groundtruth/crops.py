"""Which classes are crops. All others are weeds, and get sprayed."""

from collections.abc import Sequence

from edge_agent.api import Task
from edge_agent.bundles.class_names import is_named_as_crop, is_named_as_weed
from edge_agent.errors import WeedsightError
from edge_agent.terminal import say
from groundtruth.dataset import class_key

_NO_CROP = "none"


def choose_crops(
    names: Sequence[str], asked: Sequence[str] | None, recorded: Sequence[str] | None = None, task: Task = "detect"
) -> list[str]:
    """Those asked for, else those that the model records, else those named like a crop. Says which."""
    if task == "classify":
        if asked:
            raise WeedsightError("--crop applies only to detectors.")
        return []
    crops = _asked_for(names, asked) if asked else list(recorded) if recorded is not None else _by_name(names)
    say(f"Crop classes: {', '.join(crops) or 'none'}. All others count as weeds; change this with --crop NAME.")
    return crops


def _asked_for(names: Sequence[str], asked: Sequence[str]) -> list[str]:
    known, wanted = set(map(class_key, names)), set(map(class_key, asked))
    if _NO_CROP in wanted:
        if _NO_CROP in known:
            raise WeedsightError("--crop none is ambiguous, as a class is named so. Rename that class.")
        if len(wanted) > 1:
            raise WeedsightError("--crop none says that every class is a weed, so it takes no other --crop.")
        return []
    if unknown := [name for name in asked if class_key(name) not in known]:
        raise WeedsightError(f"--crop '{unknown[0]}' is not a class. The classes are: {', '.join(names)}.")
    return [name for name in names if class_key(name) in wanted]


def _by_name(names: Sequence[str]) -> list[str]:
    crops = list(filter(is_named_as_crop, names))
    if not crops and (doubtful := [name for name in names if not is_named_as_weed(name)]):
        raise WeedsightError(
            f"No class is named as a crop, so {', '.join(doubtful)} would be sprayed. "
            "Name the crop with --crop NAME, or give --crop none if every class is a weed."
        )
    return crops
