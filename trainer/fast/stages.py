"""The stages of `trainer fit --fast`. Each leaves a file, so that --resume goes on from the last."""

import json
from pathlib import Path

from edge_agent.errors import WeedsightError
from edge_agent.support.files import write_whole
from edge_agent.terminal import say
from exporters.checkpoint import load_detector_checkpoint
from groundtruth.dataset import Dataset, same_classes
from groundtruth.video_frames import images_of
from trainer import loop
from trainer.detection import DetectionTask
from trainer.fast.shapes import STANDARD, Shape, description
from trainer.fast.time_share import shape_for
from trainer.settings import DEFAULT_METHOD, PLAIN, STARTER, DetectorSettings, is_checkpoint
from trainer.starting_model import starting_model

RECIPE, STOCK = "fast.json", "stock"
_PRUNED = "pruned.pt"  # the student's start, in a run that version 1 stored


def student_task(
    dataset: Dataset, crops: list[str], settings: DetectorSettings, out: Path, device: str, processes: int
) -> DetectionTask:
    """The training of the plain student. Unless it has a teacher already, that is trained here first."""
    if processes > 1:
        raise WeedsightError(
            f"--fast runs in one process. With --processes, train a teacher, and then --model {PLAIN} with --teacher."
        )
    identity = json.loads(json.dumps(settings.identity(dataset, crops)))
    if (out / RECIPE).exists():
        loop.require_same_run(out, json.loads((out / RECIPE).read_bytes()), identity)
    elif (out / loop.HISTORY).exists():
        raise WeedsightError(
            f"{out} holds a run without --fast. Give its best.pt as --model, and choose another --out."
        )
    teacher = settings.teacher or _trained_model(dataset, settings)
    ordinary = settings.model_copy(update={"fast": False})
    if settings.unlabelled:
        images_of(settings.unlabelled)  # a wrong path or file is refused now, and not after the teacher's training
    shape = _shape(dataset, settings)
    write_whole(out / RECIPE, json.dumps(identity, indent=1))

    if not teacher:
        say(f"Training {settings.model}, which will teach the fast student.")
        alone = ordinary.model_copy(update={"unlabelled": None})
        loop.train(DetectionTask(dataset, crops, alone), alone, out / STOCK, device)
        teacher = out / STOCK / loop.BEST

    start = str(out / _PRUNED) if (out / _PRUNED).exists() else _start_of(shape, settings)
    taught = {"teacher": teacher, "method": settings.method or DEFAULT_METHOD}
    student = ordinary.model_copy(update={"model": start, "from_scratch": False, **taught})
    return DetectionTask(dataset, crops, student, shape)


def _start_of(shape: Shape, settings: DetectorSettings) -> str:
    """The starter, if the student has its layers: what it knows of plants saves most of the training."""
    fits = description(shape, settings.imgsz) == description(STANDARD, DetectorSettings().imgsz)
    return STARTER if fits and not settings.from_scratch else PLAIN


def _trained_model(dataset: Dataset, settings: DetectorSettings) -> Path | None:
    """`--model`, if it already knows the data's classes. The starter may know their names, but not this field."""
    if settings.from_scratch or not settings.model.endswith(".pt"):
        return None
    path = Path(settings.model)
    return path if same_classes(load_detector_checkpoint(path).names, dataset.names) else None


def _shape(dataset: Dataset, settings: DetectorSettings) -> Shape:
    if settings.fast_share is None:
        return STANDARD
    # Only the layers count here, so nothing is downloaded.
    model = starting_model(settings.model, dataset.names, from_scratch=not is_checkpoint(settings.model))
    return shape_for(settings.fast_share, model)
