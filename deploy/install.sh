#!/usr/bin/env bash
# Installs or upgrades the Weedsight agent as a service on JetPack 6 or 7, or Raspberry Pi OS.
# Running it again is safe: settings, the token and pushed models are kept.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: sudo deploy/install.sh [--prefix DIR] [--pycuda] [--system-opencv]

  --prefix DIR     Install below DIR, and leave packages, users and services alone. Needs no root.
  --pycuda         On a Jetson, compile pycuda in place of installing cuda-bindings.
  --system-opencv  Use the system's OpenCV, which has GStreamer, in place of pip's.
TEXT
}

fail() {
    echo "Error: $*" >&2
    exit 1
}

prefix="" pycuda="" system_opencv=""
while (($#)); do
    case $1 in
    --prefix) prefix=$(realpath -m "${2:?--prefix needs a folder}") && shift ;;
    --pycuda) pycuda=yes ;;
    --system-opencv) system_opencv=yes ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
[[ $prefix != *[[:space:]\|\&\\%]* ]] || fail "a systemd unit cannot hold the prefix '$prefix'."
[[ -n $prefix || $EUID -eq 0 ]] || fail "run this with sudo, or give --prefix."

checkout=$(realpath "$(dirname "$0")/..")
venv=$prefix/opt/weedsight/venv
state=$prefix/var/lib/weedsight
settings=$prefix/etc/weedsight/agent.env
unit=$prefix/etc/systemd/system/weedsight.service
# JetPack's TensorRT is built for the system's Python.
python=${PYTHON:-/usr/bin/python3}

l4t=$(sed -nE '1s/^# R([0-9]+) .*/\1/p' "${WEEDSIGHT_SYSROOT:-}/etc/nv_tegra_release" 2>/dev/null || true)
apt_packages=(python3-venv) pip_packages=("$checkout") venv_options=()
if [[ -n $l4t ]]; then
    ((l4t >= 36)) || fail "this is L4T $l4t. Weedsight needs JetPack 6.1 or later."
    apt_packages+=(python3-libnvinfer)
    if [[ -n $pycuda ]]; then
        apt_packages+=(python3-dev build-essential cuda-toolkit)
        pip_packages+=(pycuda)
        export PATH=/usr/local/cuda/bin:$PATH
    elif ((l4t == 36)); then # its major version must be the driver's
        pip_packages+=("cuda-bindings>=12.8,<13")
    else
        pip_packages+=("cuda-bindings>=13,<14")
    fi
fi
if [[ -n $l4t || -n $system_opencv ]]; then
    venv_options+=(--system-site-packages)
fi

if [[ -z $prefix ]]; then
    if ! dpkg -s "${apt_packages[@]}" &>/dev/null; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install -y "${apt_packages[@]}"
    fi
    for group in video render; do
        groupadd --system --force "$group"
    done
    id weedsight &>/dev/null || useradd --system --user-group --home-dir "$state" --shell /usr/sbin/nologin weedsight
fi

umask 022 # the service's user must be able to read the venv
"$python" -m venv "${venv_options[@]}" "$venv"
if [[ -n $system_opencv ]]; then
    "$python" -c 'import cv2' || fail "the system's Python has no OpenCV. Install it with apt first."
    # It was compiled against the system's major version of numpy.
    pip_packages+=("numpy==$("$python" -c 'import numpy; print(numpy.__version__[0])').*")
fi
"$venv/bin/python" -m pip install --quiet "${pip_packages[@]}"
if [[ -n $system_opencv ]]; then
    "$venv/bin/python" -m pip uninstall --quiet --yes opencv-python-headless
fi

install -d "$(dirname "$settings")" "$(dirname "$unit")" "$prefix/usr/local/bin"
install -d -m 700 "$state"
if [[ ! -e $settings ]]; then
    # Only root reads it: a camera's URL may hold a password.
    install -m 600 /dev/stdin "$settings" <<'TEXT'
# Options for 'edge-agent serve'. After a change: sudo systemctl restart weedsight
# For example: AGENT_OPTIONS="--host 0.0.0.0 --rig /etc/weedsight/rig.toml"
AGENT_OPTIONS=""
TEXT
fi
sed -E "s|=(WEEDSIGHT_HOME=)?(/[a-z/]+/weedsight)|=\1$prefix\2|" "$checkout/deploy/weedsight.service" >"$unit"
for program in edge-agent edge-export bench; do
    ln -sfn "$venv/bin/$program" "$prefix/usr/local/bin/$program"
done

as_service=(env "WEEDSIGHT_HOME=$state")
if [[ -z $prefix ]]; then
    chown weedsight: "$state"
    usermod --append --groups video,render weedsight
    as_service=(runuser -u weedsight -- "${as_service[@]}")
fi
cd / # the service's user may not be allowed into the checkout
"${as_service[@]}" "$venv/bin/edge-agent" token >/dev/null
# On a Jetson this also builds the starter's engine, so that the service starts at once.
"${as_service[@]}" "$venv/bin/edge-agent" doctor || fail "installed, but not fit to serve. Follow the advice above, then run this again."

if [[ -z $prefix ]]; then
    systemctl daemon-reload
    systemctl enable weedsight
    systemctl restart weedsight
    echo "Serving. Settings are in $settings; the token is in $state/token."
else
    echo "Installed below $prefix. Start it with: $venv/bin/edge-agent serve"
fi
