# shellcheck shell=bash
# Sourced by the steps that build with many toolchains. A line here gives a toolchain its run of .ci/tours.
# shellcheck source=.ci/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

toolchains=()
declare -A backend_of packages_of compiler_of runner_of

# toolchain NAME BACK_END PACKAGES COMPILER [RUNNER]. The packages are Debian's, or after "conda", conda-forge's. A
# toolchain from conda-forge is left to --all.
toolchain() {
    toolchains+=("$1")
    # shellcheck disable=SC2034
    backend_of[$1]=$2 packages_of[$1]=$3 compiler_of[$1]=$4 runner_of[$1]=${5:-}
}

toolchain gcc12 sse2 g++ g++
toolchain gcc16 sse2 'conda gxx_linux-64=16' "$build_root/conda/gcc16/bin/x86_64-conda-linux-gnu-g++ -static-libstdc++"
toolchain clang sse2 'g++ clang-19' clang++-19
toolchain clang14 sse2 'g++ clang-14' clang++-14
toolchain scalar scalar 'g++ clang-19' 'clang++-19 -DRAUM_NO_SIMD -DRAUM_DETAIL_STANDARD_CXX'
toolchain arm neon "${arm_packages[*]}" 'aarch64-linux-gnu-g++ -Wno-psabi' 'qemu-aarch64 -L /usr/aarch64-linux-gnu'
toolchain armv7 scalar "${armv7_packages[*]}" 'arm-linux-gnueabihf-g++ -static -Wno-psabi' qemu-arm
toolchain x87 sse2 "${x87_packages[*]}" 'i686-linux-gnu-g++ -static -msse2 -Wno-psabi' qemu-i386
toolchain mingw sse2 "${windows_packages[*]}" 'x86_64-w64-mingw32-g++-posix -static' scripts/lib/wine
toolchain wasm wasm "${wasm_packages[*]}" \
    'clang++-19 --target=wasm32-wasi -msimd128 -fno-exceptions -Wl,-z,stack-size=1048576' \
    'node --no-warnings --experimental-wasi-unstable-preview1 .ci/run_wasi.mjs'

is_from_conda() {
    [[ ${packages_of[$1]} == conda\ * ]]
}

# need_toolchains NAME...
need_toolchains() {
    local name words packages=()
    for name in "$@"; do
        [ -v "compiler_of[$name]" ] || { echo "There is no toolchain named '$name'." >&2 && return 1; }
        read -ra words <<<"${packages_of[$name]}"
        if is_from_conda "$name"; then need_conda "$name" "${words[@]:1}"; else packages+=("${words[@]}"); fi
    done
    need_packages "${packages[@]}"
    [[ " ${packages[*]} " != *" wine "* ]] || need_wine
}

# compile_with NAME PROGRAM FLAG_OR_SOURCE...: makes PROGRAM.exe, since Windows needs the ending and no other minds it.
compile_with() {
    local words
    read -ra words <<<"${compiler_of[$1]}"
    "${words[@]}" -std=c++20 -Iinclude -Itests -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror "${@:3}" -o "$2.exe"
}

# run_with NAME PROGRAM ARGUMENT...
run_with() {
    local words
    read -ra words <<<"${runner_of[$1]}"
    "${words[@]}" "$2.exe" "${@:3}"
}
