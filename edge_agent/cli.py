"""The `edge-agent` command. Each command imports what it needs, so that --help is quick."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from edge_agent import terminal
from edge_agent.errors import WeedsightError
from edge_agent.files import config_dir
from edge_agent.options import ModelOption, PrecisionOption, RuntimeOption, ThreadsOption

if TYPE_CHECKING:
    from edge_agent.bundle import Manifest
    from edge_agent.rig import Rig

app = terminal.new_app("Serve a weed detector or a leaf classifier on this device.")

RigOption = Annotated[Path | None, typer.Option("--rig", metavar="RIG.toml", help="Gives replies a spray plan.")]
ConfOption = Annotated[float | None, typer.Option(min=0.001, max=1, help="The lowest score to report. Default: 0.25.")]
DeviceOption = Annotated[str, typer.Option(metavar="NAME|URL", help="A name saved with 'bench devices add', or a URL.")]
_THIS_MACHINE = "http://127.0.0.1:8000"


@app.command()
def serve(
    model: ModelOption = None,
    host: Annotated[str, typer.Option(help="Any address but loopback needs the token.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8000,
    rig_file: RigOption = None,
    source: Annotated[str | None, typer.Option(metavar="CAMERA", help="/dev/videoN, URL, video or pipeline.")] = None,
    source_size: Annotated[str | None, typer.Option(metavar="WxH", help="What to ask a V4L2 camera for.")] = None,
    source_conf: ConfOption = None,
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
    queue: Annotated[int, typer.Option(min=0, help="Frames that may wait; more get 503.")] = 8,
    wait_seconds: Annotated[float, typer.Option(min=0.001, help="A frame that has queued this long gets 503.")] = 1,
    hang_seconds: Annotated[float, typer.Option(min=0.1, help="Restart a model that is silent this long.")] = 10,
    store: Annotated[Path | None, typer.Option(help="The folder for pushed models.")] = None,
) -> None:
    """Answer frames over HTTP."""
    from edge_agent.boxes import DEFAULT_CONF
    from edge_agent.bundle import STARTER, open_bundle
    from edge_agent.camera import Camera
    from edge_agent.geometry import Size
    from edge_agent.loading import Preference
    from edge_agent.server import run
    from edge_agent.server.agent import Agent
    from edge_agent.server.live import Live
    from edge_agent.server.service import Limits, Service
    from edge_agent.server.store import ModelStore

    named = open_bundle(model or STARTER)
    models = ModelStore(store or config_dir() / "models", named)
    bundle = models.current()
    if bundle != named:
        terminal.say(f"Serving {bundle.manifest.model_id}, which was pushed over {named.manifest.model_id}.")
    elif not model:
        terminal.say("Serving the starter model. It is for trying Weedsight, not for spraying a field.")
    if rig_file or source:
        bundle.require_task("detect", "--rig and --source")
    rig = _checked_rig(rig_file, bundle.manifest)
    camera = Camera(source, Size.parse(source_size) if source_size else None) if source else None
    service = Service(bundle, Preference(runtime, precision, threads), rig, Limits(queue, hang_seconds, wait_seconds))
    run.serve(Agent(service, models, Live(camera, rig, source_conf or DEFAULT_CONF) if camera else None), host, port)


@app.command()
def detect(
    images: Annotated[list[Path], typer.Argument(metavar="IMAGE_OR_FOLDER...")],
    model: ModelOption = None,
    conf: ConfOption = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Save annotated pictures here.")] = None,
    rig_file: RigOption = None,
    speed_mps: Annotated[float | None, typer.Option(min=-30, max=30, help="With --rig: plan for this speed.")] = None,
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Find the plants in image files, and print a line of JSON for each."""
    from edge_agent.answer_files import answer_files
    from edge_agent.api import DetectQuery
    from edge_agent.boxes import DEFAULT_CONF
    from edge_agent.bundle import STARTER, open_bundle
    from edge_agent.loading import Preference

    if (rig_file is None) != (speed_mps is None):
        raise WeedsightError("A spray plan needs both --rig and --speed-mps.")
    bundle, query = open_bundle(model or STARTER), DetectQuery(conf=conf or DEFAULT_CONF, speed_mps=speed_mps)
    bundle.require_task("detect", "'edge-agent detect'")
    rig = _checked_rig(rig_file, bundle.manifest)
    answer_files(images, bundle, Preference(runtime, precision, threads), query, rig, save)


@app.command()
def classify(
    images: Annotated[list[Path], typer.Argument(metavar="IMAGE_OR_FOLDER...")],
    model: Annotated[Path, typer.Option(metavar="BUNDLE")],
    runtime: RuntimeOption = None,
    precision: PrecisionOption = None,
    threads: ThreadsOption = None,
) -> None:
    """Name the class of leaf photos, and print a line of JSON for each."""
    from edge_agent.answer_files import answer_files
    from edge_agent.api import FrameQuery
    from edge_agent.bundle import open_bundle
    from edge_agent.loading import Preference

    bundle = open_bundle(model)
    bundle.require_task("classify", "'edge-agent classify'")
    answer_files(images, bundle, Preference(runtime, precision, threads), FrameQuery())


@app.command()
def doctor(model: ModelOption = None, runtime: RuntimeOption = None, precision: PrecisionOption = None) -> None:
    """Check the board and the model, and time its runtimes afresh. Exits 1 if the device is not fit to serve."""
    from edge_agent.bundle import STARTER
    from edge_agent.doctor import examine
    from edge_agent.loading import Preference

    fit = True
    for finding in examine(model or STARTER, Preference(runtime, precision)):
        remedy = f"\n      {finding.remedy}" if finding.level != "ok" else ""
        print(f"{finding.level:<5} {finding.text}{remedy}", flush=True)
        fit &= finding.level != "fail"
    raise typer.Exit(0 if fit else 1)


@app.command()
def push(bundle: Path, device: DeviceOption = _THIS_MACHINE) -> None:
    """Replace a running agent's model, with no failed request."""
    from edge_agent.devices import find_device

    now = find_device(device).client().push(bundle)
    terminal.say(f"{device} now serves {now.id} in {now.runtime} {now.precision}.")


@app.command()
def rollback(device: DeviceOption = _THIS_MACHINE) -> None:
    """Return a running agent to the model before the last push."""
    from edge_agent.devices import find_device

    now = find_device(device).client().rollback()
    terminal.say(f"{device} is back on {now.id} in {now.runtime} {now.precision}.")


@app.command()
def token() -> None:
    """Print this device's token."""
    from edge_agent.access import own_token

    print(own_token())


def _checked_rig(path: Path | None, manifest: "Manifest") -> "Rig | None":
    from edge_agent.rig import read_rig

    if not path:
        return None
    rig = read_rig(path)
    rig.check(manifest.usual_frame)
    if unseen := rig.unseen_nozzles(manifest.usual_frame):
        terminal.say(f"The camera sees no ground under nozzles {', '.join(map(str, unseen))}, so they will stay shut.")
    if rig.boom.crop_buffer_m and not manifest.crops:
        terminal.say("The model has no crop class, so crop_buffer_m protects nothing: every plant found is sprayed.")
    return rig


def main() -> None:
    terminal.run(app)
