#!/usr/bin/env bash
# Runs deploy/install.sh as root, under a real systemd, in a Debian system that is made to look like a board.
# Usage: as_root.sh pi|pi-arm64|sprayer|jetpack6 VENV_BIN [PYTHON_3_10]
set -euo pipefail
board=${1:?which board} bin=$(realpath "${2:?the folder of the development venv}")
here=$(realpath "$(dirname "$0")")
# shellcheck source=tests/install/debian_root.sh
source "$here/debian_root.sh"
in_own_mounts "$@"
cd "$here/../.."

released=c9f826b
scratch=$cache/$board
root=$scratch/root
home=$root/home/farmer
architecture=$(dpkg --print-architecture)

# fetch_wheels PYTHON REQUIREMENT...: the container has no network, so its pip takes these.
fetch_wheels() {
    local fetched
    fetched=$cache/wheels/.$(cat - pyproject.toml <<<"$*" | sha256sum | head -c 16)
    [[ -e $fetched ]] ||
        "$bin/python" -m pip --python "$1" download --quiet --dest "$cache/wheels" --only-binary=:all: "${@:2}"
    touch "$fetched"
}

# The same weights at a small input, for the tests in which the doctor's timings would take longest.
shrink_starter() {
    local starter=$home/weedsight/edge_agent/starter
    "$bin/edge-export" --format ncnn --imgsz 256 --max-drop 100 --out "$scratch/starter"
    rm -r "$starter" && mv "$scratch/starter" "$starter"
}

look_like() {
    "$bin/python" -c "import pathlib, tests.boards; tests.boards.$1(pathlib.Path('$root/srv/board'))"
    cp -r "$root/srv/board/bin" "$root/usr/local" 2>/dev/null || true
}

if [[ $board == pi-arm64 ]]; then
    architecture=arm64
    let_qemu_run_arm64
fi
make_root "$architecture"
rm -rf --one-file-system "$scratch" && mkdir -p "$scratch" && cp -a "$cache/$architecture" "$root"
install -d -m 700 "$home" "$home"/{weedsight,released} # private, as on Ubuntu and Pi OS
git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -xC "$home/weedsight"
git archive $released | tar -xC "$home/released"

mkdir -p "$root/etc/systemd/system.conf.d"
printf '[Manager]\nDefaultEnvironment=WEEDSIGHT_SYSROOT=/srv/board\n' >"$root/etc/systemd/system.conf.d/board.conf"
printf '[global]\nno-index = yes\nfind-links = /srv/wheels\ncompile = no\n' >"$root/etc/pip.conf"
# Compiling every module would be most of the test's time, so each user keeps the bytecode of those that it imports.
install -d -m 1777 "$root.bytecode"
echo 'import os, sys; sys.pycache_prefix = f"/dev/shm/bytecode/{os.getuid()}" if os.getuid() else None' |
    tee "$root"/etc/python3.*/sitecustomize.py >"$scratch/sitecustomize.py"

case $board in
pi)
    look_like pi_5
    fetch_wheels "$debians_python" hatchling "$home/released"
    fetch_wheels "$debians_python" "$home/weedsight"
    ;;
sprayer)
    look_like pi_5
    fetch_wheels "$debians_python" hatchling "$home/weedsight"
    shrink_starter
    ;;
pi-arm64)
    look_like pi_5
    fetch_wheels "$debians_python" "${arm64_wheels[@]}" hatchling "$home/weedsight"
    shrink_starter
    echo DefaultEnvironment=QEMU_CPU=cortex-a76 >>"$root/etc/systemd/system.conf.d/board.conf"
    ;;
jetpack6)
    look_like orin_nano
    # shellcheck source=tests/install/jetpack6.sh
    source "$here/jetpack6.sh"
    add_jetpack6 "${3:?a Python 3.10}"
    ;;
esac
(cd "$root/srv/apt" && apt-ftparchive packages . >Packages)

for stage in install reboot; do
    boot "$root" "/bin/bash /home/farmer/weedsight/tests/install/on_the_board.sh $board $stage"
done
rm -rf --one-file-system "$scratch"
echo "The installer works as root on: $board"
