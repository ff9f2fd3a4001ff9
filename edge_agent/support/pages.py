"""Self-contained HTML reports. Templates extend page.html, and all values are escaped."""

from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader


def render_page(package: str, tables: dict[str, list[list[str]]], **values: Any) -> str:
    """Fill in `package`'s templates/report.html. A table's first row is its header."""
    loader = ChoiceLoader([PackageLoader(package), PackageLoader("edge_agent.support")])
    return Environment(loader=loader, autoescape=True).get_template("report.html").render(tables=tables, **values)
