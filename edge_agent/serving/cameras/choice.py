"""Which sources the agent reads, from the rig and the command line."""

from pathlib import Path

from edge_agent.api import Rig, Size
from edge_agent.errors import WeedsightError
from edge_agent.serving.cameras.source import Source

_UNNAMED = "camera"


def sources_of(rig: Rig | None, rig_file: Path | None, given: str | None, size: Size | None) -> dict[str, Source]:
    """By camera name. `given` and `size` are --source and --source-size."""
    if given and rig and len(rig.all_cameras) > 1:
        raise WeedsightError("The rig has several cameras. Give each its own 'source' there, in place of --source.")
    sources = {_UNNAMED: Source(given, size)} if given and not rig else {}
    for camera in rig.all_cameras if rig else ():
        if address := given or _from_rig(camera.source, rig_file):
            sources[camera.name] = Source(address, size or camera.frame)
    if size and not any(source.kind == "v4l2" for source in sources.values()):
        raise WeedsightError("--source-size applies only to V4L2 cameras; other sources bring their own size.")
    return sources


def _from_rig(address: str | None, rig_file: Path | None) -> str | None:
    """A video that a rig names may lie beside the rig."""
    if address and rig_file and " ! " not in address and (beside := rig_file.parent / address).is_file():
        return str(beside)
    return address
