# shellcheck shell=bash
# Sourced by the steps.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/lib/build.sh

# shellcheck disable=SC2034
benchmark_packages=(libbenchmark-dev libfmt-dev libglm-dev libeigen3-dev libcglm-dev libbullet-dev libembree-dev
    libassimp-dev glmark2-data libqhull-dev)
# shellcheck disable=SC2034
external_packages=(libglm-dev libegl-dev libgl-dev libopengl-dev libegl-mesa0 libgl1-mesa-dri libembree-dev
    libassimp-dev glmark2-data libeigen3-dev libcglm-dev libfmt-dev glslang-tools libqhull-dev assimp-testmodels)
# shellcheck disable=SC2034
arm_packages=(g++-aarch64-linux-gnu qemu-user)
# shellcheck disable=SC2034
armv7_packages=(g++-arm-linux-gnueabihf qemu-user)
# shellcheck disable=SC2034
x87_packages=(g++-i686-linux-gnu qemu-user)
windows_packages=(g++-mingw-w64-x86-64-posix wine wine64)
# shellcheck disable=SC2034
wasm_packages=(clang-19 lld-19 nodejs wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32)

# need_conda NAME PACKAGE...: installs conda-forge's packages in $build_root/conda/NAME, unless they are there.
need_conda() {
    local prefix=$build_root/conda/$1
    [ ! -s "$prefix/conda-meta/history" ] || return 0
    command -v micromamba >/dev/null || { echo "micromamba is needed, to install ${*:2} from conda-forge" >&2 && return 1; }
    echo "Installing with micromamba: ${*:2}" >&2
    micromamba create -y -q -p "$prefix" -c conda-forge "${@:2}"
}

# run_checks COMMAND...: runs each command, a function of the step with its arguments, $jobs at a time. Shows the output
# of those that fail, and then fails.
run_checks() {
    local check logs failed
    logs=$(mktemp -d)
    for check in "$@"; do
        while [ "$(jobs -pr | wc -l)" -ge "$jobs" ]; do wait -n || true; done
        run_check "$check" "$(mktemp -p "$logs")" &
    done
    wait
    failed=$(ls "$logs")
    rm -rf "$logs"
    [ -z "$failed" ]
}

# run_check COMMAND LOG: removes the log if the command passes. A condition around it would turn `set -e` off inside.
run_check() {
    local status
    set +e
    (set -e && eval "$1") >"$2" 2>&1
    status=$?
    if [ $status -eq 0 ]; then echo "ok     $1" && rm "$2"; else echo "FAILED $1" && cat "$2"; fi
}

# write_standard_headers FILE: it includes each standard header that the library or the plain test programs do.
write_standard_headers() {
    grep -rhoP '#include \K<(?!format)[a-z_]+>' include tests/builds/{tour,expect}.hpp tests/determinism tests/support/random.hpp |
        sort -u | sed 's/^/#include /' >"$1"
}

# need_wine: MinGW and wine. Wine makes its files now, so that programs started side by side do not race to.
need_wine() {
    need_packages "${windows_packages[@]}"
    [ -d "$build_root/wine" ] || scripts/lib/wine wineboot --init
}
