"""A Ray cluster of one node, on loopback. It prints its address, and lives until its input is closed."""

import sys

import ray
from ray._private.node import Node

if __name__ == "__main__":
    # Ray's API server asks cloud metadata addresses where it runs, even with usage statistics off.
    # Tasks do not need that server.
    assert callable(Node.start_api_server)
    Node.start_api_server = lambda *_, **__: None
    cluster = ray.init("local", num_cpus=2, num_gpus=0, include_dashboard=False, object_store_memory=100 << 20)
    print(cluster.address_info["gcs_address"], flush=True)
    sys.stdin.read()
