"""Where a study's runs are done. Each executor yields them as they finish."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed

import torch

from edge_agent.errors import WeedsightError, needs_extra
from trainer.study.plan import Run

Work = Callable[[Run], Run]


def on_this_machine(work: Work, runs: Sequence[Run], jobs: int) -> Iterator[Run]:
    if (jobs := min(jobs, len(runs))) <= 1:
        yield from map(work, runs)
        return
    threads, failures = max(1, torch.get_num_threads() // jobs), []
    # Spawned, as CUDA does not survive a fork.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_job, (threads,))
    try:
        for done in as_completed(pool.submit(work, run) for run in runs):
            if error := done.exception():  # the other runs go on
                failures.append(str(error))
            else:
                yield done.result()
    finally:
        for job in multiprocessing.active_children():  # or, after Ctrl-C, each would start its next run
            job.terminate()
        pool.shutdown(cancel_futures=True)
    _report(failures)


def _start_job(threads: int) -> None:
    torch.set_num_threads(threads)
    threading.Thread(target=_end_with_the_study, daemon=True).start()


def _end_with_the_study() -> None:
    """A job that outlived a killed study would write to the same files as the study's next start."""
    study = multiprocessing.parent_process()
    assert study is not None
    study.join()
    os._exit(1)


def on_ray(address: str, work: Work, runs: Sequence[Run]) -> Iterator[Run]:
    """Every node needs Weedsight installed, and the data and the study's folder at the same paths."""
    if address == "local":  # Ray would start a cluster, which probes the network
        raise WeedsightError("--ray takes the address of a running cluster. Leave it out to run on this machine.")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    with needs_extra("ray"):
        import ray
    try:
        connection = ray.init(address)
    except (ConnectionError, ValueError) as error:
        raise WeedsightError(f"No Ray cluster answers at {address}: {error}") from error
    with connection:
        nodes = [node["Resources"] for node in ray.nodes() if node["Alive"] and node["Resources"].get("CPU")]
        # A GPU each if there are any; else a node's worth of cores, which is what one run can use.
        gpu_nodes = [node for node in nodes if node.get("GPU")]
        cores = min((node["CPU"] // node.get("GPU", 1) for node in gpu_nodes or nodes), default=1)
        remote = ray.remote(num_cpus=max(1, min(cores, 8)), num_gpus=int(bool(gpu_nodes)), max_calls=1)(_do)
        shared = ray.put(work)  # it holds all the labels
        pending, failures = [remote.remote(shared, run) for run in runs], []
        while pending:
            done, pending = ray.wait(pending)
            try:
                yield ray.get(done[0])
            except ray.exceptions.RayError as error:  # the other runs go on
                failures.append(str(getattr(error, "cause", error)))
    _report(failures)


def _do(work: Work, run: Run) -> Run:
    return work(run)


def _report(failures: list[str]) -> None:
    if failures:
        raise WeedsightError(f"{len(failures)} run(s) failed; run the study again to resume them. First: {failures[0]}")
