"""Settings to the training that they describe."""

from pathlib import Path

from groundtruth.dataset import Dataset
from trainer import loop
from trainer.detection import DetectionTask
from trainer.fast.stages import RECIPE, train_fast
from trainer.settings import DetectorSettings, LeafSettings


def train_model(
    dataset: Dataset,
    crops: list[str],
    settings: DetectorSettings | LeafSettings,
    out: Path,
    device: str = "auto",
    processes: int = 1,
) -> loop.History:
    if isinstance(settings, LeafSettings):
        from trainer.leaf.task import LeafTask  # timm is slow to import

        return loop.train(LeafTask(dataset, settings), settings, out, device)
    if settings.fast:
        return train_fast(dataset, crops, settings, out, device, processes)
    return loop.train(DetectionTask(dataset, crops, settings), settings, out, device, processes)


def has_run(out: Path) -> bool:
    return (out / loop.HISTORY).exists() or (out / RECIPE).exists()
