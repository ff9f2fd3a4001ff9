#!/usr/bin/env bash
# Installs the base package outside the checkout, from a wheel, from a git URL and by deploy/install.sh,
# and has each serve and benchmark. Usage: installs.sh PYTHON...
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export WEEDSIGHT_HOME=$scratch/home

serves() {
    "$1/bin/python" -c 'import importlib.util as util; assert not util.find_spec("torch")'
    "$1/bin/edge-agent" doctor
    "$1/bin/bench" run --runs 2 --frames 5
}

for python in "$@"; do
    for origin in wheel git; do
        echo "== $("$python" --version), from $origin"
        "$python" -m venv --clear venv
        if [[ $origin == wheel ]]; then
            venv/bin/pip wheel --quiet --no-deps --wheel-dir dist "$checkout"
            venv/bin/pip install --quiet --no-compile dist/*.whl
        else
            venv/bin/pip install --quiet --no-compile "git+file://$checkout"
        fi
        serves venv
    done
done

echo "== deploy/install.sh, twice"
PYTHON=$1 "$checkout/deploy/install.sh" --prefix root
echo 'AGENT_OPTIONS="--port 9000"' >root/etc/weedsight/agent.env
before=$(cat root/etc/weedsight/agent.env root/var/lib/weedsight/token root/etc/systemd/system/weedsight.service)
PYTHON=$1 "$checkout/deploy/install.sh" --prefix root
[[ $before == "$(cat root/etc/weedsight/agent.env root/var/lib/weedsight/token root/etc/systemd/system/weedsight.service)" ]]
systemd-analyze verify root/etc/systemd/system/weedsight.service
serves root/opt/weedsight/venv
echo "All installs work."
