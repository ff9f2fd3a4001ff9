#!/usr/bin/env bash
# Installs or upgrades the Weedsight agent as a service on JetPack 6.1 or later, or Raspberry Pi OS.
# Running it again is safe: settings, the token, pushed models and earlier options are kept.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: sudo deploy/install.sh [--spray off|on] [--system-opencv] [--pycuda] [--prefix DIR]

  --spray off|on   Also run 'edge-agent spray' as a service, with this safe state.
  --system-opencv  Use the system's OpenCV, which has GStreamer, in place of pip's.
  --pycuda         On a Jetson, compile pycuda in place of installing cuda-bindings.
  --prefix DIR     Install below DIR, and leave packages, users and services alone. Needs no root.
TEXT
}

fail() {
    echo "Error: $*" >&2
    exit 1
}

prefix="" pycuda="" system_opencv="" safe_state=""
while (($#)); do
    case $1 in
    --prefix) prefix=$(realpath -m "${2:?--prefix needs a folder}") && shift ;;
    --pycuda) pycuda=yes ;;
    --system-opencv) system_opencv=yes ;;
    --spray)
        [[ ${2:-} == off || ${2:-} == on ]] || fail "--spray needs the safe state of the valves: off or on."
        safe_state=$2 && shift
        ;;
    -h | --help) usage && exit ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift
done
[[ $prefix != *[[:space:]\#\&\\%]* ]] || fail "a systemd unit cannot hold the prefix '$prefix'."
[[ -n $prefix || $EUID -eq 0 ]] || fail "run this with sudo, or give --prefix."

deploy=$(realpath "$(dirname "$0")")
scripts=$deploy/../scripts
venv=$prefix/opt/weedsight/venv
state=$prefix/var/lib/weedsight
settings=$prefix/etc/weedsight
units=$prefix/etc/systemd/system
# JetPack's TensorRT is built for the system's Python.
python=${PYTHON:-/usr/bin/python3}
# NVIDIA's release of Linux, such as 36.4. Empty on other boards.
l4t=$(sed -nE '1s/^# R([0-9]+) .*REVISION: ([0-9]+).*/\1.\2/p' "${WEEDSIGHT_SYSROOT:-}/etc/nv_tegra_release" 2>/dev/null || true)

services=(weedsight)
[[ -z $safe_state && ! -e $units/weedsight-spray.service ]] || services+=(weedsight-spray)
# An upgrade must not take GStreamer, and with it the camera, from an install that had the system's OpenCV.
if [[ -e $units/weedsight.service && -e $venv ]] && ! compgen -G "$venv/lib/*/site-packages/cv2" >/dev/null; then
    system_opencv=yes
fi

refuse_unsupported_systems() {
    local upgrade="Weedsight needs JetPack 6.1 or later, which has TensorRT 10.3."
    case $l4t in
    36.[0-3]) fail "this is JetPack 6.0 (L4T $l4t), with TensorRT 8.6. $upgrade" ;;
    3[0-5].*) fail "this is JetPack 5 or older (L4T $l4t). $upgrade" ;;
    esac
    [[ $(getconf LONG_BIT) == 64 ]] || fail "this system is 32-bit. Weedsight needs a 64-bit one."
    base_python=$("$scripts/find_python.sh" "$python" 2>&1) || fail "$base_python"
}

tensorrt_imports() {
    "$python" -I -c "import tensorrt" 2>/dev/null
}

apt_install() {
    grep -qv 'ok installed$' <(dpkg-query --show --showformat '${Status}\n' "$@" 2>&1) || return 0
    [[ -n ${apt_is_current:-} ]] || apt-get update
    apt_is_current=yes
    DEBIAN_FRONTEND=noninteractive apt-get install -y "$@"
}

install_system_packages() {
    apt_install python3-venv
    [[ -n $l4t ]] || return 0
    apt_install python3-libnvinfer
    [[ -z $pycuda ]] || apt_install python3-dev build-essential cuda-toolkit
    # JetPack 6's TensorRT links two libraries that its packages do not depend on. Only the full SDK brings them.
    if [[ $l4t == 36.* ]] && ! tensorrt_imports; then
        apt_install libcudla-12-6
        ldconfig
        # Any other version would pull in a newer nvidia-l4t-core than the board's kernel and drivers.
        tensorrt_imports ||
            apt_install "nvidia-l4t-dla-compiler=$(dpkg-query --show --showformat '${Version}' nvidia-l4t-core)"
        ldconfig
    fi
}

make_user() {
    for group in video render dialout gpio; do # the units name them, and a board may lack one
        groupadd --system --force "$group"
    done
    id weedsight &>/dev/null || useradd --system --user-group --home-dir "$state" --shell /usr/sbin/nologin weedsight
    usermod --append --groups video,render weedsight
}

# Shows one module of the system's Python to the venv. It must not see the rest: JetPack 6's packaging 21.3
# breaks pip's builds, and its pandas 1.3.5 breaks beside NumPy 2.
borrow_from_system() {
    local place
    place=$("$python" -I -c "from importlib.util import find_spec; module = find_spec('$1')
print(*module.submodule_search_locations or [module.origin])" 2>/dev/null) || fail "the system's Python has no $1. $2"
    mkdir -p "$venv/from-system"
    find "${place%/*}" -maxdepth 1 \( -path "$place" -o -name "$1-*-info" \) -exec ln -sft "$venv/from-system" {} +
    echo "$venv/from-system" >"$("$venv/bin/python" -c 'import site; print(site.getsitepackages()[0])')/from-system.pth"
}

install_program() {
    local packages=("$(dirname "$deploy")") pip=("$venv/bin/python" -I -m pip --quiet)
    "$scripts/make_venv.sh" "$base_python" "$venv"
    "$base_python" -m venv --without-pip "$venv" # one that the first release made still sees all the system's modules
    rm -rf "$venv/from-system"
    if [[ -n $l4t ]]; then
        borrow_from_system tensorrt "Install it with: sudo apt install nvidia-jetpack"
        if [[ -n $pycuda ]]; then
            packages+=(pycuda)
            PATH=/usr/local/cuda/bin:$PATH
        elif [[ $l4t == 36.* ]]; then # its major version must be the driver's
            packages+=("cuda-bindings>=12.8,<13")
        else
            packages+=("cuda-bindings>=13,<14")
        fi
    fi
    if [[ -n $system_opencv ]]; then
        borrow_from_system cv2 "Install it with: sudo apt install python3-opencv"
        # It was compiled against the system's major version of NumPy.
        packages+=("numpy==$("$python" -I -c 'import numpy; print(numpy.__version__[0])').*")
    fi
    "${pip[@]}" install "pip>=23" # Ubuntu 22.04 has 22.0.2, whose resolver can crash on an upgrade
    "${pip[@]}" install "${packages[@]}"
    if [[ -n $system_opencv ]]; then
        "${pip[@]}" uninstall --yes opencv-python-headless
        "$venv/bin/python" -I -c "import cv2" || fail "the system's OpenCV does not load in $venv."
    fi
    install -d "$prefix/usr/local/bin"
    ln -sft "$prefix/usr/local/bin" "$venv"/bin/{edge-agent,edge-export,bench}
}

write_settings_and_units() {
    install -d "$settings" "$units"
    install -d -m 700 "$state"
    # Only root reads them: a camera's URL may hold a password.
    [[ -e $settings/agent.env ]] || install -m 600 "$deploy/agent.env" "$settings"
    if [[ -n $safe_state ]]; then
        [[ -e $settings/spray.env ]] || install -m 600 "$deploy/spray.env" "$settings"
        sed -i "/^SAFE_STATE=/d" "$settings/spray.env"
        printf '%s\n' "$(<"$settings/spray.env")" "SAFE_STATE=$safe_state" >"$settings/spray.env"
    fi
    for service in "${services[@]}"; do
        sed -E "s#=(WEEDSIGHT_HOME=|-)?(/[a-z/]+/weedsight)#=\1$prefix\2#" \
            "$deploy/$service.service" "$deploy/sandbox.conf" >"$units/$service.service"
    done
}

run_agent() {
    local as_service=(env --chdir=/ "WEEDSIGHT_HOME=$state") # its user may not be allowed into the checkout
    [[ -n $prefix ]] || as_service=(runuser -u weedsight -- "${as_service[@]}")
    "${as_service[@]}" "$venv/bin/edge-agent" "$@"
}

umask 022 # the service's user must be able to read the venv
refuse_unsupported_systems
if [[ -z $prefix ]]; then
    install_system_packages
    make_user
fi
install_program
write_settings_and_units
if [[ -z $prefix ]]; then
    chown weedsight: "$state"
    systemctl daemon-reload
    systemctl stop "${services[@]}" # the doctor times the runtimes, and needs the board to itself
fi
run_agent token >/dev/null
# On a Jetson this also builds the starter's engine, so that the service starts at once.
fit=yes
run_agent doctor || fit=""

if [[ -z $prefix ]]; then
    # Even if the doctor found a fault: an upgrade must not leave a board that was serving without its service.
    systemctl enable --quiet "${services[@]}"
    systemctl start --no-block "${services[@]}"
    WEEDSIGHT_HOME=$state "$venv/bin/python" -I "$deploy/wait_until_serving.py" "${services[@]}"
fi
[[ -n $fit ]] || fail "installed, but not fit to serve. Follow the advice above, then run this again."
if [[ -z $prefix ]]; then
    echo "Serving. Settings are in $settings; the token is in $state/token."
else
    echo "Installed below $prefix. Start it with: $venv/bin/edge-agent serve"
fi
