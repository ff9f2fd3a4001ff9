#!/usr/bin/env bash
# Installs the Debian programs that some tests use. Where it cannot, those tests are skipped (and fail in CI).
set -euo pipefail
bin=$(realpath "${1:?usage: install_tools.sh VENV_BIN}")

packages=()
for pair in chromium:chromium gcc:gcc g++:g++ ip:iproute2 shellcheck:shellcheck systemd-analyze:systemd promtool:prometheus; do
    PATH=$bin:$PATH command -v "${pair%:*}" >/dev/null || packages+=("${pair#*:}")
done
((${#packages[@]})) || exit 0
if ((EUID != 0)) || ! command -v apt-get >/dev/null; then
    echo "Some tests will be skipped. For all of them, install: ${packages[*]}" >&2
    exit 0
fi

apt-get update -qq
for package in "${packages[@]}"; do
    if [[ $package == prometheus ]]; then # installing it would start a server
        scratch=$(mktemp -d)
        (cd "$scratch" && apt-get download -qq prometheus && dpkg -x ./*.deb . && cp usr/bin/promtool "$bin")
        rm -r "$scratch"
    else
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$package"
    fi
done
