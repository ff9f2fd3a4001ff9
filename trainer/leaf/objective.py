"""The losses of both stages. What a batch holds says which stage it is of."""

from collections.abc import Sequence

import torch
from timm.layers import SEModule
from timm.models.resnet import ResNet
from torch import Tensor, nn
from torch.nn import functional

from exporters.leaf_checkpoint import normalised
from trainer.loop import Batch

SOFT_SHARE = 0.3


def feature_loss(student: Sequence[Tensor], teacher: Sequence[Tensor]) -> Tensor:
    """Σ_k mean((F_k^teacher - F_k^student)²). The teacher does not learn from it."""
    pairs = zip(student, teacher, strict=True)
    return torch.stack([functional.mse_loss(ours.float(), theirs.detach().float()) for ours, theirs in pairs]).sum()


def soft_loss(logits: Tensor, soft_labels: Tensor) -> Tensor:
    """τ² · KL(teacher ‖ student) at τ = 1."""
    return functional.kl_div(logits.float().log_softmax(1), soft_labels, reduction="batchmean")


def with_features(network: ResNet, pixels: Tensor) -> tuple[Tensor, list[Tensor]]:
    """The logits, and each trained block's feature map as it enters its squeeze-and-excitation step."""
    features: list[Tensor] = []
    gates = [gate for gate in network.modules() if isinstance(gate, SEModule) and gate.fc1.weight.requires_grad]
    # Hooks last for one pass, so that copies and checkpoints of the network hold none.
    hooks = [gate.register_forward_pre_hook(lambda _, inputs: features.append(inputs[0])) for gate in gates]
    try:
        return network(normalised(pixels)).float(), features
    finally:
        for hook in hooks:
            hook.remove()


class LeafObjective(nn.Module):
    def __init__(self, student: ResNet, teacher: ResNet | None, feature_weight: float, frozen_stages: int) -> None:
        super().__init__()
        self.student, self.teacher, self._feature_weight = student, teacher, feature_weight
        frozen = ["conv1", "bn1", *(f"layer{stage + 1}" for stage in range(frozen_stages))] if frozen_stages else []
        networks = [student, teacher] if teacher else [student]
        self._frozen = [network.get_submodule(name).requires_grad_(False) for network in networks for name in frozen]

    def train(self, mode: bool = True) -> "LeafObjective":
        super().train(mode)
        for part in self._frozen:
            part.eval()  # their BatchNorm statistics stay too
        return self

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        logits, features = with_features(self.student, batch["view"])
        hard = functional.cross_entropy(logits, batch["label"])
        if "soft_labels" in batch:
            return {"hard": (1 - SOFT_SHARE) * hard, "soft": SOFT_SHARE * soft_loss(logits, batch["soft_labels"])}
        terms = {"hard": hard}
        if self.teacher:
            their_logits, their_features = with_features(self.teacher, batch["teacher_view"])
            terms["teacher"] = functional.cross_entropy(their_logits, batch["label"])
            if self._feature_weight:
                terms["features"] = self._feature_weight * feature_loss(features, their_features)
        return terms
