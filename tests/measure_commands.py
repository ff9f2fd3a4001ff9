"""Times each command on a small set and on ten times as much: python -m tests.measure_commands

The frames are generated at a size that nothing was tuned to. Each time is of one run, start-up included.
"""

import resource
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from edge_agent.api import Size
from edge_agent.terminal import print_table
from tests.panning import RIG_TEXT, Ground, write_video

FRAMES, WIDTH, HEIGHT = (20, 200), 1600, 1200
COMMANDS = [
    "trainer data generate --out set --frame {frame} --train {most} --val {some} --test {some}",
    "trainer data check set",
    "trainer data split set --out split",
    "trainer data prepare set --nir-red b,r --out prepared",
    "trainer data prelabel drive.mp4 --out prelabelled",
    "trainer fit --data set --model starter --epochs 1 --out run",
    "trainer eval run/best.pt --data set --split train --out mistakes",
    "edge-export run/best.pt --data set --format onnx --out onnx",
    "edge-export run/best.pt --data set --format ncnn --precision int8 --out ncnn",
    "edge-export run/best.pt --data set --format openvino --precision int8 --out openvino",
    "edge-agent detect set",
    "edge-agent detect drive.mp4",
    "bench run --data set --out results",
    "bench drive drive.mp4 --rig rig.toml",
]


def film(folder, frames):
    ground = Ground.generated(2 + frames // 10, Size(WIDTH, HEIGHT))
    write_video(folder / "drive.mp4", map(ground.view, ground.stops_m(1, 2)[:frames]))
    (folder / "rig.toml").write_text(RIG_TEXT)


def seconds(command, folder):
    program, *arguments = shlex.split(command)
    start, before = perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([Path(sys.executable).with_name(program), *arguments], cwd=folder, capture_output=True)
    wall, after = perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode:
        print(command, done.stderr.decode()[-400:], file=sys.stderr)
        return "failed"
    return f"{wall:.1f} ({after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime:.1f})"


def column(frames):
    facts = {"frame": f"{WIDTH}x{HEIGHT}", "most": frames * 6 // 10, "some": frames // 5}
    with tempfile.TemporaryDirectory() as name:
        film(Path(name), frames)
        for command in COMMANDS:
            yield seconds(command.format(**facts), Path(name))


if __name__ == "__main__":
    rows = zip(COMMANDS, *(list(column(frames)) for frames in FRAMES), strict=True)
    print_table(["command", *(f"s (CPU s), {frames} frames" for frames in FRAMES)], [list(row) for row in rows])
