"""Which list of names numbers a YOLO label file's classes."""

import re
from pathlib import Path

from edge_agent.errors import WeedsightError
from edge_agent.support.files import read_text
from groundtruth.dataset import class_key, same_classes
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder
from groundtruth.readers.label_files import YAML_SUFFIXES, rough_text
from groundtruth.readers.split_lists import darknet_settings
from groundtruth.readers.yolo_config import class_names, parse_config

_NAMES = ("classes.txt", "_classes.txt", "class_names.txt", "names.txt", "labels.txt", "predefined_classes.txt")


def is_class_list(file: Path) -> bool:
    return file.name.lower() in _NAMES or file.suffix.lower() in (".names", ".labels")


def _names_in(file: Path) -> list[str]:
    """One on each line. People also number them, as '0: crop'."""
    names = [line.strip() for line in read_text(file).strip().splitlines()]
    numbered = [re.fullmatch(rf"{number}[\s:.,]+(\S.*)", name) for number, name in enumerate(names)]
    return [match[1] for match in numbered if match] if all(numbered) else names


class ClassLists:
    """The class lists in a set's folders. Labelling tools write one beside each batch, in an order of its own."""

    def __init__(self, folder: Folder, found: Collector, config: Path | None = None) -> None:
        self._found, self._config, self._declared = found, config, list(found.names)
        self._chosen: dict[tuple[Path, Path], list[str]] = {}
        self._in_folder: dict[Path, tuple[Path, list[str]]] = {}
        named = [file for key, file in darknet_settings(folder) if key == "names"]
        others = [file for file in folder.files if is_class_list(file) and not folder.kind_of(file)]
        for file in named + sorted(others, key=lambda file: file.name.lower() not in ("classes.txt", "obj.names")):
            if (names := _names_in(file)) or not config:  # an empty one must not hand its labels to another's order
                self._in_folder.setdefault(file.parent, (file, names))
        for file in folder.with_suffix(*YAML_SUFFIXES):
            is_another = (not config or file.parent != found.root) and "names" in rough_text(file)
            if is_another and "names" in (settings := parse_config(file)):
                self._in_folder[file.parent] = (file, class_names(settings, file))

    def __bool__(self) -> bool:
        return bool(self._in_folder)

    def numbering(self, label_file: Path, image: Path) -> list[str]:
        if (key := (label_file.parent, image.parent)) not in self._chosen:
            above = [label_file.parent, image.parent, *label_file.parents]
            nearest = next((self._in_folder[one] for one in above if one in self._in_folder), None)
            if nearest and not nearest[1]:
                raise WeedsightError(f"{nearest[0]} is empty. List the classes in it, one on each line.")
            if self._config:
                self._chosen[key] = self._against_config(*nearest) if nearest else self._declared
            else:
                self._chosen[key] = nearest[1] if nearest else self._common_list(label_file)
            for name in filter(None, self._chosen[key]):
                self._found.class_id(name)
        return self._chosen[key]

    def _common_list(self, label_file: Path) -> list[str]:
        (file, names), *others = self._in_folder.values()
        for other_file, other_names in others:
            if not same_classes(names, other_names):
                raise WeedsightError(
                    f"{label_file.parent} has no class list, and {file} and {other_file} differ. Copy the right one in."
                )
        return names

    def _against_config(self, file: Path, names: list[str]) -> list[str]:
        """A YAML may rename the classes. If it only orders them otherwise, a folder's own list is right."""
        numbers = {class_key(name): number for number, name in enumerate(self._declared)}
        if all(numbers.get(class_key(name), number) == number for number, name in enumerate(names)):
            return self._declared
        if file.parent == self._found.root or not all(class_key(name) in numbers for name in names):
            raise WeedsightError(f"{file} and {self._config} number the classes differently. Delete the wrong list.")
        self._found.warn(file, f"this list orders the classes unlike {self._config}, and numbers its folder's labels")
        return [self._declared[numbers[class_key(name)]] for name in names]
