"""The training loop. It knows schedules, devices, stopping and resuming, and nothing of boxes."""

import json
import math
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from time import perf_counter
from typing import Any, Protocol

import torch
from lightning_fabric import Fabric
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from edge_agent.errors import WeedsightError
from edge_agent.files import staged, write_whole
from edge_agent.runtimes import usable_cores
from edge_agent.terminal import progress, say
from exporters.yolo import ModelEMA
from trainer.settings import Schedule

FORMAT_VERSION = 1
BEST, STATE, HISTORY = "best.pt", "resume.state", "history.json"

_WARM_UP_SHARE = 0.05
_FINAL_LR_SHARE = 0.01
_MAX_GRADIENT_NORM = 10.0

Batch = dict[str, Tensor]


class Task(Protocol):
    """What is trained. `objective` maps a batch to named loss terms, and holds `model`."""

    objective: nn.Module
    model: nn.Module
    identity: dict[str, Any]  # all that must be the same for a run to be resumed

    def examples(self, epoch: int) -> Dataset[Any]:
        """The epoch's examples. Each depends only on the seed, the epoch and its index."""

    def collate(self, examples: list[Any]) -> Batch: ...

    def validate(self, model: nn.Module) -> dict[str, float]:
        """Named scores, of which the first picks the best epoch."""

    def save(self, model: nn.Module, path: Path) -> None: ...


def train(task: Task, schedule: Schedule, out: Path, device: str = "auto") -> list[dict[str, Any]]:
    """Train, going on from the state in `out` if there is one. Returns a record per epoch."""
    fabric = _make_fabric(device)
    say(f"Training on {fabric.device} in {fabric.strategy.precision.precision}.")
    task.objective.to(fabric.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = _make_optimiser(task.objective, schedule)
    average = ModelEMA(task.model)
    identity = json.loads(json.dumps({**task.identity, **asdict(schedule)}))
    stateful = {"objective": task.objective, "optimiser": optimiser, "average": average.ema}

    history: list[dict[str, Any]] = []
    if (out / STATE).exists():
        state = _load_state(out / STATE, identity)
        for name, part in stateful.items():
            part.load_state_dict(state[name])
        history, average.updates = state["history"], state["updates"]
        say(f"Resuming after epoch {len(history)}.")

    objective, stepper = fabric.setup(task.objective, optimiser)
    while len(history) < schedule.epochs and len(history) - _best_epoch(history) < schedule.patience:
        epoch = len(history)
        torch.manual_seed(schedule.seed * 100_003 + epoch)  # so a resumed run is the same run
        loader = DataLoader(
            task.examples(epoch),
            schedule.batch,
            shuffle=True,
            collate_fn=task.collate,
            num_workers=0 if fabric.device.type == "cpu" else min(8, usable_cores()),
        )
        objective.train()
        start, totals = perf_counter(), defaultdict[str, float](float)
        batches = fabric.setup_dataloaders(loader)
        for step, batch in enumerate(progress(batches, f"Epoch {epoch + 1}/{schedule.epochs}", len(loader))):
            for group in optimiser.param_groups:
                group["lr"] = schedule.lr * lr_share((epoch + (step + 1) / len(loader)) / schedule.epochs)
            terms = objective(batch)
            loss = sum(terms.values())
            if not torch.isfinite(loss):
                raise WeedsightError(f"The loss became {loss.item()} in epoch {epoch + 1}. Try a lower --lr.")
            fabric.backward(loss)
            fabric.clip_gradients(objective, stepper, max_norm=_MAX_GRADIENT_NORM, error_if_nonfinite=False)
            stepper.step()
            stepper.zero_grad()
            average.update(task.model)
            for name, term in terms.items():
                totals[name] += term.item() / len(loader)
        seconds = perf_counter() - start

        history.append({"epoch": epoch + 1, "seconds": seconds, "loss": dict(totals), "val": task.validate(average.ema)})
        if _best_epoch(history) == len(history):
            task.save(average.ema, out / BEST)
        state = {name: part.state_dict() for name, part in stateful.items()}
        facts = {"format_version": FORMAT_VERSION, "settings": identity, "history": history}
        with staged(out / STATE) as draft:
            torch.save({**state, **facts, "updates": average.updates}, draft)
        write_whole(out / HISTORY, json.dumps(facts, indent=1))
        _report(history[-1], schedule.epochs)

    early = f"Stopped: no gain for {schedule.patience} epochs. " if len(history) < schedule.epochs else ""
    say(f"{early}The best epoch was {_best_epoch(history)}; it is in {out / BEST}.")
    return history


def lr_share(done: float) -> float:
    """A linear warm-up, then a cosine decay, over the share of the run that is done."""
    cosine = _FINAL_LR_SHARE + (1 - _FINAL_LR_SHARE) * (1 + math.cos(math.pi * done)) / 2
    return min(done / _WARM_UP_SHARE, 1) * cosine


def _best_epoch(history: list[dict[str, Any]]) -> int:
    """Ties go to the later epoch: from random weights, the score stays at zero for a while."""
    return max(history, key=lambda row: (next(iter(row["val"].values())), row["epoch"]))["epoch"] if history else 0


def _make_fabric(device: str) -> Fabric:
    if device == "cuda" and not torch.cuda.is_available():
        raise WeedsightError("--device cuda was asked for, but torch finds no CUDA GPU.")
    if device != "cpu" and torch.cuda.is_available():
        accelerator, native_bf16 = "cuda", torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        # Emulated bf16 is many times slower than fp32.
        features = torch.cpu.get_capabilities()
        accelerator, native_bf16 = "cpu", any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))
    return Fabric(accelerator=accelerator, devices=1, precision="bf16-mixed" if native_bf16 else "32-true")


def _make_optimiser(objective: nn.Module, schedule: Schedule) -> torch.optim.Optimizer:
    trained = [parameter for parameter in objective.parameters() if parameter.requires_grad]
    groups = [
        {"params": [parameter for parameter in trained if parameter.ndim > 1]},
        {"params": [parameter for parameter in trained if parameter.ndim <= 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(groups, schedule.lr, weight_decay=schedule.weight_decay, foreach=True)


def _load_state(path: Path, identity: dict[str, Any]) -> dict[str, Any]:
    try:
        state: dict[str, Any] = torch.load(path, map_location="cpu", weights_only=True)
    except Exception as error:  # damaged files surface as many types
        raise WeedsightError(f"{path} is damaged, so the run cannot be resumed.") from error
    if state["format_version"] > FORMAT_VERSION:
        raise WeedsightError(f"{path} has format {state['format_version']}, from a newer Weedsight. Upgrade.")
    before = state["settings"]
    if changed := [f"{key} was {was}, not {identity.get(key)}" for key, was in before.items() if identity.get(key) != was]:
        raise WeedsightError(f"{path.parent} holds another run: {'; '.join(changed)}. Repeat its first command.")
    return state


def _report(row: dict[str, Any], epochs: int) -> None:
    losses = "  ".join(f"{name} {value:.3f}" for name, value in row["loss"].items())
    scores = "  ".join(f"{name} {value:.3f}" for name, value in row["val"].items())
    say(f"Epoch {row['epoch']}/{epochs}  {row['seconds']:.0f} s  loss: {losses}  val: {scores}")
