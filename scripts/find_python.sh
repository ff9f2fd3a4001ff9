#!/usr/bin/env bash
# Prints the path of a Python that Weedsight runs on, or one line that says what to install.
#   find_python.sh           the newest one on this machine, up to the version in .python-version
#   find_python.sh 3.10      one of that version
#   find_python.sh PYTHON    that interpreter, if it will do
set -euo pipefail
newest=$(<"$(dirname "$0")/../.python-version")
oldest=3.10 # as in pyproject.toml

# Prints the candidate's real path if it is an ordinary CPython of that version. The runtimes have no
# wheels for free-threaded builds, and a version manager's shim may stand for another version or for none.
accept() {
    "$1" -I -c '
import os, sys
version = "%d.%d" % sys.version_info[:2]
if (sys.implementation.name, version) != ("cpython", sys.argv[1]) or "t" in sys.abiflags:
    sys.exit(1)
print(os.path.realpath(sys._base_executable))' "$2" 2>/dev/null
}

mapfile -t versions < <(seq -f 3.%g "${newest#3.}" -1 "${oldest#3.}")
wanted=${1:-} interpreter=""
advice="Weedsight needs Python $oldest to $newest, and found none. Install Python $newest, or name it with PYTHON=/path/to/python."
if [[ $wanted =~ ^3\.[0-9]+$ ]]; then
    versions=("$wanted") advice="Found no Python $wanted."
elif [[ -n $wanted ]]; then
    interpreter=$wanted
    advice="Weedsight needs Python $oldest to $newest, and '$wanted' is not one. Install Python $newest, and name it with PYTHON=/path/to/python."
fi

for version in "${versions[@]}"; do
    candidates=(
        "python$version" python3
        "${PYENV_ROOT:-${HOME:-}/.pyenv}/versions/$version"*/bin/python3
        "${UV_PYTHON_INSTALL_DIR:-${XDG_DATA_HOME:-${HOME:-}/.local/share}/uv/python}/cpython-$version"*/bin/python3
    )
    [[ -z $interpreter ]] || candidates=("$interpreter")
    for candidate in "${candidates[@]}"; do
        accept "$candidate" "$version" && exit
    done
done
echo "$advice" >&2
exit 1
