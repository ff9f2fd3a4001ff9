"""The loss behind Ultralytics' `distill_model=`, so that studies can run it as a peer in the same loop."""

import torch
from torch import Tensor, nn

from trainer.distil import Outputs


class ScoreWeighted(nn.Module):
    """Squared feature error, weighted at each position by the teacher's best class score."""

    def __init__(self, widths: list[tuple[int, int]], weight: float) -> None:
        super().__init__()
        self.adapters = nn.ModuleList(
            nn.Sequential(nn.Conv2d(student, teacher, 1), nn.ReLU(), nn.Conv2d(teacher, teacher, 1))
            for student, teacher in widths
        )
        self._weight = weight

    def forward(self, student: Outputs, teacher: Outputs) -> dict[str, Tensor]:
        errors = []
        for adapter, ours, theirs, logits in zip(
            self.adapters, student.features, teacher.features, teacher.logits, strict=True
        ):
            score = logits.float().amax(dim=1).sigmoid()
            error = (adapter(ours).float() - theirs.float()).square().mean(dim=1)
            errors.append((score * error).sum() / score.sum().clamp_min(1e-9))
        return {"score_weighted": self._weight * torch.stack(errors).sum()}
