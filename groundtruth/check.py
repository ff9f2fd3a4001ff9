"""The report of `trainer data check`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from edge_agent.terminal import print_line, print_table
from groundtruth.dataset import Dataset
from groundtruth.leaks import Leaks
from groundtruth.similarity import hash_images

_SHOWN_OF_A_KIND = {"error": 10, "warning": 3}
_PARTICULARS = re.compile(r"'.*'|\S*[\d./]\S*")  # names and numbers, in which messages of one kind differ


@dataclass(frozen=True)
class Report:
    """A set's counts, with all that is wrong with it."""

    dataset: Dataset
    leaks: Leaks = field(default_factory=lambda: Leaks([], {}))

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
            "near_duplicates": self.leaks.pairs(),
        }

    def print(self, in_full: bool = False) -> None:
        rows = {**self._splits(), "all": self.as_json()}
        print_table(
            ["split", "images", *self.dataset.names],
            [[split, row["images"], *row["boxes"].values()] for split, row in rows.items()],
        )
        errors = len(self.dataset.errors)
        warnings = len(self.dataset.problems) - errors + len(self.leaks.pairs())
        verdict = "The set is usable" if self.usable else "The set is not usable"
        for line in (*self._problem_lines(in_full), *self._leak_lines(in_full)):
            print_line(line)
        print_line(f"{verdict}: {errors} error(s), {warnings} warning(s).")

    def _problem_lines(self, in_full: bool) -> Iterator[str]:
        kinds = defaultdict(list)
        for problem in self.dataset.problems:
            kinds[problem.severity, _PARTICULARS.sub("", problem.message)].append(problem)
        for (severity, _), problems in kinds.items():
            shown = problems if in_full else problems[: _SHOWN_OF_A_KIND[severity]]
            yield from (f"{severity}: {problem}" for problem in shown)
            if more := len(problems) - len(shown):
                yield f"{severity}: and {more} more like that; --all lists them"

    def _leak_lines(self, in_full: bool) -> Iterator[str]:
        for split in self._splits():
            if split != "train" and (note := self.leaks.note(split)):
                one, other = self.leaks.pairs(split)[0]
                yield f"warning: {note}; --all lists them. First: {one} nearly duplicates {other}"
        for one, other in self.leaks.pairs() if in_full else ():
            yield f"warning: {one} nearly duplicates {other}, which is in another split"

    def _splits(self) -> dict[str, Any]:
        counts = Counter(sample.split for sample in self.dataset.samples)
        return {split: {"images": count, "boxes": self.dataset.box_counts(split)} for split, count in counts.items()}


def check(dataset: Dataset) -> Report:
    """Decodes every image, so a cut-off file is found here and not an hour into training."""
    hashes, unreadable = hash_images(dataset.samples)
    return Report(replace(dataset, problems=dataset.problems + unreadable), Leaks.among(dataset.samples, hashes))
