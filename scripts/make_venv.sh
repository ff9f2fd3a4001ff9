#!/usr/bin/env bash
# Makes a virtual environment, unless the folder holds a working one of that interpreter.
# Usage: make_venv.sh PYTHON FOLDER, where PYTHON is a path from find_python.sh
set -euo pipefail
python=${1:?the interpreter} venv=${2:?the folder}

# pip is not found in a half-made one, nor once the interpreter was upgraded in place to another version.
if [[ $venv/bin/python -ef $python ]] && "$venv/bin/python" -I -c "import pip" 2>/dev/null; then
    exit 0
fi
if ! "$python" -I -c "import ensurepip" 2>/dev/null; then
    echo "$python cannot make a virtual environment. On Debian and Ubuntu, install ${python##*/}-venv." >&2
    exit 1
fi
[[ ! -e $venv ]] || echo "$venv is not a working environment of $python, so it is made again." >&2
rm -rf "$venv" # run over the old one, the venv module would keep its links to the old interpreter
"$python" -m venv "$venv"
