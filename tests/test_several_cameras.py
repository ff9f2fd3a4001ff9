"""Three cameras on one 3 m boom, each over four of its twelve nozzles."""

from contextlib import ExitStack

import httpx
import pytest

from edge_agent.api import DetectReply, Failure
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.scenes import make_scene
from tests.cameras import PLACES_M, first, mjpeg_camera, rig_text, shaking
from tests.helpers import JPEG, UNTUNED, wait_for, write_files

SCENES = {name: make_scene(seed) for seed, name in enumerate(PLACES_M, 1)}


def assert_opens_the_right_nozzles(reply):
    """Worked out from the scene's own plants, not from the reply's boxes."""
    scene, first_nozzle = SCENES[reply.camera], 4 * (PLACES_M[reply.camera] + 1)
    weeds = scene.boxes[scene.class_ids == 1]
    under_a_weed = {first_nozzle + int((x1 + x2) / 2 // 320) for x1, _, x2, _ in weeds}
    opened = {window.nozzle for window in reply.spray.windows}
    assert under_a_weed
    assert under_a_weed <= opened <= set(range(first_nozzle, first_nozzle + 4))


@pytest.fixture(scope="module")
def boom(tmp_path_factory):
    with ExitStack() as stack:
        cameras = {name: stack.enter_context(mjpeg_camera(shaking(scene.pixels))) for name, scene in SCENES.items()}
        text = rig_text({name: camera.url for name, camera in cameras.items()})
        rig = write_files(tmp_path_factory.mktemp("rig"), {"rig.toml": text}) / "rig.toml"
        agent = stack.enter_context(local_agent("--rig", rig, "--wait-seconds", 60, *UNTUNED, "--workers", 2))
        yield cameras, Client(agent.url, deadline_ms=60_000)


def planned_for(camera, client, results):
    def is_it(result):
        client.set_speed(1)
        return isinstance(result, DetectReply) and result.camera == camera and result.spray

    return first(results, is_it)


def test_each_source_opens_its_own_nozzles(boom):
    _, client = boom
    results = client.results()
    for name in PLACES_M:
        assert_opens_the_right_nozzles(planned_for(name, client, results))


def test_so_does_each_camera_over_detect_and_a_plan_needs_its_name(boom):
    cameras, client = boom
    for name, camera in cameras.items():
        assert_opens_the_right_nozzles(client.detect(camera.jpegs[0], speed_mps=1, camera=name))
    assert client.detect(JPEG).detections
    for options, remedy in [({"speed_mps": 1}, "needs camera=NAME"), ({"camera": "rear"}, "no camera 'rear'")]:
        with pytest.raises(AgentError, match=f"422.*{remedy}"):
            client.detect(JPEG, **options)
    assert set(client.stats().cameras) == set(PLACES_M)


def test_killing_one_leaves_the_others_working_and_is_reported_by_its_name(boom):
    cameras, client = boom
    results, pictures, cameras["left"].jpegs = client.results(), cameras["left"].jpegs, []
    assert first(results, lambda result: isinstance(result, Failure) and "source" in result.detail).camera == "left"
    for name in ('mid "1"', "right"):
        assert_opens_the_right_nozzles(planned_for(name, client, results))
    assert client.health().reason.startswith("Camera 'left': ")
    metrics = httpx.get(f"{client.url}/metrics", trust_env=False).text
    assert 'weedsight_camera_healthy{camera="left"} 0.0' in metrics
    assert r'weedsight_camera_healthy{camera="mid \"1\""} 1.0' in metrics
    cameras["left"].jpegs = pictures
    wait_for(lambda: client.health().status == "ok")


def test_source_is_for_a_rig_of_one_camera(cli, tmp_path):
    rig = write_files(tmp_path, {"rig.toml": rig_text(dict.fromkeys(PLACES_M))}) / "rig.toml"
    assert "its own 'source'" in cli("edge-agent", "serve", "--rig", rig, "--source", "0", code=1).err
