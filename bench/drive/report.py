"""Drives' results as JSON, as tables for the terminal, and as a page."""

import base64
from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from bench.drive.measuring import AS_SET, Measured
from bench.drive.replay import Setting
from bench.drive.scoring import HIT_SHARE, MISSES, Miss, Score
from bench.summary import Summary
from edge_agent.support.pages import render_page


@dataclass(frozen=True)
class Report:
    """The drives of one run, added up."""

    drives: list[Measured]
    setting: Setting
    model: str
    has_track: bool
    has_labels: bool

    def as_json(self) -> dict[str, Any]:
        total = self._scores[AS_SET]
        several = len(self.drives) > 1
        result = {
            "version": 1,
            "model": self.model,
            "conf": self.setting.conf,
            "motion": "track" if self.has_track else "pictures",
            "frames": sum(drive.frames for drive in self.drives),
            "metres": round(sum(drive.route.metres for drive in self.drives), 4),
            "wet_share": round(total.wet_m2 / total.ground_m2, 5),
            "unseen_share": round(self._unseen_m2 / total.ground_m2, 5),
            "open_s": self._by_nozzle("open_s").round(4).tolist(),
            "warnings": self.warnings,
            "drives": [{"name": drive.name, "metres": round(drive.route.metres, 4)} for drive in self.drives],
            "wet": [
                {"nozzle": nozzle, "from_m": round(start, 4), "to_m": round(end, 4)}
                | ({"drive": drive.name} if several else {})
                for drive in self.drives
                for nozzle, spans in enumerate(drive.spraying.wet)
                for start, end in spans
            ],
        }
        if self.has_labels:
            result["misses"] = {reason: self._misses[reason] for reason in MISSES}
            result["scores"] = {trial: score.model_dump() for trial, score in self._scores.items()}
        return result

    def summary(self) -> Summary:
        total, boom = self._scores[AS_SET], self.setting.rig.boom
        notes = [
            f"{total.wet_m2 / total.ground_m2:.1%} of the ground is sprayed, which saves "
            f"{1 - total.wet_m2 / total.ground_m2:.1%} of a blanket spray's herbicide. "
            f"{self._unseen_m2 / total.ground_m2:.1%} was unseen when the boom passed it.",
            f"Model {self.model} at a threshold of {self.setting.conf:g}, with answers "
            f"{1000 * self.setting.latency_s:g} ms after capture. {boom.nozzles} nozzles, "
            f"{100 * boom.spacing_m:.3g} cm apart. The motion is from the {'track' if self.has_track else 'pictures'}.",
        ]
        tables = {
            "Drives": [["drive", "frames", "metres", "seconds", "top m/s", "ground wet"], *map(_row, self.drives)]
        }
        if self.has_labels:
            notes.append(
                f"A weed is hit if {HIT_SHARE:.0%} of it is wet. 'Single frames' leaves out faint sightings, and "
                "'perfect boxes' puts the labels in the model's place."
            )
            tables["Hits"] = [
                ["trial", "weeds hit", "crop area wet", "ground wet"],
                *(_score_row(*one) for one in self._scores.items()),
            ]
            tables["Misses"] = [["why missed", "weeds"], *([reason, str(self._misses[reason])] for reason in MISSES)]
        nozzles = enumerate(zip(self._by_nozzle("open_s"), self._by_nozzle("pulses"), strict=True))
        tables["Nozzles"] = [
            ["nozzle", "open s", "pulses"],
            *([str(nozzle), f"{seconds:.2f}", str(pulses)] for nozzle, (seconds, pulses) in nozzles),
        ]
        return Summary(notes, tables)

    def page(self) -> str:
        summary = self.summary()
        strips = [(drive, base64.b64encode(drive.strip_jpeg).decode()) for drive in self.drives]
        values: dict[str, Any] = {
            "notes": summary.notes,
            "warnings": self.warnings,
            "strips": strips,
            "has_labels": self.has_labels,
        }
        return render_page("bench.drive", summary.tables, **values)

    @property
    def warnings(self) -> list[str]:
        return [f"{drive.name}: {warning}" for drive in self.drives for warning in drive.warnings]

    @property
    def _scores(self) -> dict[str, Score]:
        return {trial: sum((one.scores[trial] for one in self.drives), Score()) for trial in self.drives[0].scores}

    @property
    def _misses(self) -> Counter[Miss]:
        return sum((drive.misses for drive in self.drives), Counter())

    @property
    def _unseen_m2(self) -> float:
        return sum(drive.spraying.area_m2(drive.spraying.unknown, drive.shown) for drive in self.drives)

    def _by_nozzle(self, figure: str) -> Any:
        return np.sum([getattr(drive.spraying, figure) for drive in self.drives], axis=0)


def _row(drive: Measured) -> list[str]:
    route, score = drive.route, drive.scores[AS_SET]
    figures = f"{route.metres:.2f}", f"{route.seconds:.1f}", f"{route.speeds_mps.max():.1f}"
    return [drive.name, str(drive.frames), *figures, f"{score.wet_m2 / score.ground_m2:.1%}"]


def _score_row(trial: str, score: Score) -> list[str]:
    hit = f"{score.weeds_hit} of {score.weeds} ({score.weeds_hit / score.weeds:.0%})" if score.weeds else "no weeds"
    crop = f"{score.crop_wet_m2 / score.crop_m2:.1%}" if score.crop_m2 else "no crops"
    return [trial, hit, crop, f"{score.wet_m2 / score.ground_m2:.1%}"]
