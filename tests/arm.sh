#!/usr/bin/env bash
# Runs a bundle's CPU variants on the real aarch64 wheels, under qemu as a Pi 5's Cortex-A76, and compares their
# boxes with this machine's. Needs Debian 12, whose Python is Pi OS Bookworm's. Usage: arm.sh PYTHON [BUNDLE]
set -euo pipefail
python=$(realpath -s "${1:?usage: arm.sh PYTHON [BUNDLE]}")
# shellcheck source=tests/install/debian_root.sh
source "$(dirname "$0")/install/debian_root.sh"
in_own_mounts "$@"
cd "$(dirname "$0")/.."

# qemu shows a program this machine's /proc/cpuinfo, on which ONNX Runtime's ARM build crashes. This is a Pi 5's.
pi_cpuinfo() {
    for core in $(seq 0 $(($(nproc --all) - 1))); do
        printf '%s\t: %s\n' processor "$core" 'CPU implementer' 0x41 'CPU architecture' 8 \
            'CPU variant' 0x4 'CPU part' 0xd0b 'CPU revision' 1
        echo
    done
}

let_qemu_run_arm64
make_root arm64
pi_cpuinfo >"$cache/arm64/proc/cpuinfo" # qemu looks for a file in that root first
site=$cache/arm64-site
if [[ ! $site -nt pyproject.toml ]]; then
    rm -rf "$site"
    "$python" -m pip --python "$debians_python" install --quiet --no-compile --target "$site" --only-binary=:all: \
        "${arm64_wheels[@]}" "$PWD"
fi

"$python" -m tests.arm_check "${2:-edge_agent/starter}" qemu-aarch64-static -cpu cortex-a76 -L "$cache/arm64" \
    -E "PYTHONHOME=$cache/arm64/usr" -E "PYTHONPATH=$PWD:$site" "$cache/arm64/usr/bin/python3.11"
