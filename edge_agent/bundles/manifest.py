"""A bundle's manifest. docs/bundles.md describes it."""

import hashlib
from functools import cached_property
from typing import Annotated, Any

from pydantic import BaseModel, Field, StringConstraints, model_validator

from edge_agent.api import (
    DEFAULT_CONF,
    NO_PREPROCESSING,
    SCORING_CONF,
    Accuracy,
    InputShape,
    PlantSizes,
    Precision,
    Preprocessing,
    RuntimeName,
    SightLimits,
    Size,
    Task,
)
from edge_agent.bundles.class_names import is_named_as_crop, is_named_as_weed
from edge_agent.errors import WeedsightError
from edge_agent.imaging.model_input import ModelInput
from edge_agent.inference.heads import HEADS, HeadKind
from edge_agent.inference.runtimes import MODEL_SUFFIXES

FORMAT_VERSION = 2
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
    expected_plants: FileName | None = None  # and the plants that it found there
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
    conf: float = Field(DEFAULT_CONF, ge=SCORING_CONF, le=1)  # the threshold, where a request gives none
    sight_limits: SightLimits | None = None  # if they were measured
    plant_sizes: PlantSizes | None = None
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
    def _with_named_crops(self) -> "Manifest":
        """Version 1 recorded no crop wherever it recognised none, and knew fewer names."""
        if self.format_version == 1 and self.task == "detect" and not self.crops:
            self.crops = list(filter(is_named_as_crop, self.classes))
        return self

    @model_validator(mode="after")
    def _is_consistent(self) -> "Manifest":
        if HEADS[self.head].task != self.task:
            raise ValueError(f"a {self.head} head cannot {self.task}")
        needed = {
            CHECK_IMAGE,
            *(
                name
                for one in self.variants
                for name in (one.model, one.expected, one.expected_plants, one.box_branch)
                if name
            ),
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
    def known_crops(self) -> list[str] | None:
        """None where version 1 only guessed that there is no crop."""
        guessed = self.format_version == 1 and self.task == "detect" and not self.crops
        return None if guessed and not all(map(is_named_as_weed, self.classes)) else self.crops

    def require_known_crops(self) -> None:
        """Before a plan that spares crops is made from this model's answers."""
        if self.known_crops is None:
            raise WeedsightError(
                f"The bundle {self.name} does not say which of {', '.join(self.classes)} is the crop, so it would "
                'spray them all. Export it again with --crop NAME or --crop none, or name the crop under "crops" '
                f'in its {MANIFEST}. To spray every plant, give the rig target = "all".'
            )

    @cached_property
    def model_id(self) -> str:
        """Differs between bundles that would spray differently, and not with the variants that one holds."""
        deciding = self.model_dump_json(include={"classes", "crops", "input", "preprocessing", "conf", "sight_limits"})
        return f"{self.name}@{hashlib.sha256((self.source.sha256 + deciding).encode()).hexdigest()[:8]}"
