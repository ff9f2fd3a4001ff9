"""Reading the TOML files that users type: rigs, studies and saved devices."""

from pathlib import Path
from typing import TypeVar

import tomli
from pydantic import BaseModel, ValidationError

from edge_agent.errors import WeedsightError, describe_invalid
from edge_agent.support.files import read_text

Parsed = TypeVar("Parsed", bound=BaseModel)


def read_toml(path: Path, schema: type[Parsed]) -> Parsed:
    try:
        return schema.model_validate(tomli.loads(read_text(path)))
    except tomli.TOMLDecodeError as error:
        line = error.doc.split("\n")[error.lineno - 1].strip()
        shown = "" if "token" in line.lower() else f": {line}"
        raise WeedsightError(f"{path} is not valid TOML. {error}{shown}") from error
    except ValidationError as error:
        raise WeedsightError(f"{path}: {describe_invalid(error)}") from error
