"""The `bench` command."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from bench import devices_cli
from bench.drive.cli import drive
from edge_agent import terminal
from edge_agent.api import Precision, RuntimeName, Size
from edge_agent.cli.options import ModelOption, PrecisionOption, RuntimeOption, ThreadsOption
from edge_agent.errors import WeedsightError, needs_extra
from edge_agent.support.files import refuse_existing, write_whole
from groundtruth.options import OptionalData, Renames, Split

app = terminal.new_app("Time agents over HTTP.")
app.add_typer(devices_cli.app, name="devices")
app.command()(drive)


@app.command()
def run(
    device: Annotated[
        list[str] | None, typer.Option(help="A saved name, a URL or 'local'. Several run at once.")
    ] = None,
    runs: Annotated[int, typer.Option(min=1)] = 5,
    frames: Annotated[int, typer.Option(min=1, help="Per run and camera.")] = 100,
    warm_up: Annotated[int, typer.Option(min=0, help="Untimed frames before each run.")] = 10,
    fps: Annotated[float | None, typer.Option(min=0.01, help="Send at a camera's pace, and count lateness.")] = None,
    cameras: Annotated[
        int | None, typer.Option(min=1, max=64, help="With --fps, this many send. Without, find how many up to it can.")
    ] = None,
    p99_ms: Annotated[float, typer.Option(min=1, help="For --cameras without --fps: the p99 that still serves.")] = 100,
    minutes: Annotated[float | None, typer.Option(min=0.001, help="Run this long, to show thermal drift.")] = None,
    images: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: --data's, else generated scenes.")
    ] = None,
    frame: Annotated[str, typer.Option(metavar="WxH", help="The size of generated scenes.")] = "1280x720",
    data: OptionalData = None,
    split: Split = None,
    rename: Renames = None,
    rig: Annotated[
        Path | None, typer.Option(metavar="RIG.toml", help="For the top speed. Default: the agent's.")
    ] = None,
    out: Annotated[Path, typer.Option(help="The folder for the JSON and HTML.")] = Path("results"),
    model: ModelOption = None,
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Measure latency and, with --data, the accuracy that is served."""
    from bench import targets, workload
    from bench.campaign import Campaign
    from bench.results import Plan
    from bench.summary import summarise
    from edge_agent.bundles.bundle import STARTER, open_bundle
    from edge_agent.imaging.image_files import find_images
    from edge_agent.spraying.rig import EXAMPLE_RIG, read_rig
    from groundtruth.leaks import say_leaks
    from groundtruth.loading import load_usable

    names = list(dict.fromkeys(device or ["local"]))
    asked = {"--model": model, "--runtime": runtime, "--precision": precision, "--threads": threads}
    serve_options = [part for option, value in asked.items() if value for part in (option, value)]
    if serve_options and not all(map(targets.is_this_machine, names)):
        raise WeedsightError(f"{serve_options[0]} applies only to --device local. Other agents serve what they have.")
    labelled = None
    if data:
        dataset = load_usable(data, rename)
        dataset.refuse_output_inside(out)
        labelled = dataset, dataset.split_to_score(split)
    if images:
        sent = workload.from_files(find_images(images), f"the folder {images.resolve().name}")
    elif labelled:
        sent = workload.from_split(*labelled)
    else:
        terminal.say("No --images or --data, so generated scenes are sent. A real camera's frames may decode slower.")
        sent = workload.generated(Size.parse(frame))
    plan = Plan(runs=runs, frames=frames, warm_up=warm_up, fps=fps, minutes=minutes, cameras=cameras or 1)
    campaign = Campaign(
        plan, sent, out, read_rig(rig) if rig else None, labelled, p99_ms if cameras and not fps else None
    )
    is_detector = open_bundle(model or STARTER).manifest.task == "detect"
    local_rig = (campaign.rig or read_rig(EXAMPLE_RIG)) if is_detector else None

    errors = []
    with ExitStack() as stack:
        reached = {name: stack.enter_context(targets.reach(name, serve_options, local_rig)) for name in names}
        pool = stack.enter_context(ThreadPoolExecutor(len(names)))
        stack.callback(campaign.cancelled.set)  # on Ctrl-C, or the pool would wait for the runs
        for name, job in {name: pool.submit(campaign.measure, name, one) for name, one in reached.items()}.items():
            try:
                result, path = job.result()
            except WeedsightError as error:
                errors.append(f"{name}: {error}")
                continue
            summarise(result).print()
            terminal.say(f"Saved {path} and {path.with_suffix('.html').name}")
            errors += [f"{name}: {result.error}"] if result.error else []
    if labelled:
        say_leaks(*labelled)
    if errors:
        raise WeedsightError("\n".join(errors))


@app.command()
def compare(
    results: Annotated[list[Path], typer.Argument(metavar="RESULT...", help="The first is the baseline.")],
    fail_over: Annotated[
        float | None, typer.Option(metavar="PERCENT", min=0, help="Exit 1 if surely this much slower.")
    ] = None,
    out: Annotated[Path | None, typer.Option(metavar="PAGE.html", help="Default: beside the last result.")] = None,
) -> None:
    """Compare saved results, with confidence intervals."""
    from bench.compare import Comparison, fail_if_slower, render_comparison
    from bench.results import read_result

    if len(results) < 2:
        raise WeedsightError("Give two or more results; the first is the baseline.")
    if out:
        refuse_existing(out)
    names_differ = len({path.name for path in results}) == len(results)
    named = [(path.name if names_differ else str(path), read_result(path)) for path in results]
    comparisons = [Comparison(named[0], other) for other in named[1:]]
    for comparison in comparisons:
        comparison.print()
    page = out or results[-1].with_name(f"{results[-1].stem}-against-{results[0].stem}.html")
    try:
        write_whole(page, render_comparison(named, comparisons))
        terminal.say(f"Saved {page}")
    except OSError as error:
        if out:
            raise
        terminal.say(f"The page was not saved ({error.strerror}). Name a place for it with --out.")
    if fail_over is not None:
        fail_if_slower(comparisons, fail_over)


@app.command()
def peers(
    checkpoint: Annotated[Path | None, typer.Argument(help="Both tools export it. Default: a random YOLO11n.")] = None,
    data: OptionalData = None,
    split: Split = None,
    rename: Renames = None,
    model: Annotated[
        Path | None, typer.Option(metavar="BUNDLE", help="Races too. Default: the starter, if its classes match.")
    ] = None,
    runtime: Annotated[RuntimeName | None, typer.Option(help="Export to this alone.")] = None,
    precision: Annotated[Precision | None, typer.Option(help="Export in this alone.")] = None,
    yolo26: Annotated[
        Path | None, typer.Option(metavar="CHECKPOINT", help="The YOLO26n that races. Default: random weights.")
    ] = None,
    smaller: Annotated[
        list[int] | None, typer.Option(metavar="SIDE", min=32, help="The peer's smaller inputs. Default: 3/4 and 1/2.")
    ] = None,
    frame: Annotated[list[str] | None, typer.Option(metavar="WxH", help="Also time the frames at this size.")] = None,
    rounds: Annotated[int, typer.Option(min=1)] = 9,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save each round's times as JSON, and a page.")
    ] = None,
) -> None:
    """Race Ultralytics at its best, or timm for a leaf classifier, on this machine."""
    from groundtruth.loading import load_usable

    with needs_extra("export"):
        from bench.peers.line_up import Alternatives
        from bench.peers.report import render_race
        from bench.peers.run import run_race
    if out:
        refuse_existing(out)
        refuse_existing(page := out.with_name(f"{out.name.removesuffix('.json')}.html"))
    dataset, sizes = load_usable(data, rename) if data else None, [Size.parse(size) for size in frame or []]
    result = run_race(
        checkpoint, dataset, split, model, (runtime, precision), Alternatives(yolo26, smaller), sizes, rounds
    )
    if out:
        write_whole(out, json.dumps(result, indent=1))
        write_whole(page, render_race(result))


def main() -> None:
    terminal.run(app)
