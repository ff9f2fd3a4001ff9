"""What is wrong with a rig file, in the words of the person who typed it."""

import difflib
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from edge_agent.api import Boom, CameraMount, GroundPoint, Rig
from edge_agent.api.rig import Gps, Lens, Valves

_KEYS = [key for table in (Rig, CameraMount, Lens, GroundPoint, Boom, Valves, Gps) for key in table.model_fields]
_UNITS = {"m": " It is in metres.", "ms": " It is in milliseconds.", "deg": " It is in degrees."}
_MUST = {
    "greater_than": "be more than {gt:g}",
    "greater_than_equal": "be {ge:g} or more",
    "less_than": "be less than {lt:g}",
    "less_than_equal": "be {le:g} or less",
    "float_parsing": "be a bare number, such as 1.5",
    "float_type": "be a bare number, such as 1.5",
    "finite_number": "be a bare number, such as 1.5",
    "int_type": "be a bare whole number",
    "int_parsing": "be a whole number",
    "bool_parsing": "be true or false",
    "string_type": "be text in quotes",
    "string_too_short": "not be empty",
    "string_too_long": "have at most {max_length} letters",
    "literal_error": "be {expected}",
    "too_short": "have at least {min_length} entries",
    "too_long": "have at most {max_length} entries",
    "tuple_type": "be a list",
    "model_type": "be one table of settings",
}


def in_plain_words(error: ValidationError) -> str:
    problems = error.errors()
    # A list whose entry is refused is also counted as too short.
    causes = [problem for problem in problems if problem["type"] != "too_short"] or problems
    return " ".join(map(_sentence, causes[:5]))


def _sentence(problem: ErrorDetails) -> str:
    kind, place, value = problem["type"], problem["loc"], problem["input"]
    details: dict[str, Any] = problem.get("ctx", {})
    key = "".join(f" (number {part + 1})" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
    if kind == "missing":
        return f"{key} is missing."
    if kind == "extra_forbidden":
        like = difflib.get_close_matches(str(place[-1]), _KEYS, 1)
        if like == [place[-1]]:
            return f"{key} is under the wrong heading."
        return f"{key} is not a setting." + (f" Did you mean {like[0]}?" if like else "")
    if kind == "value_error":
        return f"{key or 'The rig'}: {str(details['error']).rstrip('.')}."
    if place in (("camera",), ("cameras",)):
        return "Write [camera] for one camera, or [[cameras]] above each of several."
    if kind not in _MUST:
        return f"{key}: {problem['msg']}."
    # Lists and tables are not shown: they are long, and may hold a source's password.
    given = "" if isinstance(value, list | dict) else f" is {value!r}, but"
    return f"{key}{given} must {_MUST[kind].format(**details)}.{_UNITS.get(key.rpartition('_')[2], '')}"
