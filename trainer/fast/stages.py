"""The stages of `trainer fit --fast`. Each leaves a file, so that --resume goes on from the last."""

import json
from pathlib import Path

import torch

from edge_agent.errors import WeedsightError
from edge_agent.support.files import write_whole
from edge_agent.terminal import say
from exporters.checkpoint import load_detector_checkpoint
from groundtruth.dataset import Dataset, same_classes
from trainer import loop
from trainer.detection import DetectionTask
from trainer.fast.student import make_fast
from trainer.settings import DetectorSettings

RECIPE, STOCK, PRUNED = "fast.json", "stock", "pruned.pt"


def train_fast(
    dataset: Dataset, crops: list[str], settings: DetectorSettings, out: Path, device: str, processes: int
) -> loop.History:
    if processes > 1:  # each process would time the layers for itself, and cut other channels
        raise WeedsightError("--fast runs in one process. Train with --processes first, and give that as --model.")
    identity = json.loads(json.dumps(settings.identity(dataset, crops)))
    if (out / RECIPE).exists():
        loop.require_same_run(out, json.loads((out / RECIPE).read_bytes()), identity)
    elif (out / loop.HISTORY).exists():
        raise WeedsightError(
            f"{out} holds a run without --fast. Give its best.pt as --model, and choose another --out."
        )
    write_whole(out / RECIPE, json.dumps(identity, indent=1))

    plain = settings.model_copy(update={"fast": False})
    stock = Path(settings.model)
    if not _is_trained_on(dataset, plain):
        say("Training the stock model, which the fast one is cut from.")
        loop.train(DetectionTask(dataset, crops, plain), plain, out / STOCK, device)
        stock = out / STOCK / loop.BEST

    def from_file(model: Path, **changes: object) -> DetectorSettings:
        return plain.model_copy(update={"model": str(model), "from_scratch": False, **changes})

    source = DetectionTask(dataset, crops, from_file(stock, teacher=None, method=None))
    before = source.validate(source.model)
    if not (out / PRUNED).exists():
        say(f"Pruning {stock} to {settings.fast_share:.0%} of its time.")
        where = "cuda" if device != "cpu" and torch.cuda.is_available() else "cpu"
        make_fast(source, settings.fast_share, where)
        source.save(source.model, out / PRUNED)
    del source  # with up to 1 GB of frames, which the student's task reads again

    student = from_file(out / PRUNED, teacher=settings.teacher or stock, method=settings.method or "cwd")
    history = loop.train(task := DetectionTask(dataset, crops, student), student, out, device)
    after = task.validate(load_detector_checkpoint(out / loop.BEST).model)
    changes = ", ".join(f"{name} {after[name]:.3f} (stock {was:.3f})" for name, was in before.items())
    say(f"The fast student on val: {changes}. To lose less, try a higher --fast-share or more --epochs.")
    return history


def _is_trained_on(dataset: Dataset, settings: DetectorSettings) -> bool:
    if settings.from_scratch or not settings.model.endswith(".pt"):
        return False
    return same_classes(load_detector_checkpoint(Path(settings.model)).names, dataset.names)
