"""Self-contained HTML reports. Templates extend page.html, and all values are escaped."""

from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader


def render_page(package: str, tables: dict[str, list[list[str]]], template: str = "report.html", **values: Any) -> str:
    """Fill in one of `package`'s templates. A table's first row is its header."""
    loader = ChoiceLoader([PackageLoader(package), PackageLoader("edge_agent.support")])
    return Environment(loader=loader, autoescape=True).get_template(template).render(tables=tables, **values)
