#!/usr/bin/env bash
# Gives a Debian root what matters to the installer in a stock JetPack 6.2. as_root.sh sources this file.
# Python, pip and the system's modules are the real releases. NVIDIA's packages are stand-ins with their names.
# shellcheck disable=SC2154 # as_root.sh sets the folders

add_jetpack6() {
    local python=$1 site=usr/local/lib/python3.10/site-packages
    add_ubuntus_python "$python"
    add_nvidias_packages
    add_cuda_bindings
    fetch_wheels "$python" pip hatchling tensorrt-rtx-cu13-{bindings,libs} "$home/weedsight"
    fetch_wheels "$python" 'numpy==1.*' "$home/weedsight"
    fetch_wheels "$python" "$home/released"
    cat >"$root/etc/systemd/system/nvpmodel.service" <<'TEXT'
[Service]
Type=oneshot
RemainAfterExit=yes
ExecStart=sleep 5
[Install]
WantedBy=multi-user.target
TEXT
    systemctl --quiet --root "$root" enable nvpmodel
}

# Ubuntu 22.04's: Python 3.10, whose venvs start with pip 22.0.2, and old modules beside it.
add_ubuntus_python() {
    local base library=$root/usr/local/lib/python3.10
    base=$("$1" -c 'import sys; print(sys.base_prefix)')
    (cd "$base" && tar -c --exclude={site-packages,test} bin/python3.10 lib/*python3.10*) | tar -xC "$root/usr/local"
    ldconfig -r "$root"
    cp "$scratch/sitecustomize.py" "$library"
    "$1" -m pip download --quiet --dest "$library/ensurepip/_bundled" pip==22.0.2 setuptools==59.6.0
    sed -i -E 's/^(_PIP_VERSION = ).*/\1"22.0.2"/; s/^(_SETUPTOOLS_VERSION = ).*/\1"59.6.0"/' "$library/ensurepip/__init__.py"
    "$1" -m pip install --quiet --no-compile --target "$root/$site" \
        packaging==21.3 pandas==1.3.5 numpy==1.21.5 opencv-python-headless==4.8.0.76
    rm -r "$root/$site"/opencv_python_headless-*-info # JetPack's is not pip's
    ln -s ../opencv_python_headless.libs "$root/$site/cv2/.libs"
}

# add_package NAME VERSION [DEPENDS]: its files are those below $scratch/NAME.
add_package() {
    mkdir -p "$scratch/$1/DEBIAN"
    printf '%s\n' "Package: $1" "Version: $2" "Depends: ${3:-libc6}" "Architecture: all" \
        "Maintainer: none" "Description: a stand-in" >"$scratch/$1/DEBIAN/control"
    dpkg-deb --build "$scratch/$1" "$root/srv/apt/$1_$2.deb" >/dev/null
}

add_nvidias_packages() {
    local any_library tensorrt=$scratch/python3-libnvinfer/$site/tensorrt
    any_library=$(echo "$root"/lib/*/libdl.so.2)
    install -D "$any_library" "$scratch/nvidia-l4t-dla-compiler/usr/lib/libnvdla_compiler.so"
    install -D "$any_library" "$scratch/libcudla-12-6/usr/lib/libcudla.so.1"
    install -D tests/doubles/tensorrt.py "$tensorrt/double.py"
    cat >"$tensorrt/__init__.py" <<'TEXT'
import ctypes, importlib
ctypes.CDLL("libnvdla_compiler.so"), ctypes.CDLL("libcudla.so.1")
def __getattr__(name):
    return getattr(importlib.import_module("tensorrt.double"), name)
TEXT
    mkdir "$tensorrt-10.3.0.dist-info"
    printf 'Metadata-Version: 2.1\nName: tensorrt\nVersion: 10.3.0\n' >"$tensorrt-10.3.0.dist-info/METADATA"
    add_package python3-libnvinfer 10.3.0
    add_package libcudla-12-6 12.6.68
    for version in 36.4.3-1 36.4.7-1; do # the board has the older one
        add_package nvidia-l4t-core $version
        add_package nvidia-l4t-dla-compiler $version "nvidia-l4t-core (= $version)"
    done
    chroot "$root" dpkg --install /srv/apt/nvidia-l4t-core_36.4.3-1.deb >/dev/null
}

# The double of the driver, as the only cuda-bindings that pip can find on this board.
add_cuda_bindings() {
    local project=$scratch/cuda-bindings
    mkdir "$project" && cp -r tests/doubles/{cuda,fake_gpu.py} "$project"
    cat >"$project/pyproject.toml" <<'TEXT'
build-system = { requires = ["hatchling"], build-backend = "hatchling.build" }
tool.hatch.build.include = ["*.py"]
[project]
name = "cuda-bindings"
version = "12.9"
dependencies = ["tensorrt-rtx-cu13-bindings", "tensorrt-rtx-cu13-libs"]
TEXT
    "$bin/python" -m pip wheel --quiet --no-deps --wheel-dir "$root/srv/stand-ins" "$project"
    sed -i 's|^find-links.*|& /srv/stand-ins|' "$root/etc/pip.conf"
}
