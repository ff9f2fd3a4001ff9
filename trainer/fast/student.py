"""A trained YOLO11 to the start of a fast student: no attention, fewer channels, and ReLU."""

import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, RandomSampler

from edge_agent.terminal import progress
from exporters.yolo import layers
from trainer.detection import DetectionTask
from trainer.distil.teacher import as_network_input
from trainer.fast.channels import Channels
from trainer.fast.latency import convolution_times
from trainer.fast.pruning import choose_channels, importance, weights_in

_ROUNDS = 8  # importance is measured again after each, as it shifts to the channels that are left
_BATCHES_PER_ROUND, _BATCH = 16, 8
# Unchecked, the coarse levels would go whole, and with them the rare large plants, which are mostly crops.
_FEWEST, _DEEPEST_CUT = 16, 4


def make_fast(task: DetectionTask, time_share: float, device: str) -> None:
    """Changes the task's model in place, so that its convolutions take `time_share` of the time that they did."""
    model, examples = task.model, task.examples(0)
    times = convolution_times(model, task.input.size)
    for block in model.modules():
        if isinstance(block, layers.C2PSA):
            block.m = nn.Sequential()  # attention stays in float where all else runs in INT8
    whole = Channels(model)
    time_per_weight = {one.conv: times[one.conv] / weights_in(one, {}) for one in whole.wirings}
    floors = [max(_FEWEST, group.size // _DEEPEST_CUT) for group in whole.groups]

    count = min(_BATCHES_PER_ROUND, -(-len(examples) // _BATCH))
    order = RandomSampler(examples, num_samples=_ROUNDS * count * _BATCH)
    batches = iter(DataLoader(examples, _BATCH, sampler=order, collate_fn=task.collate))

    def backward() -> None:
        model.zero_grad()
        batch = {name: tensor.to(device) for name, tensor in next(batches).items()}
        # Not the whole objective, which would replay the layers as they were before a cut.
        terms = task.objective.task_loss(model(as_network_input(batch["img"])), batch)
        torch.stack(list(terms.values())).sum().backward()

    for share in progress(np.geomspace(1, time_share, _ROUNDS + 1)[1:], "Pruning"):
        task.objective.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        channels = Channels(model)
        scores = importance(channels, backward, count)
        fewest = dict(zip(channels.groups, floors, strict=True))
        channels.keep(choose_channels(channels, scores, time_per_weight, share * sum(times.values()), fewest))
    for block in model.modules():
        if isinstance(getattr(block, "act", None), nn.SiLU):
            block.act = nn.ReLU()
