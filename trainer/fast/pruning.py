"""Cuts the channels that matter least to the loss for the time that they take."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor, nn

from trainer.fast.channels import Channels, Group, Wiring

_BLOCK = 8  # runtimes compute channels in blocks of this many, so a finer cut saves nothing

Widths = dict[Group, int]


def weights_in(wiring: Wiring, widths: Widths) -> int:
    inputs, outputs = (sum(widths.get(one, one.size) for one in flow) for flow in (wiring.inputs, wiring.outputs))
    return outputs if wiring.is_depthwise else inputs * outputs


def importance(channels: Channels, backward: Callable[[], None], batches: int) -> dict[Group, Tensor]:
    """How much the loss would change without each channel, to first order (Molchanov et al. 2019)."""

    def effect(norm: nn.BatchNorm2d) -> Tensor:
        return torch.stack([part.detach() * part.grad for part in norm.parameters() if part.grad is not None]).sum(0)

    totals = {group: torch.zeros(group.size) for group in channels.groups}
    for _ in range(batches):
        backward()
        for group, total in totals.items():
            parts = [effect(norm)[start : start + group.size] for norm, start in group.norms]
            total += torch.stack(parts).sum(0).abs().cpu()
    return totals


def choose_channels(
    channels: Channels,
    scores: dict[Group, Tensor],
    time_per_weight: dict[nn.Conv2d, float],
    budget: float,
    fewest: Widths,
) -> dict[Group, Tensor]:
    """Drops the block with the least importance per time saved, again and again, until the time is within `budget`."""
    ranked = {group: score.sort(descending=True, stable=True) for group, score in scores.items()}
    widths = {group: group.size for group in scores}
    units = list(dict.fromkeys(frozenset((group, group.twin or group)) for group in scores))
    touched = {unit: [one for one in channels.wirings if unit & {*one.inputs, *one.outputs}] for unit in units}

    def time_of(wirings: list[Wiring], widths: Widths) -> float:
        return sum(time_per_weight[one.conv] * weights_in(one, widths) for one in wirings)

    def without_block(unit: frozenset[Group]) -> Widths:
        return widths | {group: widths[group] - _BLOCK for group in unit}

    def harm_per_time(unit: frozenset[Group]) -> float:
        harm = sum(float(ranked[group].values[widths[group] - _BLOCK : widths[group]].sum()) for group in unit)
        saved = time_of(touched[unit], widths) - time_of(touched[unit], without_block(unit))
        return harm / saved if saved else np.inf

    while time_of(channels.wirings, widths) > budget and (
        open_units := [unit for unit in units if all(widths[group] >= fewest[group] + _BLOCK for group in unit)]
    ):
        widths = without_block(min(open_units, key=harm_per_time))
    return {group: ranked[group].indices[:width].sort().values for group, width in widths.items()}
