"""A detector's loss: Ultralytics' task loss, and any distillation terms."""

from typing import Any

import torch
from torch import Tensor, nn

from exporters.yolo import DetectionModel, get_cfg, v8DetectionLoss
from trainer.distil import Outputs
from trainer.distil.cwd import ChannelWise
from trainer.distil.mgd import MaskedGenerative
from trainer.distil.score_weighted import ScoreWeighted
from trainer.distil.teacher import Teacher, as_network_input, neck_widths
from trainer.loop import Batch
from trainer.replay import Replayed
from trainer.settings import DetectorSettings
from trainer.unboxed import without_regions


class DetectionObjective(nn.Module):
    """Every term is per image, so published distillation weights hold at any batch size."""

    def __init__(self, model: DetectionModel, settings: DetectorSettings, teacher: Teacher | None) -> None:
        super().__init__()
        self.model, self.teacher, self._student = model, teacher, Replayed(model, settings.batch)
        self.methods = nn.ModuleList(
            _methods(settings, list(zip(neck_widths(model), teacher.widths, strict=True))) if teacher else []
        )
        self._criterion: Any = None
        self.has_settled_norms = False

    def train(self, mode: bool = True) -> "DetectionObjective":
        super().train(mode)
        for layer in self.model.modules():
            if self.has_settled_norms and isinstance(layer, nn.BatchNorm2d):
                layer.eval()
        return self

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        head = self._student(as_network_input(batch["img"]))
        with torch.autocast(batch["img"].device.type, enabled=False):
            terms = self.task_loss(head, batch)
        if self.teacher:
            student, teacher = Outputs.of_head(head), self.teacher(batch["img"])
            for method in self.methods:
                terms |= method(student, teacher)
        return terms

    def task_loss(self, head: dict[str, Any], batch: Batch) -> dict[str, Tensor]:
        """In fp32: bf16 cannot tell neighbouring pixel positions apart."""
        if self._criterion is None:  # made late, as it keeps the device that the model is on
            self.model.args = get_cfg()
            self._criterion = self.model.init_criterion()
        if "one2one" not in head:
            return _terms(self._criterion, head, batch)
        # YOLO26. Devices run its one-to-many branch, so that keeps its full weight, which Ultralytics lets fade.
        # The other, for plain Ultralytics' use without NMS, passes no gradient to the layers that they share.
        one_to_one = torch.stack(list(_terms(self._criterion.one2one, head["one2one"], batch).values())).sum()
        return {**_terms(self._criterion.one2many, head["one2many"], batch), "one_to_one": one_to_one}


def _terms(criterion: v8DetectionLoss, head: dict[str, Any], batch: Batch) -> dict[str, Tensor]:
    scores, plants = without_regions(head["scores"].float(), [level.shape[2:] for level in head["feats"]], batch)
    terms, _ = criterion({**head, "boxes": head["boxes"].float(), "scores": scores}, plants)
    return dict(zip(("box", "cls", "dfl" if criterion.use_dfl else "l1"), terms / len(batch["img"]), strict=True))


def _methods(settings: DetectorSettings, widths: list[tuple[int, int]]) -> list[nn.Module]:
    methods: list[nn.Module] = []
    if settings.method in ("cwd", "hybrid"):
        methods.append(
            ChannelWise(widths, settings.temperature, settings.cwd_feature_weight, settings.cwd_logit_weight)
        )
    if settings.method in ("mgd", "hybrid"):
        methods.append(MaskedGenerative(widths, settings.mgd_alpha, settings.mgd_mask))
    if settings.method == "ultralytics":
        methods.append(ScoreWeighted(widths, settings.ultralytics_weight))
    return methods
