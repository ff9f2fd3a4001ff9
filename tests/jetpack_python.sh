#!/usr/bin/env bash
# Installs the device side on JetPack 6's version of Python, outside the checkout, and has it answer a frame over HTTP.
# Usage: jetpack_python.sh [PYTHON_3_10]
set -euo pipefail
if (($# == 0)); then
    echo "Skipped the check on Python 3.10, as there is none here. Name one with JETPACK_PYTHON=/path/to/python."
    exit 0
fi
checkout=$(realpath "$(dirname "$0")/..")
python=$("$checkout/scripts/find_python.sh" "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export WEEDSIGHT_HOME=$scratch/home

"$python" -m venv venv
venv/bin/pip install --quiet --no-compile "$checkout"
venv/bin/python "$checkout/tests/install/answers_a_frame.py" 3.10
