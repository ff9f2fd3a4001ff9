import io
import json
import os
import shutil
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from edge_agent.bundles.bundle import open_bundle
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.errors import WeedsightError
from edge_agent.serving.store import ModelStore
from edge_agent.support.access import own_token
from edge_agent.support.files import sha256
from tests.helpers import JPEG, RIG, snapshot, wait_for, write_files

SWAPS = int(os.environ.get("SWAPS", "6"))  # the docs' figure is for 50


def renamed(bundle, folder, **changes):
    shutil.copytree(bundle, folder)
    manifest = json.loads((folder / "manifest.json").read_text()) | {"name": folder.name} | changes
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as target:
        for name, content in files.items():
            target.writestr(str(name), content)
    return archive.getvalue()


def serving(agent):
    return Client(agent.url, deadline_ms=60_000).detect(JPEG).model.partition("@")[0]


def test_swaps_under_load_lose_no_request(small_bundle, tmp_path):
    new, done = renamed(small_bundle, tmp_path / "new"), threading.Event()

    def load(url):
        client, models = Client(url, deadline_ms=60_000), []
        while not done.is_set():
            reply = client.detect(JPEG, frame_id=str(len(models)))
            assert reply.frame_id == str(len(models))
            assert reply.detections
            models.append(reply.model.partition("@")[0])
        return models

    with local_agent("--model", small_bundle) as agent, ThreadPoolExecutor(3) as pool:
        loads, admin = [pool.submit(load, agent.url) for _ in range(3)], Client(agent.url, own_token())
        try:
            for swap in range(SWAPS):
                admin.rollback() if swap % 2 else admin.push(new)
                assert serving(agent) == ("starter" if swap % 2 else "new")
        finally:
            done.set()
        assert all(set(job.result()) == {"starter", "new"} for job in loads)
        counts = admin.stats().requests
        print(f"{SWAPS} swaps: {counts}")
        assert counts["ok"] == sum(counts.values())


def test_a_push_survives_a_restart_a_kill_mid_push_does_not_count_and_rollback_returns(cli, small_bundle, tmp_path):
    options = ["--model", small_bundle, "--store", tmp_path / "store"]
    with local_agent(*options) as agent, ThreadPoolExecutor(1) as pool:
        assert (
            "now serves first"
            in cli("edge-agent", "push", renamed(small_bundle, tmp_path / "first"), "--device", agent.url).err
        )
        push = pool.submit(Client(agent.url, own_token()).push, renamed(small_bundle, tmp_path / "second"))
        wait_for(lambda: len(list(tmp_path.glob("store/*/[!.]*/manifest.json"))) == 2)  # unpacked, and warming up
        agent.process.kill()
        assert isinstance(push.exception(), AgentError)
    with local_agent(*options) as agent:
        assert serving(agent) == "first"
        cli("edge-agent", "rollback", "--device", agent.url)
        assert serving(agent) == "starter"
        assert "no earlier model" in cli("edge-agent", "rollback", "--device", agent.url, code=1).err
        assert not list(tmp_path.glob("store/*/*/"))


def test_bad_uploads_change_nothing(small_bundle, tmp_path):
    good = snapshot(small_bundle)
    unloadable = write_files(renamed(small_bundle, tmp_path / "unloadable"), {"model-fp16.ncnn.param": "junk"})
    manifest = json.loads((unloadable / "manifest.json").read_text())
    manifest["files"]["model-fp16.ncnn.param"] = sha256(unloadable / "model-fp16.ncnn.param")
    write_files(unloadable, {"manifest.json": json.dumps(manifest)})
    uploads = {
        "not a whole zip": zipped(good)[:100_000],
        "differs from its hash": zipped({str(name): content for name, content in good.items()} | {"check.jpg": b"x"}),
        "plain files and no folders": zipped(good | {"../../outside.txt": b"x"}),
        "does not list run.py": zipped(good | {"run.py": b"x"}),
        "could not load": zipped(snapshot(unloadable)),
        "would spray it": zipped(snapshot(renamed(small_bundle, tmp_path / "no-crops", crops=[]))),
    }
    with local_agent("--model", small_bundle, "--rig", RIG, "--store", tmp_path / "in" / "store") as agent:
        http = httpx.Client(base_url=agent.url, timeout=60, trust_env=False)
        assert http.put("/model", content=zipped(good)).status_code == http.post("/model/rollback").status_code == 401
        for cause, upload in uploads.items():
            response = http.put("/model", content=upload, headers={"authorization": f"Bearer {own_token()}"})
            assert (response.status_code, cause in response.json()["detail"]) == (422, True), response.text
        assert serving(agent) == "starter"
    assert snapshot(tmp_path / "in") == {}


def test_rollback_stops_where_older_pushes_were_deleted(small_bundle, tmp_path):
    store = ModelStore(tmp_path / "store", open_bundle(small_bundle))
    for name in "abcd":
        store.commit_push(store.unpack(io.BytesIO(zipped(snapshot(renamed(small_bundle, tmp_path / name)))), 1 << 30))
    for name in "cb":
        assert store.previous().manifest.name == name
        store.commit_rollback()
    with pytest.raises(WeedsightError, match="no earlier model"):
        store.previous()
