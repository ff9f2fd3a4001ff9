"""What to tell the user after an export: only commands that work on this machine, as typed."""

import shlex
import shutil
import sys
from pathlib import Path

from edge_agent.bundles.loading import suits_device
from edge_agent.bundles.manifest import Variant
from edge_agent.client.devices import saved_devices

# Where deploy/install.sh puts the service, which holds port 8000 and has a token of its own.
SERVICE_UNIT = Path("/etc/systemd/system/weedsight.service")
_AS_THE_SERVICE = "sudo env WEEDSIGHT_HOME=/var/lib/weedsight"


def next_steps(bundle: Path, variant: Variant) -> str:
    folder, agent = shlex.quote(str(bundle)), _program("edge-agent")
    if suits_device(variant.runtime):
        if SERVICE_UNIT.exists():
            return f"Give it to this board's service with: {_AS_THE_SERVICE} {_path_of('edge-agent')} push {folder}"
        return f"Serve it with: {agent} serve --model {folder}"
    lines = [f"This machine cannot run {variant}, so the bundle must go to a device."]
    if not (devices := saved_devices()):
        lines.append(f"Save the device's address with: {_program('bench')} devices add NAME http://HOST:8000")
    name = shlex.quote(next(iter(devices))) if len(devices) == 1 else "NAME"
    return "\n".join([*lines, f"Send it with: {agent} push {folder} --device {name}"])


def _program(name: str) -> str:
    """A venv that is not activated is not on the PATH."""
    return name if shutil.which(name) else _path_of(name)


def _path_of(name: str) -> str:
    return shlex.quote(str(Path(sys.executable).with_name(name)))
