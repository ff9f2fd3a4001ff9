"""`edge-agent serve`."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from edge_agent.cli.options import ConfOption, ModelOption, PrecisionOption, RigOption, RuntimeOption, ThreadsOption
from edge_agent.support.files import config_dir

if TYPE_CHECKING:
    from edge_agent.bundles.bundle import Bundle
    from edge_agent.serving.store import ModelStore

log = logging.getLogger(__name__)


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
    workers: Annotated[int | None, typer.Option(min=1, max=64, help="Processes. Default: what is fastest.")] = None,
    queue: Annotated[int, typer.Option(min=0, help="Frames that may wait; more get 503.")] = 8,
    wait_seconds: Annotated[float, typer.Option(min=0.001, help="A frame that has queued this long gets 503.")] = 1,
    hang_seconds: Annotated[float, typer.Option(min=0.1, help="Restart a model that is silent this long.")] = 10,
    store: Annotated[Path | None, typer.Option(help="The folder for pushed models.")] = None,
    collect: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep the frames most worth labelling.")] = None,
    collect_mb: Annotated[float, typer.Option(min=0.1, help="The most that --collect's folder may hold.")] = 1000,
) -> None:
    """Answer frames over HTTP."""
    from edge_agent.api import Size
    from edge_agent.bundles.bundle import STARTER, open_bundle
    from edge_agent.bundles.loading import Preference
    from edge_agent.cli.rig_check import checked_rig
    from edge_agent.server import run
    from edge_agent.serving.agent import Agent
    from edge_agent.serving.cameras.choice import sources_of
    from edge_agent.serving.collecting.collector import Collector
    from edge_agent.serving.collecting.shelf import Shelf
    from edge_agent.serving.live import Live
    from edge_agent.serving.service import Limits, Service

    named = open_bundle(model or STARTER)
    models, bundle = _open_store(store, named)
    if bundle != named:
        log.info("Serving %s, which was pushed over %s.", bundle.manifest.model_id, named.manifest.model_id)
    elif not model:
        log.warning("Serving the starter model. It is for trying Weedsight, not for spraying a field.")
    if rig_file or source or collect:
        bundle.require_task("detect", "--rig, --source and --collect")
    rig = checked_rig(rig_file, bundle.manifest)
    sources = sources_of(rig, rig_file, source, Size.parse(source_size) if source_size else None)
    limits = Limits(queue, hang_seconds, wait_seconds)
    service = Service(bundle, Preference(runtime, precision, threads), rig, limits, workers)
    live = Live(sources, service, source_conf) if sources else None
    collector = Collector(Shelf(collect, round(1e6 * collect_mb))) if collect else None
    run.serve(Agent(service, models, live, collector), host, port)


def _open_store(folder: Path | None, named: "Bundle") -> "tuple[ModelStore | None, Bundle]":
    """With the model to serve. A second agent may do without the usual store, so long as it needs nothing from it."""
    from edge_agent.serving.store import ModelStore, StoreInUseError

    store = ModelStore(folder or config_dir() / "models", named)
    try:
        return store, store.open()
    except StoreInUseError as error:
        if folder or store.has_pushes():
            raise
        log.warning("%s Until then, this one takes no pushes.", error)
        return None, named
