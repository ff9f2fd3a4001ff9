"""The bundle format: a folder of model files and a manifest. docs/bundles.md describes it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints, ValidationError, model_validator

from edge_agent.errors import WeedsightError, describe_invalid, refuse_newer
from edge_agent.files import sha256
from edge_agent.geometry import LARGEST_STRIDE, Size
from edge_agent.model_input import ModelInput
from edge_agent.pipeline import Task
from edge_agent.preprocessing import NO_PREPROCESSING, Preprocessing
from edge_agent.runtimes import MODEL_SUFFIXES, Precision, RuntimeName

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
CHECK_IMAGE = "check.jpg"
STARTER = Path(__file__).parent / "starter"

# Bundles are flat, so no name in a manifest can point outside its folder.
FILE_NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"
FileName = Annotated[str, StringConstraints(pattern=FILE_NAME_PATTERN)]
Side = Annotated[int, Field(gt=0, le=8192, multiple_of=LARGEST_STRIDE)]


class InputShape(BaseModel):
    width: Side
    height: Side


class Source(BaseModel):
    file: str
    sha256: str


class Accuracy(BaseModel):
    """The export gate's finding. With no labels, the source's own answers stand in for them."""

    against: Literal["labels", "source"]
    measured_with: RuntimeName  # for an engine exported with no GPU, its graph in ONNX Runtime
    images: int
    source_score: float | None  # a detector's mAP50, or a classifier's accuracy
    score: float | None
    output_error: float


class Variant(BaseModel):
    runtime: RuntimeName
    precision: Precision
    model: FileName
    expected: FileName  # what the model answered to the check image at export
    box_branch: FileName | None = None  # its weights, if `model` lacks it
    kept_in_float: str | None = None
    accuracy: Accuracy

    @model_validator(mode="after")
    def _has_the_right_file(self) -> "Variant":
        # Runtimes pick a parser by suffix, and some of their parsers run code.
        if not self.model.endswith(suffix := MODEL_SUFFIXES[self.runtime]):
            raise ValueError(f"a model for {self.runtime} must be a {suffix} file")
        return self

    def __str__(self) -> str:
        return f"{self.runtime} {self.precision}"


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    task: Task
    name: str
    classes: list[str] = Field(min_length=1)
    crops: list[str]
    input: InputShape
    preprocessing: Preprocessing = NO_PREPROCESSING
    source: Source
    variants: list[Variant] = Field(min_length=1)
    files: dict[FileName, str]  # name to SHA-256

    @model_validator(mode="after")
    def _is_consistent(self) -> "Manifest":
        needed = {
            CHECK_IMAGE,
            *(name for one in self.variants for name in (one.model, one.expected, one.box_branch) if name),
        }
        if unlisted := needed - set(self.files):
            raise ValueError(f"'files' lacks {', '.join(sorted(unlisted))}")
        if unknown := set(self.crops) - set(self.classes):
            raise ValueError(f"the crop '{unknown.pop()}' is not one of the classes")
        return self

    @property
    def model_input(self) -> ModelInput:
        return ModelInput(Size(self.input.width, self.input.height), self.preprocessing, self.task == "classify")

    @property
    def usual_frame(self) -> Size:
        return self.model_input.usual_frame

    @property
    def model_id(self) -> str:
        """Tells two models of one name apart."""
        return f"{self.name}@{self.source.sha256[:8]}"


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    def require_task(self, task: Task, needed_by: str) -> None:
        if self.manifest.task != task:
            kinds = {"detect": "a detector", "classify": "a leaf classifier"}
            raise WeedsightError(
                f"{self.folder} is {kinds[self.manifest.task]}; only {kinds[task]} works with {needed_by}."
            )


def open_bundle(folder: Path) -> Bundle:
    """Read the manifest and check every file against its hash."""
    if folder.suffix == ".pt":
        raise WeedsightError(f"{folder} is a checkpoint. Make a bundle of it with: edge-export {folder} --format ncnn")
    if not (folder / MANIFEST).is_file():
        raise WeedsightError(f"{folder} is not a bundle: it has no {MANIFEST}.")
    try:
        content = json.loads((folder / MANIFEST).read_bytes())
        refuse_newer(f"The bundle {folder}", content["format_version"], FORMAT_VERSION)
        manifest = Manifest.model_validate(content)
    except (ValueError, KeyError, TypeError) as error:
        reason = describe_invalid(error) if isinstance(error, ValidationError) else repr(error)
        raise WeedsightError(f"The bundle {folder} has a damaged {MANIFEST}: {reason}") from error
    for name, digest in manifest.files.items():
        if not (folder / name).is_file():
            raise WeedsightError(f"The bundle {folder} is damaged: {name} is missing. Copy it again.")
        if sha256(folder / name) != digest:
            raise WeedsightError(f"The bundle {folder} is damaged: {name} differs from its hash. Copy it again.")
    return Bundle(folder, manifest)
