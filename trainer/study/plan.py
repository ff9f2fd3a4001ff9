"""A study file, expanded into its runs."""

import itertools
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from edge_agent.api import Table, Task
from edge_agent.errors import WeedsightError
from edge_agent.support.toml_files import read_toml
from trainer.settings import STARTER, DetectorSettings, LeafSettings, detector_settings, leaf_settings

TEACHER = "teacher"

Texts = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class _StudyFile(Table):
    task: Task = "detect"
    data: Texts = Field(default_factory=list)
    rename: Texts = Field(default_factory=list)
    crop: Texts = Field(default_factory=list)
    out: str | None = None
    seeds: list[int] = Field(min_length=1)
    teacher: dict[str, Any] | None = None
    student: dict[str, Any] = Field(default_factory=dict)
    arms: dict[Annotated[str, Field(pattern=r"^\w[\w-]*$")], dict[str, Any]] = Field(min_length=1)


@dataclass(frozen=True)
class Run:
    arm: str
    swept: dict[str, Any]  # this run's value of each setting that its arm lists
    settings: DetectorSettings | LeafSettings

    @property
    def setting(self) -> str:
        return " ".join([self.arm, *(f"{key}={value}" for key, value in self.swept.items())])

    @property
    def name(self) -> str:
        return f"{self.setting.replace(' ', '-').replace('/', '_')}/seed{self.settings.seed}"


@dataclass(frozen=True)
class Study:
    name: str
    task: Task
    data: list[Path]
    rename: list[str]
    crop: list[str]
    out: Path
    teacher_run: Run | None  # None if the teacher is a given file, or there is none
    teacher_file: Path | None
    runs: list[Run]  # the first arm is the baseline

    @property
    def all_runs(self) -> list[Run]:
        return [self.teacher_run, *self.runs] if self.teacher_run else self.runs


def read_study(path: Path, data: list[Path] | None = None, out: Path | None = None) -> Study:
    """Paths in the file are relative to the file."""
    file, folder = read_toml(path, _StudyFile), path.absolute().parent
    paths = [path.absolute() for path in data] if data else [folder / path for path in file.data]
    out = (out or (folder / file.out if file.out else Path("runs", path.stem))).absolute()
    if not paths:
        raise WeedsightError(f"{path} names no data. Add 'data = \"FOLDER\"' to it, or give --data.")
    if len(set(file.seeds)) < len(file.seeds) or TEACHER in file.arms:
        raise WeedsightError(f"{path}: seeds must differ, and no arm may be called '{TEACHER}'.")

    def settings(values: dict[str, Any], table: str) -> DetectorSettings | LeafSettings:
        files = {
            key: str(folder / name)
            for key in ("model", "top_down", "unlabelled")
            if (name := str(values.get(key, ""))) and (key != "model" or name.endswith(".pt"))
        }
        return (detector_settings if file.task == "detect" else leaf_settings)(
            {**values, **files}, f"{path}, [{table}]"
        )

    if file.task == "classify" and file.teacher is not None:
        raise WeedsightError(f"{path}: a classifier trains its own teacher, so the study takes no [teacher].")
    teacher_run = teacher_file = None
    if file.teacher and set(file.teacher) == {"file"}:
        name = str(file.teacher["file"])
        teacher_file = Path(name) if name == STARTER else folder / name
    elif file.teacher is not None:
        teacher_run = Run(TEACHER, {}, settings(file.teacher, TEACHER))
        teacher_file = out / teacher_run.name / "best.pt"

    runs = []
    for seed, (arm, own) in itertools.product(file.seeds, file.arms.items()):
        values = {**file.student, **own}
        if misplaced := {"seed", TEACHER} & set(values):
            raise WeedsightError(
                f"{path}, [arms.{arm}]: set '{misplaced.pop()}' with 'seeds' or [teacher], for all arms."
            )
        lists = {key: value for key, value in values.items() if isinstance(value, list)}
        if not all(lists.values()):
            raise WeedsightError(f"{path}, [arms.{arm}]: a list to sweep over is empty.")
        for choice in itertools.product(*lists.values()):
            swept = dict(zip(lists, choice, strict=True))
            taught = {TEACHER: teacher_file} if "method" in values and file.task == "detect" else {}
            runs.append(Run(arm, swept, settings({**values, **swept, **taught, "seed": seed}, f"arms.{arm}")))
    return Study(
        path.stem,
        file.task,
        paths,
        file.rename,
        file.crop,
        out,
        teacher_run,
        teacher_file,
        list({run.name: run for run in runs}.values()),
    )
