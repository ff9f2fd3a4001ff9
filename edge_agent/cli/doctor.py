"""`edge-agent doctor`."""

import typer

from edge_agent.cli.options import ModelOption, PrecisionOption, RuntimeOption


def doctor(model: ModelOption = None, runtime: RuntimeOption = None, precision: PrecisionOption = None) -> None:
    """Check the board and the model, and time its runtimes afresh. Exits 1 if the device is not fit to serve."""
    from edge_agent.bundles.bundle import STARTER
    from edge_agent.bundles.loading import Preference
    from edge_agent.cli.findings import examine

    fit = True
    for finding in examine(model or STARTER, Preference(runtime, precision)):
        remedy = f"\n      {finding.remedy}" if finding.level != "ok" else ""
        print(f"{finding.level:<5} {finding.text}{remedy}", flush=True)
        fit &= finding.level != "fail"
    raise typer.Exit(0 if fit else 1)
