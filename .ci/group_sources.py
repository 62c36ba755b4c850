"""Rewrites a compile database so that clang-tidy takes the files of a target several at a time.

clang-tidy spends ten seconds or more of each file on Catch2, Eigen and the standard library. In a group, the first
file is compiled as before, and a generated header brings in the rest. Tests, benchmarks and whole programs each get a
namespace there. Other files of one target must not give two of their private helpers the same name.

Usage: group_sources.py COMPILE_COMMANDS OUTPUT_DIRECTORY
"""

import json
import re
import shlex
import sys
from collections import defaultdict
from pathlib import Path

INCLUDE = re.compile(r"^#include (\S+)", re.MULTILINE)
MAIN = "\nint main("
# What would reach the other files.
NEEDS_OWN_UNIT = re.compile(r"^#\s*(define|undef|if)", re.MULTILINE)
# What would mean something else inside a namespace.
NEEDS_FILE_SCOPE = re.compile(r"^(namespace raum|template <>)", re.MULTILINE)


def namespace_for(source):
    text = source.read_text()
    if NEEDS_FILE_SCOPE.search(text):
        return None
    if source.name.endswith("_bench.cpp"):
        # Its own `namespace bench` must still see the harness's names.
        return f"bench::lint_{source.stem}"
    return f"lint_{source.stem}" if source.name.endswith("_test.cpp") or MAIN in text else None


def group_of(entry):
    text = Path(entry["file"]).read_text()
    if NEEDS_OWN_UNIT.search(text) or (MAIN in text and NEEDS_FILE_SCOPE.search(text)):
        return entry["file"]
    # A folder's tests are in two targets, test_FOLDER and test_FOLDER_logic.
    return re.search(r" -o (\S+?)(_logic)?\.dir/", entry["command"])[1]


def includes_of(source):
    for name in INCLUDE.findall(source.read_text()):
        beside = source.parent / name.strip('"')
        yield f'#include "{beside}"' if beside.is_file() else f"#include {name}"


def joined(entries, header):
    first, *rest = entries
    sources = [Path(entry["file"]) for entry in rest]
    lines = list(dict.fromkeys(line for source in sources for line in includes_of(source)))
    for source in sources:
        name = namespace_for(source)
        lines += [f"namespace {name} {{", f'#include "{source}"', "}"] if name else [f'#include "{source}"']
    header.write_text("\n".join(["// NOLINTBEGIN", *lines, "// NOLINTEND", ""]))
    return {**first, "command": f"{first['command']} {shlex.join(['-include', str(header)])}"}


def main(database, output):
    # A file that is compiled into two programs is checked once.
    entries = {entry["file"]: entry for entry in reversed(json.loads(database.read_text()))}
    groups = defaultdict(list)
    for _, entry in sorted(entries.items()):
        groups[group_of(entry)].append(entry)

    output.mkdir(exist_ok=True)
    units = [joined(members, output / f"group_{i}.hpp") for i, members in enumerate(groups.values())]
    (output / "compile_commands.json").write_text(json.dumps(units, indent=1))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
