"""The network that a classifier's training starts from."""

from functools import cache

import timm
import torch
from timm.layers import SEModule
from timm.models.resnet import ResNet
from torch import nn

from edge_agent.errors import WeedsightError
from edge_agent.terminal import say
from exporters.leaf_checkpoint import new_resnet


def starting_model(architecture: str, classes: int, from_scratch: bool) -> ResNet:
    network = new_resnet(architecture, classes)
    if not from_scratch:
        source, weights = _imagenet_weights(architecture)
        network.load_state_dict(weights, strict=False)  # all but the last layer, and any SE blocks that it lacks
        if source != architecture:
            neutralise_excitation(network)
    return network


@torch.no_grad()
def neutralise_excitation(network: ResNet) -> None:
    """Every gate gives one half, and the layer before it doubles. A gate forced to 1 would have no gradient."""
    for block in network.modules():
        if isinstance(gate := getattr(block, "se", None), SEModule):
            norm = [layer for layer in block.children() if isinstance(layer, nn.BatchNorm2d)][-1]
            for parameter in gate.fc2.parameters():
                parameter.zero_()
            for parameter in norm.parameters():
                parameter.mul_(2)


@cache
def _imagenet_weights(architecture: str) -> tuple[str, dict[str, torch.Tensor]]:
    failure: Exception | None = None
    for name in dict.fromkeys((architecture, architecture.removeprefix("se"))):
        if timm.is_model_pretrained(name):
            try:
                with torch.random.fork_rng([]):  # or a seed's start would depend on what is cached
                    weights = new_resnet(name, 0, pretrained=True).state_dict()
            except OSError as error:
                failure = error
                continue
            if name != architecture:
                say(f"{architecture} has no ImageNet weights here: it starts from {name}'s, with neutral SE blocks.")
            return name, weights
    raise WeedsightError(
        f"ImageNet weights for {architecture} could not be downloaded from Hugging Face ({failure}). "
        "Copy ~/.cache/huggingface from a computer that has them, or start from random weights with --from-scratch."
    )
