#!/usr/bin/env bash
# Runs the agent's pipeline on the real aarch64 wheels, under qemu as a Pi 5's Cortex-A76, and compares
# its boxes with this machine's. Needs Debian 12, whose Python is Pi OS Bookworm's. Usage: arm.sh PYTHON
set -euo pipefail
python=$(realpath -s "${1:?usage: arm.sh PYTHON}")
cd "$(dirname "$0")/.."
root=$PWD/build/arm

command -v qemu-aarch64-static >/dev/null || apt-get install -y -qq qemu-user-static || {
    echo "Install qemu first: sudo apt install qemu-user-static" >&2
    exit 1
}

if [[ ! -e $root/ready ]]; then
    mkdir -p "$root"/apt/{lists,archives}/partial
    # A private apt state, so that this machine's packages are left alone.
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Debug::NoLocking=1
        -o "Dir::State::lists=$root/apt/lists" -o Dir::State::status=/dev/null -o "Dir::Cache=$root/apt")
    "${apt[@]}" update
    "${apt[@]}" install -y --download-only --no-install-recommends python3.11 libstdc++6 libgomp1
    for package in "$root"/apt/archives/*.deb; do
        dpkg -x "$package" "$root"
    done
    "$python" -m pip install --quiet --no-compile --target "$root/site" --python-version 3.11 --only-binary=:all: \
        --platform=manylinux_2_{17,24,26,27,28,31,34}_aarch64 --platform=manylinux2014_aarch64 -c constraints.txt \
        ncnn numpy opencv-python-headless pillow platformdirs pydantic simplejpeg tomli
    touch "$root/ready"
fi

"$python" -m tests.arm_check qemu-aarch64-static -cpu cortex-a76 -L "$root" \
    -E "PYTHONHOME=$root/usr" -E "PYTHONPATH=$root/site:$PWD" "$root/usr/bin/python3.11"
