"""The base of what users type into files."""

from pydantic import BaseModel, ConfigDict


class Table(BaseModel):
    """An unknown key is an error: it is usually a misspelt one, whose default would silently apply."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
