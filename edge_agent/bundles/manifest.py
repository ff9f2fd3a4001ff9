"""A bundle's manifest. docs/bundles.md describes it."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, StringConstraints, model_validator

from edge_agent.api import NO_PREPROCESSING, Accuracy, InputShape, Precision, Preprocessing, RuntimeName, Size, Task
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.heads import HEADS, HeadKind
from edge_agent.inference.runtimes import MODEL_SUFFIXES

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
CHECK_IMAGE = "check.jpg"

# Bundles are flat, so no name in a manifest can point outside its folder.
FILE_NAME_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$"
FileName = Annotated[str, StringConstraints(pattern=FILE_NAME_PATTERN)]


class Source(BaseModel):
    file: str
    sha256: str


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
    head: HeadKind
    name: str
    classes: list[str] = Field(min_length=1)
    crops: list[str]
    input: InputShape
    preprocessing: Preprocessing = NO_PREPROCESSING
    source: Source
    variants: list[Variant] = Field(min_length=1)
    files: dict[FileName, str]  # name to SHA-256

    @model_validator(mode="before")
    @classmethod
    def _with_a_head(cls, content: Any) -> Any:
        """The first bundles named none, as each task had one."""
        if isinstance(content, dict) and "head" not in content:
            return {**content, "head": "classes" if content.get("task") == "classify" else "binned_boxes"}
        return content

    @model_validator(mode="after")
    def _is_consistent(self) -> "Manifest":
        if HEADS[self.head].task != self.task:
            raise ValueError(f"a {self.head} head cannot {self.task}")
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
        return HEADS[self.head].input_kind(Size(self.input.width, self.input.height), self.preprocessing)

    @property
    def crop_ids(self) -> tuple[int, ...]:
        return tuple(class_id for class_id, name in enumerate(self.classes) if name in self.crops)

    @property
    def usual_frame(self) -> Size:
        return self.model_input.usual_frame

    @property
    def model_id(self) -> str:
        """Tells two models of one name apart."""
        return f"{self.name}@{self.source.sha256[:8]}"
