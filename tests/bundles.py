"""Tiny models that the first release trained on generated scenes, and exported. See tests/released/README.md."""

import json
import shutil

from edge_agent.api import Size
from edge_agent.bundles.bundle import open_bundle
from edge_agent.bundles.loading import Preference, choose_variant, load_pipeline
from tests.helpers import ROOT

RELEASED = ROOT / "tests" / "released"
COLOUR = RELEASED / "colour_bundle"  # crop and weed
MONO = RELEASED / "mono_bundle"  # soy_plant and grassy_weed, from grey frames, with no crop recorded
TINY = Size(320, 192)


def detector_of(folder, runtime=None):
    bundle = open_bundle(folder)
    return load_pipeline(bundle, choose_variant(bundle, Preference(runtime)), threads=1)


def edited(bundle, copy, **changes):
    """A copy whose manifest has other values."""
    manifest = shutil.copytree(bundle, copy) / "manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | changes))
    return copy
