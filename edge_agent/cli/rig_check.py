"""Reads a rig for a command, and says what it will not do with this model."""

from pathlib import Path

from edge_agent import terminal
from edge_agent.api import Rig
from edge_agent.bundles.manifest import Manifest
from edge_agent.spraying.coverage import shut_nozzles
from edge_agent.spraying.rig import check_rig, read_rig


def checked_rig(path: Path | None, manifest: Manifest) -> Rig | None:
    if not path:
        return None
    rig = read_rig(path)
    check_rig(rig, manifest.usual_frame)
    if rig.boom.target != "all":
        manifest.require_known_crops()
    protecting = rig.boom.protects(bool(manifest.crops))
    if shut := ", ".join(map(str, shut_nozzles(rig, manifest.usual_frame, protecting))):
        what = "the whole lane of" if protecting else "the ground under"
        terminal.say(f"No camera sees {what} nozzles {shut}, so they will stay shut.")
    if rig.boom.target == "all":
        terminal.say('The rig has target = "all": every plant found is sprayed, crops too.')
    elif rig.boom.crop_buffer_m and not manifest.crops:
        terminal.say("The model has no crop class, so crop_buffer_m protects nothing: every plant found is sprayed.")
    return rig
