# shellcheck shell=bash
# Sourced by the scripts that build. Each preset is built in $RAUM_BUILD_DIR/PRESET, by default build/PRESET.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck disable=SC2034
build_root=${RAUM_BUILD_DIR:-$root/build}
jobs=${RAUM_JOBS:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# need_build_tools PKG...: a compiler, CMake and Ninja unless they are on the PATH, and the packages named.
need_build_tools() {
    local tools=()
    [ -n "${CXX:-}" ] || command -v c++ >/dev/null || tools+=(g++)
    command -v cmake >/dev/null || tools+=(cmake)
    command -v ninja >/dev/null || tools+=(ninja-build)
    need_packages ${tools[@]+"${tools[@]}"} "$@"
}

# shellcheck disable=SC2034
example_packages=(libcli11-dev libstb-dev libassimp-dev)

# configure PRESET DIRECTORY [CMAKE_ARGUMENT...]
configure() {
    if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
    cmake -S "$root" --preset "$1" -B "$2" "${@:3}"
}

# build DIRECTORY [CMAKE_BUILD_ARGUMENT...]
build() {
    cmake --build "$1" --parallel "$jobs" "${@:2}"
}
