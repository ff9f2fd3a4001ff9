"""Whether a model may take over from the one in use, by a push, a rollback or a restart."""

import re
from difflib import SequenceMatcher

from edge_agent.api import Rig
from edge_agent.bundles.manifest import Manifest
from edge_agent.errors import WeedsightError
from edge_agent.spraying.rig import check_rig

_ALIKE = 0.75  # 'sugarbeet' and 'sugar-beets' are, 'beet' and 'weed' are not


def check_replacement(old: Manifest, new: Manifest, rig: Rig | None) -> None:
    if new.task != old.task:
        raise WeedsightError(f"This agent serves /{old.task}, and the new model is for /{new.task}.")
    if not rig:
        return
    check_rig(rig, new.usual_frame)
    if rig.boom.target == "all":
        return
    new.require_known_crops()
    if not _weeds(new):
        raise WeedsightError("Every class of the new model is a crop, so it would spray nothing. Check its --crop.")
    if rig.boom.crop_buffer_m and (crop := _crop_at_risk(old, new)):
        raise WeedsightError(f"The new model has no crop '{crop}', and would spray it. Export it with --crop.")


def _crop_at_risk(old: Manifest, new: Manifest) -> str | None:
    """A crop of the old model that the new one would count as a weed, under any spelling."""
    if old.crops and not new.crops:
        return old.crops[0]
    newly_sprayed = _weeds(new) - _weeds(old)
    return next((crop for crop in old.crops for weed in newly_sprayed if _may_be_the_same(crop, weed)), None)


def _weeds(manifest: Manifest) -> set[str]:
    return set(manifest.classes) - set(manifest.crops)


def _may_be_the_same(*names: str) -> bool:
    shorter, longer = sorted((re.sub(r"[\W_]", "", name.casefold()) for name in names), key=len)
    return shorter in longer or SequenceMatcher(None, shorter, longer).ratio() >= _ALIKE
