# shellcheck shell=bash
# Sourced by the scripts that need Debian packages.

# need_packages PKG...: installs the missing ones with apt. Without apt it does nothing, and CMake fetches the libraries.
need_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing with apt: ${missing[*]}" >&2
    # Scripts that run side by side take turns. apt's own timeout does not cover the lock on its lists.
    local apt=(flock --close "${BASH_SOURCE[0]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    [ "$(id -u)" -eq 0 ] || apt=(sudo "${apt[@]}")
    # One unreachable source fails the update, though the packages may well come from another.
    "${apt[@]}" update >&2 || echo "apt-get update failed; trying with the package lists at hand" >&2
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}
