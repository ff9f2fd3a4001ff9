"""`edge-agent doctor`."""

from pathlib import Path
from typing import Annotated

import typer

from edge_agent import terminal
from edge_agent.cli.options import ModelOption, PrecisionOption, RuntimeOption
from edge_agent.errors import WeedsightError
from edge_agent.support.files import refuse_existing


def doctor(
    model: ModelOption = None,
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also try every variant and camera, and save it all as JSON.")
    ] = None,
    source: Annotated[
        list[str] | None, typer.Option(metavar="CAMERA", help="One for --report to try, besides those on USB.")
    ] = None,
) -> None:
    """Check the board and the model, and time its runtimes afresh. Exits 1 if the device is not fit to serve."""
    from edge_agent.bundles.bundle import STARTER
    from edge_agent.bundles.loading import Preference
    from edge_agent.cli.board_report import examine_and_report
    from edge_agent.cli.findings import examine

    if source and not report:
        raise WeedsightError("--source needs --report FILE.")
    if report and report.is_dir():
        raise WeedsightError(f"{report} is a folder. Give --report a file name, such as report.json.")
    folder, preference = model or STARTER, Preference(runtime, precision)
    if report:
        refuse_existing(report, "Choose another --report.")
    fit = True
    for finding in (
        examine_and_report(report, folder, preference, source or []) if report else examine(folder, preference)
    ):
        remedy = f"\n      {finding.remedy}" if finding.level != "ok" else ""
        print(terminal.printable(f"{finding.level:<5} {finding.text}{remedy}"), flush=True)
        fit &= finding.level != "fail"
    if report:
        terminal.say(f"Wrote {report}. It holds no token, so you can send it with a bug report.")
    raise typer.Exit(0 if fit else 1)
