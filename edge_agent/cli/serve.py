"""`edge-agent serve`."""

from pathlib import Path
from typing import Annotated

import typer

from edge_agent import terminal
from edge_agent.cli.options import ConfOption, ModelOption, PrecisionOption, RigOption, RuntimeOption, ThreadsOption
from edge_agent.support.files import config_dir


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
    from edge_agent.api import DEFAULT_CONF, Size
    from edge_agent.bundles.bundle import STARTER, open_bundle
    from edge_agent.bundles.loading import Preference
    from edge_agent.cli.rig_check import checked_rig
    from edge_agent.server import run
    from edge_agent.serving.agent import Agent
    from edge_agent.serving.camera import Camera
    from edge_agent.serving.live import Live
    from edge_agent.serving.service import Limits, Service
    from edge_agent.serving.store import ModelStore

    named = open_bundle(model or STARTER)
    models = ModelStore(store or config_dir() / "models", named)
    bundle = models.current()
    if bundle != named:
        terminal.say(f"Serving {bundle.manifest.model_id}, which was pushed over {named.manifest.model_id}.")
    elif not model:
        terminal.say("Serving the starter model. It is for trying Weedsight, not for spraying a field.")
    if rig_file or source:
        bundle.require_task("detect", "--rig and --source")
    rig = checked_rig(rig_file, bundle.manifest)
    camera = Camera(source, Size.parse(source_size) if source_size else None) if source else None
    service = Service(bundle, Preference(runtime, precision, threads), rig, Limits(queue, hang_seconds, wait_seconds))
    run.serve(Agent(service, models, Live(camera, rig, source_conf or DEFAULT_CONF) if camera else None), host, port)
