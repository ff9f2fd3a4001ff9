#!/usr/bin/env bash
# What as_root.sh runs inside its container. Usage: on_the_board.sh pi|pi-arm64|sprayer|jetpack6 install|reboot
set -Eeuo pipefail
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND"; journalctl -u "weedsight*" -n 30 --no-pager' ERR
systemd-detect-virt --quiet --container || { echo "This changes the system. Run it through as_root.sh." && exit 1; }
board=$1 venv=/opt/weedsight/venv port=8000
export SYSTEMD_PAGER="" HOME=/root SYSTEMD_COLORS=0 NO_COLOR=1
cd /home/farmer

step() { echo "== $(date +%T) $*"; }
ask() {
    python3 -c "import urllib.request as web
request = web.Request('http://127.0.0.1:$port$1', headers={'Authorization': 'Bearer ${WEEDSIGHT_TOKEN:-}'})
print(web.urlopen(request).read().decode())"
}
property() { systemctl show --value --property "$2" "$1"; }
boom_says() { ask /boom 2>/dev/null | grep -o "$1"; }
has_restarted() { (($(property "$1" NRestarts) > 0)); }
kept() { cat /etc/weedsight/agent.env /var/lib/weedsight/token; }

soon() {
    for _ in {1..300}; do
        "$@" && return
        sleep 1
    done
    return 1
}

# fails_with PATTERN COMMAND...
fails_with() {
    if "${@:2}" &>output; then
        cat output && return 1
    fi
    grep -E "$1" output || { cat output && return 1; }
    if grep -q '^Serving\. ' output; then return 1; fi
}

installs() {
    weedsight/deploy/install.sh "$@" | tee output
    grep -q '^Serving\. ' output
    ask /health # at once
}

check_user_and_folders() {
    step "the user and the folders"
    [[ $(getent passwd weedsight) == *:/var/lib/weedsight:/usr/sbin/nologin ]]
    [[ $(stat -c '%U %a' /var/lib/weedsight{,/token} /etc/weedsight/agent.env $venv | xargs) == \
        "weedsight 700 weedsight 600 root 600 root 755" ]]
}

check_sandbox() {
    step "the unit's limits"
    local process status its_files
    process=/proc/$(property weedsight MainPID) && status=$(<"$process/status")
    grep -P "^Uid:\t$(id -u weedsight)\t" <<<"$status"
    grep -P '^NoNewPrivs:\t1' <<<"$status"
    grep -P '^CapBnd:\t0+$' <<<"$status"
    # The container has filters of its own. qemu lets a program add none.
    [[ $board == pi-arm64 ]] ||
        (($(awk '/^Seccomp_filters/ {print $2}' <<<"$status") > $(awk '/^Seccomp_filters/ {print $2}' /proc/1/status)))
    its_files=$process/root # the file system as the service sees it
    fails_with 'Read-only' touch "$its_files/etc/weedsight/changed"
    fails_with 'Read-only' touch "$its_files$venv/changed"
    fails_with 'No such file|denied' ls "$its_files/home/farmer"
    touch "$its_files/tmp/private"
    [[ ! -e /tmp/private ]]
}

check_documented_commands() {
    step "the commands of the board's page"
    for name in a b; do
        bench run --device "http://127.0.0.1:$port" --runs 2 --frames 3 --out $name >/dev/null
    done
    bench compare a/*.json b/*.json
    edge-agent doctor --report report.json
    if grep -F "$(</var/lib/weedsight/token)" report.json; then return 1; fi
}

check_small_install() {
    "$venv/bin/python" -c 'from importlib.util import find_spec
assert not [name for name in ("scipy", "sklearn", "lxml", "torch", "pandas") if find_spec(name)]'
    du -sm $venv
}

install_on_pi() {
    step "the release, with settings and a pushed model"
    released/deploy/install.sh
    port=9000 WEEDSIGHT_TOKEN=$(</var/lib/weedsight/token)
    export WEEDSIGHT_TOKEN
    echo "AGENT_OPTIONS=\"--host 0.0.0.0 --port $port\"" >/etc/weedsight/agent.env
    systemctl restart weedsight
    edge-export --format onnx --imgsz 320 --out field.bundle
    soon ask /health 2>/dev/null
    env -u WEEDSIGHT_TOKEN WEEDSIGHT_HOME=/var/lib/weedsight edge-agent push field.bundle --device "http://127.0.0.1:$port"
    local before
    before=$(kept)

    step "an upgrade keeps them"
    installs
    [[ $(kept) == "$before" ]]
    ask /info | grep -o '"input":{"width":320'
    check_user_and_folders
    check_sandbox
    check_documented_commands

    step "systemd restarts an agent that stalls"
    kill -STOP "$(property weedsight MainPID)"
    soon has_restarted weedsight

    step "another program's /health does not pass for the service's"
    systemctl stop weedsight
    mkdir other && echo '{"status": "ok"}' >other/health
    systemd-run --quiet --unit other python3 -m http.server --directory "$PWD/other" 8000
    echo 'AGENT_OPTIONS=""' >/etc/weedsight/agent.env
    fails_with 'Cannot listen' weedsight/deploy/install.sh
    systemctl stop other
}

install_on_sprayer() {
    mkdir -p /etc/weedsight /etc/systemd/system/weedsight-spray.service.d
    printf '[Service]\nWatchdogSec=20\n' >/etc/systemd/system/weedsight-spray.service.d/busy-machine.conf
    printf '\n[valves]\nserial = "/dev/ttyUSB0"\n' | cat weedsight/examples/rig.toml - >/etc/weedsight/rig.toml
    install -m 600 /dev/stdin /etc/weedsight/agent.env <<<'AGENT_OPTIONS="--rig /etc/weedsight/rig.toml --threads 1"'
    systemd-run --quiet --unit valves python3 "$PWD/weedsight/tests/install/valve_port.py" /dev/ttyUSB0 "$PWD/heard"

    step "a first install, with the controller"
    installs --spray on
    check_small_install
    soon boom_says '"safe_state":"on","outputs":"serial"'
    soon grep -m 1 '^V00' heard # from a port that only the group dialout may open

    step "it outlives the agent"
    local controller
    controller=$(property weedsight-spray MainPID)
    systemctl stop weedsight && sleep 3
    [[ $(property weedsight-spray MainPID) == "$controller" ]]
    systemctl start weedsight

    step "after a kill, the valves are shut and it starts again"
    kill -KILL "$controller"
    soon journalctl --unit weedsight-spray --output cat --grep 'told to shut'
    soon boom_says '"outputs":"serial"'
    [[ $(property weedsight-spray MainPID) != "$controller" ]]

    step "an upgrade keeps it, and a wrong option is not called serving"
    sed -i 's/^SPRAY_OPTIONS=.*/SPRAY_OPTIONS="--mode blanket"/' /etc/weedsight/spray.env
    fails_with 'weedsight-spray does not work' weedsight/deploy/install.sh
    sed -i 's/^SPRAY_OPTIONS=.*/SPRAY_OPTIONS="--mode spot"/' /etc/weedsight/spray.env
    installs --spray off
    soon boom_says '"mode":"spot","safe_state":"off"'
}

install_on_pi_arm64() {
    # Emulation is too slow for the limits that suit a board.
    mkdir -p /etc/weedsight /etc/systemd/system/weedsight.service.d
    install -m 600 /dev/stdin /etc/weedsight/agent.env <<<'AGENT_OPTIONS="--hang-seconds 900 --wait-seconds 900 --runtime ncnn --threads 1"'
    printf '[Service]\nWatchdogSec=900\n' >/etc/systemd/system/weedsight.service.d/emulated.conf
    step "a first install"
    installs
    ask /info | grep -o '"machine":"aarch64"'
    check_user_and_folders
    check_sandbox
    check_small_install
    step "an upgrade keeps the settings and the token"
    local before
    before=$(kept)
    installs
    [[ $(kept) == "$before" ]]
}

install_on_jetpack6() {
    export PYTHON=/usr/local/bin/python3.10
    step "the release fails here"
    fails_with 'packaging' released/deploy/install.sh
    fails_with 'libnvdla_compiler' $PYTHON -c 'import tensorrt'

    step "this version installs over what that left"
    installs
    ask /info | grep -o '"runtime":"engine"'
    ask /info | grep -o '"tensorrt":"10.3.0"'
    [[ $(dpkg-query --show --showformat '${Version}' nvidia-l4t-core) == 36.4.3-1 ]]
    check_small_install
    check_user_and_folders
    check_sandbox
    check_documented_commands
    edge-export --format engine

    step "the system's OpenCV, which an upgrade keeps"
    installs --system-opencv
    installs
    [[ $($venv/bin/python -c 'import cv2; print(cv2.__version__)') == 4.8.0 ]]
}

if [[ $2 == install ]]; then
    "install_on_${board/-/_}"
else
    step "the service starts at boot"
    WEEDSIGHT_HOME=/var/lib/weedsight $venv/bin/python weedsight/deploy/wait_until_serving.py weedsight
    [[ $board != sprayer ]] || soon boom_says '"safe_state":"off"'
    [[ $board != jetpack6 ]] ||
        (($(property weedsight ExecMainStartTimestampMonotonic) > $(property nvpmodel ActiveEnterTimestampMonotonic)))
fi
