"""Opens a bundle: a folder of model files and a manifest."""

from dataclasses import dataclass
from pathlib import Path

from edge_agent.api import Task
from edge_agent.bundles.manifest import MANIFEST, Manifest
from edge_agent.errors import WeedsightError
from edge_agent.support.files import sha256
from edge_agent.support.versioned import read_versioned

STARTER = Path(__file__).parents[1] / "starter"
GREEN = STARTER.with_name("green")
_SHIPPED = {"starter": STARTER, "green": GREEN}
_LARGEST_MANIFEST_BYTES = 1 << 20


@dataclass(frozen=True)
class Bundle:
    """A folder whose files matched its manifest when it was opened."""

    folder: Path
    manifest: Manifest

    def require_task(self, task: Task, needed_by: str) -> None:
        if self.manifest.task != task:
            kinds = {"detect": "a detector", "classify": "a leaf classifier"}
            raise WeedsightError(
                f"{self.folder} is {kinds[self.manifest.task]}; only {kinds[task]} works with {needed_by}."
            )


def named_model(path: Path) -> Path:
    """A shipped model's folder, if the path is its name and not a bundle of the user's."""
    return _SHIPPED[str(path)] if str(path) in _SHIPPED and not (path / MANIFEST).is_file() else path


def open_bundle(folder: Path) -> Bundle:
    """Read the manifest and check every file against its hash."""
    folder = named_model(folder)
    if folder.suffix in (".pt", ".onnx") and not folder.is_dir():
        kind = "a checkpoint" if folder.suffix == ".pt" else "a bare graph"
        raise WeedsightError(f"{folder} is {kind}. Make a bundle of it with: edge-export {folder} --format ncnn")
    if not (folder / MANIFEST).is_file():
        raise WeedsightError(f"{folder} is not a bundle: it has no {MANIFEST}.")
    manifest = read_versioned(folder / MANIFEST, Manifest, "a bundle's manifest", _LARGEST_MANIFEST_BYTES)
    for name, digest in manifest.files.items():
        if not (folder / name).is_file():
            raise WeedsightError(f"The bundle {folder} is damaged: {name} is missing. Copy it again.")
        if sha256(folder / name) != digest:
            raise WeedsightError(f"The bundle {folder} is damaged: {name} differs from its hash. Copy it again.")
    return Bundle(folder, manifest)
