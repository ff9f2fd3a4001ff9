#!/usr/bin/env bash
# Makes a small Debian system, of this machine's release, and boots copies of it in a container with no network.
# Other scripts source this file. It needs root.

cache=${WEEDSIGHT_TEST_CACHE:-build/roots}
cache=$(realpath -m "$cache")
# shellcheck disable=SC2034 # pip's options for the wheels that run on arm64 Debian 12
arm64_wheels=(--platform=manylinux{2014,_2_{17,24,26,27,28,31,34,35,36}}_aarch64)
# shellcheck disable=SC2034 # the version that the containers have, and so the one to fetch their wheels for
debians_python=/usr/bin/python3

# Starts the calling script again with mounts of its own, which end with it, as does its entry for qemu.
in_own_mounts() {
    ((EUID == 0)) || { echo "This test boots a container, so run it as root." >&2 && exit 1; }
    [[ -n ${HAS_OWN_MOUNTS:-} ]] || HAS_OWN_MOUNTS=yes exec unshare --mount bash "$0" "$@"
}

need_packages() {
    dpkg -s "$@" &>/dev/null && return
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

let_qemu_run_arm64() {
    local binfmt=/proc/sys/fs/binfmt_misc
    need_packages qemu-user-static
    mountpoint -q $binfmt || mount -t binfmt_misc binfmt_misc $binfmt
    [[ -e $binfmt/qemu-aarch64 ]] || cat /usr/lib/binfmt.d/qemu-aarch64.conf >$binfmt/register
}

# make_root ARCH: the system goes to $cache/ARCH. Like a fresh board, it has Python but not python3-venv,
# which it can get from the folder /srv/apt.
make_root() {
    local root=$cache/$1 release mirror
    need_packages mmdebstrap systemd-container apt-utils
    [[ ! -e $root/srv/apt/ready ]] || return 0
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    # shellcheck disable=SC2016 # apt fills it in
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' "Codename: $release" | sort -u | head -1)
    rm -rf --one-file-system "$root" && mkdir -p "$cache"
    # shellcheck disable=SC2016 # mmdebstrap's shell fills it in
    mmdebstrap --quiet --mode=root --variant=apt --architectures="$1" --skip=check/qemu \
        --include=systemd,systemd-sysv,dbus,python3,ca-certificates,passwd \
        --customize-hook='mkdir -p "$1/srv/apt/partial"' \
        --customize-hook='APT_CONFIG=$MMDEBSTRAP_APT_CONFIG apt-get install -qq --download-only \
            -o Dir::Cache::Archives="$1/srv/apt" python3-venv' \
        "$release" "$root" "$mirror"
    echo "deb [trusted=yes] file:/srv/apt ./" >"$root/etc/apt/sources.list"
    touch "$root/srv/apt/ready"
}

# boot ROOT COMMAND: systemd starts, runs the command as a unit, and shuts down with its status.
boot() {
    local root=$1 group status=0
    cat >"$root/etc/systemd/system/checks.service" <<TEXT
[Unit]
Wants=multi-user.target
After=basic.target
SuccessAction=exit
FailureAction=exit
[Service]
Type=exec
ExecStart=$2
StandardOutput=tty
TTYPath=/dev/console
TEXT
    [[ -e /sys/fs/cgroup/cgroup.procs ]] || mount -t cgroup2 cgroup2 /sys/fs/cgroup
    group=$(mktemp -d /sys/fs/cgroup/weedsight-test-XXXX)
    (
        echo 0 >"$group/cgroup.procs"
        exec systemd-nspawn --quiet --directory "$root" --register=no --keep-unit --private-network \
            --console=read-only --link-journal=no --resolv-conf=off --bind-ro "$cache/wheels:/srv/wheels" \
            --bind "$root.bytecode:/dev/shm/bytecode" --boot systemd.unit=checks.service systemd.show_status=no systemd.log_level=err \
            systemd.mask=console-getty.service systemd.default_timeout_start_sec=infinity
    ) || status=$?
    find "$group" -depth -type d -delete
    return $status
}
