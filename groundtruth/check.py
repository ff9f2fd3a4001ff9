"""The report of `trainer data check`."""

from collections import Counter
from dataclasses import asdict, dataclass, replace
from typing import Any

from edge_agent.terminal import print_line, print_table
from groundtruth.dataset import Dataset
from groundtruth.similarity import hash_images, near_duplicates


@dataclass(frozen=True)
class Report:
    dataset: Dataset
    leaks: list[tuple[str, str]]  # near-duplicates in different splits

    @property
    def usable(self) -> bool:
        return not self.dataset.errors

    def as_json(self) -> dict[str, Any]:
        return {
            "usable": self.usable,
            "images": len(self.dataset.samples),
            "boxes": self.dataset.box_counts(),
            "splits": self._splits(),
            "problems": [asdict(problem) for problem in self.dataset.problems],
            "near_duplicates": self.leaks,
        }

    def print(self) -> None:
        rows = {**self._splits(), "all": self.as_json()}
        print_table(
            ["split", "images", *self.dataset.names],
            [[split, row["images"], *row["boxes"].values()] for split, row in rows.items()],
        )
        lines = [f"{problem.severity}: {problem}" for problem in self.dataset.problems]
        lines += [f"warning: {one} nearly duplicates {other}, which is in another split" for one, other in self.leaks]
        errors = len(self.dataset.errors)
        verdict = "The set is usable" if self.usable else "The set is not usable"
        for line in (*lines, f"{verdict}: {errors} error(s), {len(lines) - errors} warning(s)."):
            print_line(line)

    def _splits(self) -> dict[str, Any]:
        counts = Counter(sample.split for sample in self.dataset.samples)
        return {split: {"images": count, "boxes": self.dataset.box_counts(split)} for split, count in counts.items()}


def check(dataset: Dataset) -> Report:
    """Decodes every image, so a cut-off file is found here and not an hour into training."""
    samples = dataset.samples
    hashes, unreadable = hash_images(samples)
    leaks = []
    for index, others in near_duplicates(hashes):
        earlier = (other for other in others if other < index and samples[other].split != samples[index].split)
        if (twin := next(earlier, None)) is not None:
            leaks.append((str(samples[index].image), str(samples[twin].image)))
    return Report(replace(dataset, problems=dataset.problems + unreadable), leaks)
