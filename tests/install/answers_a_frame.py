"""Checks an installed base package on the version of Python that is named: its modules load, and its agent answers."""

import compileall
import importlib
import platform
import sys
from pathlib import Path

import edge_agent
from edge_agent.client import Client
from edge_agent.client.local_agent import local_agent
from edge_agent.frames import encode_jpeg
from edge_agent.scenes import make_scene

assert platform.python_version().startswith(f"{sys.argv[1]}."), platform.python_version()
site = Path(edge_agent.__file__).parents[1]
assert site.is_relative_to(sys.prefix), f"{site} is not the installed copy"

# These need torch, which a device lacks, so only their syntax can be checked.
for package in ("exporters", "trainer", "bench"):
    assert compileall.compile_dir(site / package, quiet=1)
# These need TensorRT or CUDA, or start a command.
_NOT_IMPORTED = {"builder", "engine", "with_bindings", "with_pycuda", "__main__"}
for file in (*site.glob("edge_agent/**/*.py"), *site.glob("groundtruth/**/*.py")):
    if file.stem in _NOT_IMPORTED:
        assert compileall.compile_file(file, quiet=1)
    else:
        importlib.import_module(".".join(file.relative_to(site).with_suffix("").parts).removesuffix(".__init__"))
for commands in ("bench.cli", "exporters.cli"):
    importlib.import_module(commands)

scene = make_scene(1)
with local_agent() as agent, Client(agent.url, deadline_ms=60_000) as client:
    found = client.detect(encode_jpeg(scene.pixels)).detections
hits = sum(
    any(one.class_id == class_id and abs(box - one.box).max() < 20 for one in found)
    for box, class_id in zip(scene.boxes, scene.class_ids, strict=True)
)
print(f"On Python {platform.python_version()}, the agent found {hits} of a scene's {len(scene.boxes)} plants.")
assert hits >= 0.8 * len(scene.boxes)
