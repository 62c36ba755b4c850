# shellcheck shell=bash
# Sourced by the scripts that write measured figures into the manual.

# need_block PAGE NAME: fails unless the page has the lines "<!-- begin NAME -->" and, after it, "<!-- end NAME -->".
need_block() {
    [ "$(grep -xE "<!-- (begin|end) $2 -->" "$1" | tr -d '\n')" = "<!-- begin $2 --><!-- end $2 -->" ] && return
    echo "$1 needs one line <!-- begin $2 --> and then one <!-- end $2 -->" >&2
    return 1
}

# put_block PAGE NAME TEXT: replaces what stands between those lines.
put_block() {
    need_block "$1" "$2" || return
    local page
    page=$(sed "/^<!-- begin $2 -->\$/q" "$1" && printf '\n%s\n\n' "$3" && sed -n "/^<!-- end $2 -->\$/,\$p" "$1")
    printf '%s\n' "$page" >"$1"
}

# describe_machine COMPILER: prints the like of "g++ 12.2.0 on AMD EPYC".
describe_machine() {
    local version processor
    version=$("$1" --version | sed -n 1p | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | sed -n 1p)
    processor=$(LC_ALL=C lscpu | sed -n 's/^ *Model name: *//p' | sed -n 1p)
    echo "$(basename "$1") $version on $processor"
}
