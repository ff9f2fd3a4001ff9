"""Masked generative distillation (Yang et al. 2022)."""

import torch
from torch import Tensor, nn

from trainer.distil import Outputs


class MaskedGenerative(nn.Module):
    """The student must redraw the teacher's features from what a random mask leaves of its own."""

    def __init__(self, widths: list[tuple[int, int]], alpha: float, masked_share: float) -> None:
        super().__init__()
        self.adapters = nn.ModuleList(nn.Conv2d(student, teacher, 1) for student, teacher in widths)
        self.generators = nn.ModuleList(
            nn.Sequential(nn.Conv2d(width, width, 3, padding=1), nn.ReLU(), nn.Conv2d(width, width, 3, padding=1))
            for _, width in widths
        )
        self._alpha, self._masked_share = alpha, masked_share

    def forward(self, student: Outputs, teacher: Outputs) -> dict[str, Tensor]:
        errors = []
        for adapter, generator, ours, theirs in zip(
            self.adapters, self.generators, student.features, teacher.features, strict=True
        ):
            kept = torch.rand_like(ours[:, :1], dtype=torch.float32) >= self._masked_share  # one mask for all channels
            errors.append((generator(adapter(ours) * kept).float() - theirs.float()).square().sum() / len(ours))
        return {"mgd": self._alpha * torch.stack(errors).sum()}
