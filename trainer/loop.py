"""The training loop. It knows schedules, devices, stopping and resuming, and nothing of boxes."""

import gc
import json
import logging
import math
from collections import defaultdict
from pathlib import Path
from time import perf_counter
from typing import Any, Protocol, cast

import torch
from lightning_fabric import Fabric
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset, DistributedSampler

from edge_agent.errors import WeedsightError
from edge_agent.hardware.board import usable_cores
from edge_agent.support.files import write_whole
from edge_agent.support.versioned import refuse_newer
from edge_agent.terminal import progress, say
from exporters.checkpoint_file import save_whole
from exporters.yolo import ModelEMA
from trainer.settings import Schedule

FORMAT_VERSION = 1
BEST, STATE, HISTORY = "best.pt", "resume.state", "history.json"

_WARM_UP_SHARE = 0.05
_FINAL_LR_SHARE = 0.01
_MAX_GRADIENT_NORM = 10.0

Batch = dict[str, Tensor]
History = list[dict[str, Any]]  # a record per epoch


class Training(Protocol):
    """What is trained. `objective` maps a batch to named loss terms, and holds `model`."""

    model: nn.Module
    identity: dict[str, Any]  # all that must be the same for a run to be resumed
    preparatory_epochs: int  # the run does not stop in these, and any later epoch beats them

    @property
    def objective(self) -> nn.Module: ...

    def examples(self, epoch: int) -> Dataset[Any]:
        """The epoch's examples. Each depends only on the seed, the epoch and its index."""

    def collate(self, examples: list[Any]) -> Batch: ...

    def validate(self, model: nn.Module) -> dict[str, float]:
        """Named scores, of which the first picks the best epoch."""

    def save(self, model: nn.Module, path: Path) -> None: ...


def train(task: Training, schedule: Schedule, out: Path, device: str = "auto", processes: int = 1) -> History:
    """Train, going on from the state in `out` if there is one. Several `processes` train as one, by DDP."""
    if schedule.batch % processes:
        raise WeedsightError(f"The batch of {schedule.batch} cannot be shared evenly among {processes} processes.")
    run = _Run(task, schedule, out, _launch_fabric(device, processes))
    history = run.history
    while len(history) < schedule.epochs and (
        len(history) <= task.preparatory_epochs or len(history) - run.best_epoch < schedule.patience
    ):
        start = perf_counter()
        losses = run.train_epoch()
        history.append(
            {"epoch": len(history) + 1, "seconds": perf_counter() - start, "loss": losses, "val": run.validate()}
        )
        run.save()
        run.say(_describe(history[-1], schedule.epochs))
    early = f"Stopped: no gain for {schedule.patience} epochs. " if len(history) < schedule.epochs else ""
    run.say(f"{early}The best epoch was {run.best_epoch}; it is in {out / BEST}.")
    return history


def is_first_process() -> bool:
    """After `train`, what is said or written once is for this process to do."""
    return not torch.distributed.is_initialized() or torch.distributed.get_rank() == 0


class _Run:
    """One run's optimiser, averaged weights and history, and the files that keep them."""

    def __init__(self, task: Training, schedule: Schedule, out: Path, fabric: Fabric) -> None:
        self._task, self._schedule, self._out, self._fabric = task, schedule, out, fabric
        self._in_bf16 = _has_native_bf16(fabric.device)
        self.say(f"Training on {fabric.world_size} x {fabric.device.type}, in {'bf16' if self._in_bf16 else 'fp32'}.")
        task.objective.to(fabric.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        optimiser, self._average = _make_optimiser(task.objective, schedule), ModelEMA(task.model)
        self._identity = json.loads(json.dumps(task.identity))
        self._stateful = {"objective": task.objective, "optimiser": optimiser, "average": self._average.ema}
        self.history: History = []
        if (out / STATE).exists():
            state = _load_state(out / STATE, self._identity)
            for name, part in self._stateful.items():
                part.load_state_dict(state[name])
            self.history, self._average.updates = state["history"], state["updates"]
            self.say(f"Resuming after epoch {len(self.history)}.")
        elif (out / HISTORY).exists():
            # Only a kill while the first epoch was being saved leaves a run that can start over.
            earlier = json.loads((out / HISTORY).read_bytes())
            require_same_run(out, earlier["settings"], self._identity)
            if len(earlier["history"]) > 1:
                raise WeedsightError(f"{out} has no {STATE}, so its run cannot be resumed. Choose another --out.")
        self._objective, self._optimiser = fabric.setup(task.objective, optimiser)

    @property
    def best_epoch(self) -> int:
        """Ties go to the later epoch: from random weights, the score stays at zero for a while."""
        candidates = self.history[self._task.preparatory_epochs :] or self.history
        return max(candidates, key=lambda row: (next(iter(row["val"].values())), row["epoch"]))["epoch"]

    def say(self, message: str) -> None:
        if self._fabric.is_global_zero:
            say(message)

    def train_epoch(self) -> dict[str, float]:
        """Returns the mean of each loss term."""
        fabric, schedule, epoch = self._fabric, self._schedule, len(self.history)
        loader, totals = self._loader(epoch), defaultdict[str, float](float)
        # Seeded by the epoch, so that a resumed run is the same run.
        torch.manual_seed(hash((schedule.seed, epoch, fabric.global_rank)))
        self._objective.train()
        batches = progress(loader, f"Epoch {epoch + 1}/{schedule.epochs}") if fabric.is_global_zero else loader
        for step, batch in enumerate(batches, 1):
            for group in self._optimiser.param_groups:
                peak = schedule.lr * group.get("lr_factor", 1)
                group["lr"] = peak * lr_share((epoch + step / len(loader)) / schedule.epochs)
            # Not Fabric's own mixed precision, which would round the labels to bf16 as well. CUDA graphs bar the cache.
            with torch.autocast(fabric.device.type, torch.bfloat16, enabled=self._in_bf16, cache_enabled=False):
                terms = self._objective(fabric.to_device(batch))
            losses = torch.stack(list(terms.values()))
            values = losses.tolist()  # at once, as each read waits for the GPU
            if not math.isfinite(sum(values)):
                raise WeedsightError(f"The loss became {sum(values)} in epoch {epoch + 1}. Try a lower --lr.")
            fabric.backward(losses.sum())
            fabric.clip_gradients(
                self._objective, self._optimiser, max_norm=_MAX_GRADIENT_NORM, error_if_nonfinite=False
            )
            self._optimiser.step()
            self._optimiser.zero_grad()
            self._average.update(self._task.model)
            for name, value in zip(terms, values, strict=True):
                totals[name] += value / len(loader)
        return {name: cast(Tensor, fabric.all_reduce(torch.tensor(total))).item() for name, total in totals.items()}

    def validate(self) -> dict[str, float]:
        return self._fabric.broadcast(self._task.validate(self._average.ema) if self._fabric.is_global_zero else {})

    def save(self) -> None:
        if not self._fabric.is_global_zero:
            return
        facts = {"format_version": FORMAT_VERSION, "settings": self._identity, "history": self.history}
        write_whole(self._out / HISTORY, json.dumps(facts, indent=1))
        if self.best_epoch == len(self.history):
            self._task.save(self._average.ema, self._out / BEST)
        state = {name: part.state_dict() for name, part in self._stateful.items()}
        # Last: an epoch counts as done once this is written.
        save_whole(self._out / STATE, {**state, **facts, "updates": self._average.updates})

    def _loader(self, epoch: int) -> DataLoader[Any]:
        fabric, examples = self._fabric, self._task.examples(epoch)
        order = DistributedSampler[Any](
            examples, fabric.world_size, fabric.global_rank, seed=self._schedule.seed * 100_003
        )
        order.set_epoch(epoch)
        if workers := _loader_workers(fabric):
            gc.collect()  # a forked worker would crash if it freed what an earlier run left on the GPU
        return DataLoader(
            examples,
            self._schedule.batch // fabric.world_size,
            sampler=order,
            collate_fn=self._task.collate,
            num_workers=workers,
            # Not Python's default from 3.14 on, with which each worker would, in every epoch, import torch again
            # and be sent a copy of the prepared frames.
            multiprocessing_context="fork" if workers else None,
        )


def _loader_workers(fabric: Fabric) -> int:
    """How many processes prepare examples. None do on a CPU, where the network already has every core."""
    return 0 if fabric.device.type == "cpu" else min(8, usable_cores() // fabric.world_size)


def lr_share(done: float) -> float:
    """A linear warm-up, then a cosine decay, over the share of the run that is done."""
    cosine = _FINAL_LR_SHARE + (1 - _FINAL_LR_SHARE) * (1 + math.cos(math.pi * done)) / 2
    return min(done / _WARM_UP_SHARE, 1) * cosine


def _launch_fabric(device: str, processes: int) -> Fabric:
    """With several processes, this starts the same command again for each further one."""
    gpus = 0 if device == "cpu" else torch.cuda.device_count()
    if (gpus or device == "cuda") and gpus < processes:
        raise WeedsightError(f"{processes} CUDA GPU(s) were asked for, but torch finds {gpus}.")
    if not gpus:
        torch.set_num_threads(max(1, torch.get_num_threads() // processes))
    logging.getLogger("lightning_fabric").setLevel(logging.WARNING)
    fabric = Fabric(
        accelerator="cuda" if gpus else "cpu", strategy="ddp" if processes > 1 else "auto", devices=processes
    )
    fabric.launch()
    return fabric


def _has_native_bf16(device: torch.device) -> bool:
    """Emulated, it is many times slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return any(torch.cpu.get_capabilities().get(name) for name in ("avx512_bf16", "amx_bf16"))


def _make_optimiser(objective: nn.Module, schedule: Schedule) -> torch.optim.Optimizer:
    """A module's `lr_factor`, if it has one, scales the learning rate of all that is in it."""
    factors = {
        parameter: module.lr_factor
        for module in objective.modules()
        if hasattr(module, "lr_factor")
        for parameter in module.parameters()
    }
    groups: list[dict[str, Any]] = []
    for factor in dict.fromkeys([1, *factors.values()]):
        trained = [one for one in objective.parameters() if one.requires_grad and factors.get(one, 1) == factor]
        groups += [
            {"params": [one for one in trained if one.ndim > 1], "lr_factor": factor},
            {"params": [one for one in trained if one.ndim <= 1], "lr_factor": factor, "weight_decay": 0.0},
        ]
    return torch.optim.AdamW(groups, schedule.lr, weight_decay=schedule.weight_decay, fused=True)


def _load_state(path: Path, identity: dict[str, Any]) -> dict[str, Any]:
    try:
        state: dict[str, Any] = torch.load(path, map_location="cpu", weights_only=True)
    except Exception as error:  # damaged files surface as many types
        raise WeedsightError(f"{path} is damaged, so the run cannot be resumed.") from error
    refuse_newer(path, state["format_version"], FORMAT_VERSION)
    require_same_run(path.parent, state["settings"], identity)
    return state


def require_same_run(folder: Path, before: dict[str, Any], now: dict[str, Any]) -> None:
    if changed := [f"{key} was {was}, not {now.get(key)}" for key, was in before.items() if now.get(key) != was]:
        raise WeedsightError(
            f"{folder} holds another run: {'; '.join(changed)}. Keep its settings, or choose another --out."
        )


def _describe(row: dict[str, Any], epochs: int) -> str:
    losses, scores = ("  ".join(f"{name} {value:.3f}" for name, value in row[part].items()) for part in ("loss", "val"))
    return f"Epoch {row['epoch']}/{epochs}  {row['seconds']:.0f} s  loss: {losses}  val: {scores}"
