import io
import json
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from unittest.mock import Mock

import httpx
import pytest

from edge_agent.bundles.bundle import open_bundle
from edge_agent.client import AgentError, Client
from edge_agent.client.local_agent import local_agent
from edge_agent.errors import WeedsightError
from edge_agent.serving.replacement import check_replacement
from edge_agent.serving.store import ModelStore
from edge_agent.spraying.rig import read_rig
from edge_agent.support.access import own_token
from edge_agent.support.files import sha256
from tests.bundles import MONO
from tests.helpers import JPEG, RIG, connect, snapshot, wait_for, worker_of, write_files

SWAPS = int(os.environ.get("SWAPS", "6"))


def renamed(bundle, folder, **changes):
    shutil.copytree(bundle, folder)
    manifest = json.loads((folder / "manifest.json").read_text()) | {"name": folder.name} | changes
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


def zipped(files, compression=zipfile.ZIP_STORED):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", compression) as target:
        for name, content in files.items():
            target.writestr(str(name), content)
    return archive.getvalue()


def store_with_pushes(base, tmp_path, names):
    """As an agent leaves it: no longer locked."""
    store = ModelStore(tmp_path / "store", open_bundle(base))
    for name in names:
        store.commit_push(store.unpack(io.BytesIO(zipped(snapshot(renamed(base, tmp_path / name)))), 1 << 30))
    return store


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

    with (
        local_agent("--model", small_bundle, "--threads", 1, "--wait-seconds", 60) as agent,
        ThreadPoolExecutor(3) as pool,
    ):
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
    options = ["--model", small_bundle, "--threads", 1, "--store", tmp_path / "store"]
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
        "LZMA or bzip2": zipped(good, zipfile.ZIP_LZMA),
        "stored or deflated": zipped(good, zipfile.ZIP_BZIP2),
        "would spray nothing": zipped(snapshot(renamed(small_bundle, tmp_path / "all-crops", crops=["crop", "weed"]))),
        "could not load": zipped(snapshot(unloadable)),
        "would spray it": zipped(snapshot(renamed(small_bundle, tmp_path / "no-crops", crops=[]))),
        "does not say which": zipped(snapshot(MONO)),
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
    store = store_with_pushes(small_bundle, tmp_path, "abcd")
    for name in "cb":
        assert store.previous().manifest.name == name
        store.commit_rollback()
    with pytest.raises(WeedsightError, match="no earlier model"):
        store.previous()


@pytest.mark.parametrize(
    ("classes", "crops", "is_refused"),
    [
        (["Sugar-Beet", "maize", "dock"], ["maize"], True),
        (["sugarbeets", "maize", "dock"], ["maize"], True),
        (["beet", "maize", "dock"], ["maize"], True),
        (["sugar beet", "dock"], ["dock"], True),
        (["Sugar_beet", "dock", "weed"], ["Sugar_beet"], False),
        (["maize", "sugar beet volunteer"], ["maize"], False),
    ],
)
def test_a_crop_must_not_become_a_weed_under_another_spelling(small_bundle, classes, crops, is_refused):
    manifest, rig = open_bundle(small_bundle).manifest, read_rig(RIG)
    old = manifest.model_copy(update={"classes": ["sugar beet", "sugar beet volunteer"], "crops": ["sugar beet"]})
    new = manifest.model_copy(update={"classes": classes, "crops": crops})
    with pytest.raises(WeedsightError, match="would spray it") if is_refused else nullcontext():
        check_replacement(old, new, rig)


def test_rollback_checks_crops_and_a_stalled_push_holds_up_neither_a_restart_nor_another_push(
    cli, small_bundle, tmp_path
):
    cropless = renamed(small_bundle, tmp_path / "cropless", classes=["weed a", "weed b"], crops=[])
    with local_agent("--model", cropless, "--rig", RIG, "--threads", 1) as agent, connect(agent) as stalled:
        client = Client(agent.url, own_token(), 60_000)
        head = f"PUT /model HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {own_token()}\r\nContent-Length: 999\r\n\r\n"
        stalled.sendall(head.encode() + b"PK")
        client.health()  # by its answer, the agent has read the head
        worker_of(agent).kill()
        wait_for(lambda: client.stats().restarts and client.health().status == "ok")
        client.push(small_bundle)
        assert "would spray it" in cli("edge-agent", "rollback", "--device", agent.url, code=1).err
        assert serving(agent) == "starter"


def test_push_updates_every_device_and_names_one_that_fails(cli, small_bundle, tmp_path):
    options = ["--model", small_bundle, "--threads", 1]
    with local_agent(*options) as one, local_agent(*options) as other:
        devices = [part for url in (one.url, f"{one.url}/elsewhere", other.url) for part in ("--device", url)]
        outcome = cli("edge-agent", "push", renamed(small_bundle, tmp_path / "new"), *devices, code=1)
        assert (serving(one), serving(other)) == ("new", "new")
        assert f"Error: {one.url}/elsewhere" in outcome.err


def test_a_store_is_for_one_agent(cli, small_bundle, own_home):
    options = ["--model", small_bundle, "--threads", 1]
    with local_agent(*options, "--store", own_home / "models") as owner:
        serve = [sys.executable, "-m", "edge_agent", "serve", "--port", "0", *map(str, options)]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as guest:  # the usual store, and it is empty
            try:
                with pytest.raises(AgentError, match=r"409.*--store"):
                    Client(guest.stdout.readline().split()[-1], own_token()).push(small_bundle)
            finally:
                guest.kill()
        Client(owner.url, own_token()).push(small_bundle)
        assert "its own --store" in cli("edge-agent", "serve", *options, code=1).err


@pytest.mark.parametrize(("damaged", "left"), [("check.jpg", "a"), ("manifest.json", "a"), ("../current.json", "b")])
def test_a_damaged_file_leaves_the_newest_good_model_serving(small_bundle, tmp_path, damaged, left):
    store = store_with_pushes(small_bundle, tmp_path, "ab")
    (store.folder / json.loads((store.folder / "current.json").read_text())["pushed"][-1] / damaged).write_bytes(b"\0")
    assert ModelStore(tmp_path / "store", open_bundle(small_bundle)).open().manifest.name == left


def test_a_push_outlasts_new_files_in_the_same_base_and_is_named_under_another(small_bundle, tmp_path, monkeypatch):
    base = renamed(small_bundle, tmp_path / "base")
    store_with_pushes(base, tmp_path, ["pushed"])
    monkeypatch.setattr("edge_agent.serving.store.log", log := Mock())
    assert ModelStore(tmp_path / "store", open_bundle(small_bundle)).open().manifest.name == "starter"
    _, model_id, kept = log.warning.call_args.args
    assert model_id == open_bundle(kept).manifest.model_id

    shutil.rmtree(base)
    renamed(small_bundle, base, name="exported again")
    store = ModelStore(tmp_path / "store", open_bundle(base))
    assert (store.open().manifest.name, store.previous().manifest.name) == ("pushed", "exported again")


def test_a_kill_at_any_rename_leaves_a_whole_folder_in_place(tmp_path):
    """The process is killed as it asks for its first rename, then its second, and so on."""
    script = f"""
import os, pathlib, sys
from edge_agent.support.files import staged
left = [int(sys.argv[1])]
def count(event, _):
    if event in ("os.rename", "shutil.rmtree"):
        left[0] -= 1
        left[0] or os._exit(9)
sys.addaudithook(count)
with staged(pathlib.Path("{tmp_path}/bundle")) as draft:
    draft.mkdir()
    (draft / "file").write_text("new")
"""
    for renames in (1, 2):
        write_files(tmp_path, {"bundle/file": "old"})
        subprocess.run([sys.executable, "-c", script, str(renames)], check=False)
        assert (tmp_path / "bundle/file").read_text() in ("old", "new")
