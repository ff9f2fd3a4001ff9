"""Opens a checkpoint or a bundle for scoring."""

from pathlib import Path

from edge_agent.bundle import open_bundle
from edge_agent.detector import Detector
from edge_agent.errors import WeedsightError, needs_extra
from edge_agent.geometry import Size
from edge_agent.loading import NO_PREFERENCE, Preference, choose_variant, load_detector
from edge_agent.model_input import ModelInput
from edge_agent.terminal import say


def open_model(
    path: Path, frame: Size, preference: Preference = NO_PREFERENCE, long_side: int | None = None
) -> tuple[Detector, list[str] | None]:
    """The detector and its recorded crop classes. A checkpoint gets the input that an export would."""
    if path.is_dir():
        if long_side:
            raise WeedsightError("A bundle's input is fixed at export, so --imgsz applies only to checkpoints.")
        bundle = open_bundle(path)
        variant = choose_variant(bundle, preference)
        say(f"Running the bundle's {variant} model.")
        return load_detector(bundle, variant), bundle.manifest.crops
    if preference != NO_PREFERENCE:
        raise WeedsightError(f"--runtime and --precision choose within a bundle, and {path} is not one.")
    with needs_extra("train"):
        from exporters.checkpoint import load_checkpoint

    checkpoint = load_checkpoint(path)
    trained = checkpoint.input
    return checkpoint.detector(
        ModelInput.shaped_like(frame, long_side or max(trained.size), trained.preprocessing)
    ), checkpoint.crops
