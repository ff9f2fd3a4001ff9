"""What a class's name says about whether it is a crop or a weed."""

import re
from unicodedata import normalize

_CROP_NAMES = {"crop", "crops", "sugarbeet", "sugarbeets"}
_DOUBTING_WORDS = {"no", "non", "not", "nonweed", "noweed", "notweed", "crop", "crops"}


def is_named_as_crop(name: str) -> bool:
    role = _role(name)
    return role == "crop" if role else "".join(_words(name)) in _CROP_NAMES


def is_named_as_weed(name: str) -> bool:
    """As are weed, grassy_weed and Pigweed, but not non-weed."""
    if role := _role(name):
        return role == "weed"
    words = _words(name)
    return any(word.endswith(("weed", "weeds")) for word in words) and _DOUBTING_WORDS.isdisjoint(words)


def _role(name: str) -> str | None:
    """WeedCOCO names a class by its role and species, as in 'crop: zea mays'."""
    role, colon, _ = name.partition(":")
    return words[0] if colon and (words := _words(role)) in (["crop"], ["weed"]) else None


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", normalize("NFKC", name).casefold())
