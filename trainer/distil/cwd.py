"""Channel-wise distillation (Shu et al. 2021), on neck features and class logits."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from trainer.distil import Outputs


def channel_wise_divergence(student: Tensor, teacher: Tensor, temperature: float) -> Tensor:
    """T² · KL(teacher ‖ student) between each channel's softmax over positions, averaged over images and channels."""
    log_student, log_teacher = ((maps.float().flatten(2) / temperature).log_softmax(2) for maps in (student, teacher))
    divergence = functional.kl_div(log_student, log_teacher, reduction="sum", log_target=True)
    return temperature**2 * divergence / (teacher.shape[0] * teacher.shape[1])


class ChannelWise(nn.Module):
    def __init__(
        self, widths: list[tuple[int, int]], temperature: float, feature_weight: float, logit_weight: float
    ) -> None:
        super().__init__()
        # No bias: a softmax over positions cancels it.
        self.adapters = nn.ModuleList(nn.Conv2d(student, teacher, 1, bias=False) for student, teacher in widths)
        self._temperature, self._feature_weight, self._logit_weight = temperature, feature_weight, logit_weight

    def forward(self, student: Outputs, teacher: Outputs) -> dict[str, Tensor]:
        adapted = [adapter(level) for adapter, level in zip(self.adapters, student.features, strict=True)]
        return {
            "cwd_features": self._feature_weight * self._over_levels(adapted, teacher.features),
            "cwd_logits": self._logit_weight * self._over_levels(student.logits, teacher.logits),
        }

    def _over_levels(self, student: list[Tensor], teacher: list[Tensor]) -> Tensor:
        pairs = zip(student, teacher, strict=True)
        return torch.stack([channel_wise_divergence(ours, theirs, self._temperature) for ours, theirs in pairs]).sum()
