"""Photos with one class each, listed in one of the two Plant Pathology CSV layouts."""

import csv
import io
from pathlib import Path

from edge_agent.errors import WeedsightError
from edge_agent.support.files import read_text
from groundtruth.dataset import Dataset, class_key
from groundtruth.readers.collector import Collector
from groundtruth.readers.folder import Folder
from groundtruth.readers.image_index import why_no_image
from groundtruth.readers.names import has_word, split_named

SEVERAL_DISEASES = "multiple_diseases"
LAYOUTS = "a header with 'image' and 'labels', or with 'image_id' and a 0/1 column per class"
_IMAGE_COLUMNS, _LABEL_COLUMNS = ("image", "imageid"), ("labels", "label")

Row = dict[str, str]


def has_labels(file: Path) -> bool:
    """Kaggle ships a test.csv of names alone, and a sample submission of made-up labels."""
    return "submission" not in file.stem.lower() and bool(_Table(file).label_columns)


def read(folder: Folder, files: list[Path]) -> Dataset:
    found, index = Collector(folder.root, task="classify"), folder.index
    for file in files:
        table, split, seen = _Table(file), split_named(file.stem), dict[Path, str]()
        if not table.label_columns:
            raise WeedsightError(f"{file} needs {LAYOUTS}, and rows below it.")
        for name in table.no_classes:
            found.warn(file, f"the column '{name}' is 1 for healthy photos or for all, so it is no class; left out")
        for line, row in table.rows.items():
            matches = index.matches(written := row[table.image_column], file, split)
            try:
                name = table.class_of(row)
                if len(matches) != 1:
                    raise ValueError(why_no_image(written, matches))
                if seen.get(matches[0], name) != name:
                    raise ValueError(f"'{written}' is labelled both {seen[matches[0]]} and {name}")
            except ValueError as error:
                found.error(file, str(error), line)
                continue
            if matches[0] not in seen:
                seen[matches[0]] = name
                found.add_photo(matches[0], split, name)
    return found.photos()


class _Table:
    """Spreadsheets pick their delimiter by locale, and add titles, notes and empty cells."""

    def __init__(self, file: Path) -> None:
        text, self.image_column, self.rows = read_text(file), "", dict[int, Row]()
        reader = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=text.count), skipinitialspace=True)
        header: list[str] = []
        try:
            for cells in ([cell.strip() for cell in row] for row in reader):
                if not header:
                    self.image_column = next((cell for cell in cells if class_key(cell) in _IMAGE_COLUMNS), "")
                    header = cells if self.image_column else []
                elif any(cells[len(header) :]):
                    raise csv.Error(f"the row has {len(cells)} cells, and the header {len(header)}")
                elif any(cells):
                    self.rows[reader.line_num] = dict(zip(header, [*cells, *[""] * len(header)], strict=False))
        except csv.Error as error:
            raise WeedsightError(f"{file}:{reader.line_num}: {error}") from error
        rows, others = self.rows.values(), [name for name in header if name and name != self.image_column]
        self._words = next((name for name in others if class_key(name) in _LABEL_COLUMNS), None) if rows else None
        flags = [] if self._words else [name for name in others if any(_flag(row[name]) is not None for row in rows)]
        marked = [{name for name in flags if _flag(row[name])} for row in rows]
        self.no_classes = sorted(_no_classes(marked))
        self.label_columns = [self._words] if self._words else [name for name in flags if name not in self.no_classes]
        classes = [set(row[self._words].split()) for row in rows] if self._words else marked
        self._lone = {min(rest) for names in classes if len(rest := names - set(self.no_classes)) == 1}

    def class_of(self, row: Row) -> str:
        if self._words:
            names = row[self._words].split()
            if len(names) > 1 and (unknown := set(names) - self._lone):
                raise ValueError(
                    f"spaces separate classes, but no photo is '{min(unknown)}' alone. "
                    f"Write '{'_'.join(names)}' for one class, or '{SEVERAL_DISEASES}'"
                )
        elif odd := [name for name in self.label_columns if _flag(row[name]) is None]:
            raise ValueError(f"the class column '{odd[0]}' must hold 0 or 1, not '{row[odd[0]]}'")
        else:
            names = [name for name in self.label_columns if _flag(row[name])]
            _refuse_doubtful(names, self._lone)
        if not names:
            raise ValueError("the row has no class")
        return names[0] if len(set(names)) == 1 else SEVERAL_DISEASES


def _no_classes(marked: list[set[str]]) -> set[str]:
    """Columns such as 'checked': those that are 1 beside healthy or in every row, and never give a photo its class."""
    beside_healthy = {name for names in marked if any(map(_is_healthy, names)) for name in names}
    always = set.intersection(*marked) if marked else set()
    doubtful = {name for name in beside_healthy | always if not _is_healthy(name)}
    return {name for name in doubtful if all(names - doubtful for names in marked if name in names)}


def _refuse_doubtful(names: list[str], lone: set[str]) -> None:
    remedy = "If that column is no class, delete it"
    if len(names) > 1 and any(map(_is_healthy, names)):
        raise ValueError(f"the photo is both healthy and '{min(names, key=_is_healthy)}'. {remedy}")
    if len(names) > 1 and (unknown := set(names) - lone - {SEVERAL_DISEASES}):
        raise ValueError(f"no photo is '{min(unknown)}' alone. {remedy}; if it is one, mark '{SEVERAL_DISEASES}' alone")


def _is_healthy(name: str) -> bool:
    return has_word(name, "healthy|normal")


def _flag(cell: str) -> bool | None:
    try:
        return {0.0: False, 1.0: True}.get(float(cell.replace(",", ".")))
    except ValueError:
        return {"false": False, "true": True}.get(cell.lower())
